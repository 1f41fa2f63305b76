package patterns

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"lifeline/engine"
	"lifeline/patterns/atomicfile"
	"lifeline/patterns/internal/canvas"
	"lifeline/patterns/internal/larger"
)

const gzipExtension = ".gz"

// Extensions lists the extensions that [FormatFor] knows, such as ".rle".
func Extensions() []string {
	var extensions []string
	for _, writer := range formats() {
		for _, extension := range writer.extensions {
			if extension[0] == '.' {
				extensions = append(extensions, extension)
			}
		}
	}
	return extensions
}

// FormatFor returns the format that a file's name asks for, looking past ".gz".
func FormatFor(path string) (Format, error) {
	name := strings.TrimSuffix(strings.ToLower(path), gzipExtension)
	for _, writer := range formats() {
		for _, extension := range writer.extensions {
			if strings.HasSuffix(name, extension) {
				return writer.name, nil
			}
		}
	}
	return "", fileError(path, fmt.Errorf("the name does not tell a format: end it in one of %s, with or without %s",
		strings.Join(Extensions(), " "), gzipExtension))
}

// ErrLargeFile is wrapped by the error of a write that succeeded, but whose file
// [Read] accepts only with more than the default MaxMemory.
var ErrLargeFile = errors.New("saved whole, but over the limit of 256 MiB for a pattern file")

// Write writes a pattern. It returns what the pattern has and the format cannot
// hold, out of "name", "author", "comments", "position", "generation", "rule",
// "rule file" (only its name is written), "grid", "states" (every cell that is not 0 is written as alive) and "marks" (only the live cells
// are written, under the rule that is marked). RLE and macrocell drop nothing, and past
// 256 MiB they end with [ErrLargeFile]; the other formats refuse a pattern that would take so much.
func Write(w io.Writer, p *Pattern, format Format) (dropped []string, err error) {
	for _, writer := range formats() {
		if writer.name != format || writer.write == nil {
			continue
		}
		p, lost := writer.keeps.statesOf(p)
		if err := writer.keeps.checkLimits(p); err != nil {
			return nil, err
		}
		if format != Macrocell && p.Cells.FlatMemory() > max(p.Cells.Memory(), engine.DefaultMaxMemory) {
			return nil, fmt.Errorf("%s cells are too many to write one by one: save the pattern as .mc", engine.FormatBigCount(p.Cells.BigPopulation()))
		}
		counted := &countingWriter{Writer: w}
		buffered := bufio.NewWriterSize(counted, 64<<10)
		if err := writer.write(buffered, p); err != nil {
			return nil, err
		}
		if err := buffered.Flush(); err != nil {
			return nil, err
		}
		return append(writer.keeps.dropped(p), lost...), checkWrittenSize(counted.size)
	}
	return nil, fmt.Errorf("the format %q cannot be written", format)
}

// Caveat returns what would go wrong in Golly if p were saved in that format, or "".
func Caveat(p *Pattern, format Format) string {
	switch {
	case format == Macrocell && larger.Is(p.Rule):
		return "Golly reads no macrocell file under Larger than Life: for Golly, save as .rle"
	case format == RLE && larger.Is(p.Rule) && !larger.GollyHas(p.Topology):
		return "Golly does not run Larger than Life on a " + p.Topology.Kind()
	}
	reach := image.Rect(math.MinInt32, math.MinInt32, math.MaxInt32+1, math.MaxInt32+1)
	if p.Cells.Bounds().In(reach) || format != RLE && format != Life105 && format != Life106 {
		return ""
	}
	return "the cells lie beyond ±2^31, and Golly reads this format's positions as 32 bits: for Golly, save as .mc"
}

type countingWriter struct {
	io.Writer
	size int64
}

func (c *countingWriter) Write(text []byte) (int, error) {
	c.size += int64(len(text))
	return c.Writer.Write(text)
}

func checkWrittenSize(size int64) error {
	if size <= usualMaxFileSize {
		return nil
	}
	return fmt.Errorf("%w: open it with --max-memory %dGiB", ErrLargeFile, size*budgetPerFileByte>>30+1)
}

// WriteFile writes a pattern in the format that path's extension asks for, and
// gzips it if that ends in ".gz". If ctx ends first, or after any error but
// [ErrLargeFile], the old file is left whole.
func WriteFile(ctx context.Context, path string, p *Pattern) (dropped []string, err error) {
	format, err := FormatFor(path)
	if err != nil {
		return nil, err
	}
	var large error
	write := func(w io.Writer) (err error) {
		dropped, err = Write(w, p, format)
		if errors.Is(err, ErrLargeFile) {
			large, err = err, nil
		}
		return err
	}
	err = atomicfile.WriteContext(ctx, path, func(w io.Writer) error {
		if !strings.EqualFold(filepath.Ext(path), gzipExtension) {
			return write(w)
		}
		packed, _ := gzip.NewWriterLevel(w, gzipLevel(p))
		if err := write(packed); err != nil {
			return err
		}
		return packed.Close()
	})
	if err != nil {
		return nil, fileError(path, err)
	}
	return dropped, fileError(path, large)
}

