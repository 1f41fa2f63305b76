package patterns

import (
	"bufio"
	"image"
	"math/bits"
	"strings"

	"lifeline/engine"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// lifeMark starts the header of Life 1.05 and of 1.06.
const (
	lifeMark    = "#Life 1.0"
	life105Mark = lifeMark + "5"
)

// opensLife returns the signature of one version of the format.
func opensLife(version Format) signature {
	return func(lines []input.Line) (int, bool) {
		return 0, (syntax.HasPrefixFold(lines[0].Trimmed().Text, lifeMark) || opensBlock(lines)) && lifeVersion(lines) == version
	}
}

// lifeVersion believes the cells rather than a header that starts with lifeMark.
func lifeVersion(lines []input.Line) Format {
	for _, line := range lines[:min(len(lines), 200)] {
		line = line.Trimmed()
		_, isRLE := syntax.FindRLEHeader(line.Text)
		switch kind, _ := syntax.SplitComment(line); {
		case kind == 'P', kind == 0 && life105Alphabet().IsRow(line.Text):
			return Life105
		case kind == 0 && syntax.IsPoint(line.Text):
			return Life106
		case kind == 0 && isRLE:
			return RLE
		}
	}
	if syntax.HasPrefixFold(lines[0].Trimmed().Text, life106Mark) {
		return Life106
	}
	return Life105
}

// opensBlock reports whether lines start with "#P" and a row, as in files from
// Xlife, which have no header.
func opensBlock(lines []input.Line) bool {
	kind, rest := syntax.SplitComment(lines[0].Trimmed())
	return kind == 'P' && (len(rest.Text) == 0 || syntax.IsPoint(rest.Text)) &&
		len(lines) > 1 && life105Alphabet().IsRow(lines[1].Text)
}

func life105Alphabet() syntax.Alphabet { return syntax.Alphabet{Dead: '.', Live: '*'} }

// A blockDecoder reads blocks of rows, each placed by a "#P x y". As in Golly, a
// blank line is not a row.
type blockDecoder struct {
	rowDecoder
	isEmpty bool // the last block
}

func (r *reader) newBlockDecoder() *blockDecoder {
	return &blockDecoder{rowDecoder: rowDecoder{reader: r, Alphabet: life105Alphabet(), pen: r.canvas.Pen(image.Point{})}}
}

func (d *blockDecoder) readLine(line input.Line) (ours bool, err error) {
	switch kind, rest := syntax.SplitComment(line); {
	case kind == 'P':
		var origin image.Point
		if len(rest.Text) > 0 {
			origin, err = syntax.ParsePoint(rest)
			d.pattern.Positioned = true
		}
		d.pen = d.canvas.Pen(origin)
		d.isEmpty = true
	case kind == 'N' && len(rest.Text) == 0:
		d.rule = ruleText{engine.Rule{}.String(), line.Place()}
	case kind == 0 && (line.Resumes || d.IsDamagedRow(line.Text) || d.isEmpty):
		d.isEmpty = false
		err = d.drawRow(line)
	default:
		return false, nil
	}
	return true, err
}

// writeLife105 writes a block for each of the engine's, which keeps lines within
// the format's 80 characters, and far-apart cells cheap.
func writeLife105(w *bufio.Writer, p *Pattern) error {
	blocks := sortedBlocks(p.Cells)
	size := 0
	for _, b := range blocks {
		size += len("#P -1099511627776 -1099511627776\n")
		rows, corner := liveRows(b.cells)
		for _, row := range rows {
			size += max(1, bits.Len64(row>>corner.X)) + 1
		}
	}
	if err := checkOutputSize(1, size); err != nil {
		return err
	}

	printf(w, "%s\n", life105Mark)
	writeComments(w, p, commentStyle{name: "#D Name: ", author: "#D Author: ", comment: "#D ", labelled: true})
	switch birth, survival, _ := strings.Cut(p.Rule.String()[1:], "/S"); {
	case p.Rule == engine.Rule{}:
		printf(w, "#N\n")
	case p.Rule.Plain() && strings.Trim(survival+birth, "012345678") == "":
		printf(w, "#R %s/%s\n", survival, birth)
	default:
		printf(w, "#R %v\n", p.Rule)
	}
	if len(blocks) == 0 {
		printf(w, "#P 0 0\n.\n")
	}
	var line []byte
	for _, b := range blocks {
		if failed(w) {
			break
		}
		rows, corner := liveRows(b.cells)
		printf(w, "#P %d %d\n", b.origin.X+corner.X, b.origin.Y+corner.Y)
		for _, row := range rows {
			line = appendRow(line[:0], row>>corner.X)
			if row == 0 {
				line = append(line, '.')
			}
			writeLine(w, line)
		}
	}
	return nil
}

// appendRow spells a row in "." and "*", up to its last live cell.
func appendRow(text []byte, row uint64) []byte {
	for ; row != 0; row >>= 1 {
		text = append(text, ".*"[row&1])
	}
	return text
}

// liveRows returns the rows of a block from the first live one to the last, and
// where in the block its live cells start.
func liveRows(block *engine.Block) (rows []uint64, corner image.Point) {
	top := engine.BlockSize
	bottom := 0
	columns := uint64(0)
	for y, row := range block {
		if row != 0 {
			top = min(top, y)
			bottom = y + 1
			columns |= row
		}
	}
	return block[top:bottom], image.Pt(bits.TrailingZeros64(columns), top)
}