// gzipLevel trades a little size for a lot of time when the pattern is large.
func gzipLevel(p *Pattern) int {
	const large = 1 << 20
	if p.Cells.Population() > large {
		return gzip.BestSpeed
	}
	return gzip.DefaultCompression
}

// checkLimits refuses a position, a generation or a state that no run reaches, and so no reader takes.
func (k keeps) checkLimits(p *Pattern) error {
	switch {
	case k.position && !p.Cells.Bounds().In(engine.Topology{}.Rect()):
		return canvas.ErrTooFar
	case k.run && p.Generation < 0:
		return fmt.Errorf("a file cannot hold generation %d: they count from 0", p.Generation)
	case int(p.Cells.MaxState()) >= p.Rule.States():
		return fmt.Errorf("rule %v has no state %d", p.Rule, p.Cells.MaxState())
	}
	return nil
}

// statesOf returns the pattern in the states that the format holds, and names any loss.
func (k keeps) statesOf(p *Pattern) (held *Pattern, dropped []string) {
	if k.states || p.Rule.Plain() {
		return p, nil
	}
	flat := *p
	if p.Rule.HasMarks() {
		flat.State, _ = p.Unmarked()
		return &flat, []string{"marks"}
	}
	if p.Cells.MaxState() <= 1 {
		return p, nil
	}
	flat.Cells = p.Cells.WithState(1)
	return &flat, []string{"states"}
}

func (k keeps) dropped(p *Pattern) (dropped []string) {
	for _, part := range [...]struct {
		name      string
		has, kept bool
	}{
		{"name", p.Name != "", k.notes},
		{"author", p.Author != "", k.notes},
		{"comments", len(p.Comments)+len(p.Script.Lines) > 0, k.notes},
		{"position", !k.position && p.Cells.Bounds().Min != image.Point{}, false},
		{"generation", p.Generation != 0, k.run},
		{"rule", p.Rule != engine.Rule{}, k.rule},
		{"rule file", k.rule && !k.states && ruleFileToSave(p.Rule) != "", false},
		{"grid", p.Topology.Bounded(), k.run},
	} {
		if part.has && !part.kept {
			dropped = append(dropped, part.name)
		}
	}
	return dropped
}

var errOutputTooLarge = errors.New("in this format the pattern would pass the limit of 256 MiB for a pattern file: save it as .rle or .mc")

// checkOutputSize refuses rows of so many bytes each that they could not be read back.
func checkOutputSize(rows, rowBytes int) error {
	if rows > 0 && rowBytes > usualMaxFileSize/rows {
		return errOutputTooLarge
	}
	return nil
}

// The writers leave errors to the final Flush, which returns the first one.

// failed reports whether there has been an error, so that a writer can give up early.
func failed(w *bufio.Writer) bool {
	_, err := w.Write(nil)
	return err != nil
}

func printf(w *bufio.Writer, format string, args ...any) { _, _ = fmt.Fprintf(w, format, args...) }

func writeLine(w *bufio.Writer, line []byte) {
	_, _ = w.Write(line)
	_ = w.WriteByte('\n')
}

// writeGrid writes every cell of a box as marks[0] or marks[1], a line to a row.
// The marks may end in a separator, which the last of a row does not get.
func writeGrid(w *bufio.Writer, cells *engine.Cells, box image.Rectangle, marks [2]string) {
	for y := box.Min.Y; y < box.Max.Y && !failed(w); y++ {
		for x := box.Min.X; x < box.Max.X; x += engine.BlockSize {
			text := w.AvailableBuffer()
			word := cells.Word(image.Pt(x, y))
			for i := range min(engine.BlockSize, box.Max.X-x) {
				text = append(text, marks[word>>i&1]...)
			}
			if x+engine.BlockSize >= box.Max.X {
				text = append(text[:len(text)-len(marks[0])+1], '\n')
			}
			_, _ = w.Write(text)
		}
	}
}

// gridBox returns the box of the live cells, or one dead cell if there are none.
func gridBox(cells *engine.Cells) image.Rectangle {
	if cells.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return cells.Bounds()
}

type placedBlock struct {
	origin image.Point
	cells  *engine.Block
}

// sortedBlocks returns the blocks of cells in reading order.
func sortedBlocks(cells *engine.Cells) []placedBlock {
	var blocks []placedBlock
	for origin, block := range cells.Blocks() {
		blocks = append(blocks, placedBlock{origin, block})
	}
	slices.SortFunc(blocks, func(a, b placedBlock) int {
		return cmp.Or(cmp.Compare(a.origin.Y, b.origin.Y), cmp.Compare(a.origin.X, b.origin.X))
	})
	return blocks
}
