package patterns

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"

	"lifeline/engine"
	"lifeline/patterns/internal/canvas"
	"lifeline/patterns/internal/input"
)

// ReadOptions are the limits of a Read. The zero value is ready to use.
type ReadOptions struct {
	// MaxMemory is a budget as in engine.Options. A pattern that clearly could
	// not be run within it gets an *engine.MemoryError, before it is allocated.
	MaxMemory int64
	// AnyRule reads a pattern whose rule cannot be run, so that it can be
	// described: it sets Pattern.RuleError, and every state but 0 is alive.
	AnyRule bool
	// Progress, if not nil, hears how far the reading of a large file has come.
	Progress Progress
}

// A Progress is told, on the goroutine that reads, what part of a file has been
// read, from 0 to 1. It hears nothing of a small file, or of a pipe.
type Progress interface{ Progress(part float64) }

// A file may take an eighth of the memory budget, and always the 256 MiB that
// this comes to by default. So any board that was saved can be opened again.
const (
	budgetPerFileByte = 8
	usualMaxFileSize  = engine.DefaultMaxMemory / budgetPerFileByte
)

func (o ReadOptions) maxFileSize() int64 { return max(usualMaxFileSize, o.MaxMemory/budgetPerFileByte) }

// Read reads one pattern in any format, gzipped or not, of up to 256 MiB or an
// eighth of MaxMemory, whichever is more.
// The pattern's name, author, comments and warnings are [Printable].
func Read(ctx context.Context, source io.Reader, options ReadOptions) (*Pattern, error) {
	in, err := input.Open(ctx, source, options.maxFileSize(), options.Progress)
	if err != nil {
		return nil, err
	}
	options.MaxMemory = cmp.Or(options.MaxMemory, engine.DefaultMaxMemory)
	r := &reader{ctx: ctx, options: options, in: in, canvas: canvas.New(options.MaxMemory)}
	r.pattern.Warnings = in.Warnings

	// Text that ends in a failed read looks damaged too, but the read is the cause.
	if err := r.parse(); err != nil || in.Err() != nil {
		return nil, cmp.Or(in.Err(), err)
	}
	if err := r.placeCells(); err != nil {
		return nil, err
	}
	pattern := r.pattern // a copy, which lets the reader's buffers go
	return &pattern, nil
}

// ReadFile is [Read] for a file. Its errors start with the path.
func ReadFile(ctx context.Context, path string, options ReadOptions) (*Pattern, error) {
	pattern, err := readFile(ctx, path, options)
	return pattern, fileError(path, err)
}

func readFile(ctx context.Context, path string, options ReadOptions) (*Pattern, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, input.NotAPattern("a directory")
	} else if err == nil && info.Size() > options.maxFileSize() {
		return nil, &input.TooLargeError{Limit: options.maxFileSize()}
	}
	return Read(ctx, file, options)
}

// fileError names the path once, and as text.
func fileError(path string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", Printable(path), err)
}

// A reader is the state of one Read:
//
//	skip other text → detect the format → parse → read the trailer → place the cells
//
// Each format's parser takes lines from in and draws on canvas, and leaves in
// at the first line after the pattern.
type reader struct {
	ctx     context.Context
	options ReadOptions
	in      *input.Scanner
	canvas  *canvas.Canvas
	pattern Pattern

	rule     ruleText    // from the format's own syntax
	ruleHint ruleText    // from a remark such as "Rule: B36/S23"
	history  bool        // the rule is LifeHistory or its like
	position image.Point // from #CXRLE
	tree     *quadtree   // a macrocell file's cells, which skip the canvas

	guessedLine int // where a pattern without a header starts
	proseLines  int // around that pattern

	commentBytes     int
	warnedOfBoundary bool
}

func (r *reader) parse() error {
	start, err := r.skipToPattern()
	if err != nil {
		return err
	}
	r.pattern.Format = start.name
	r.pattern.Positioned = r.pattern.Positioned && start.name == RLE
	if err := r.judgeGuess(start.read(r, start.Layout)); err != nil {
		return err
	}
	r.readTrailer()
	if err := r.resolveRule(); err != nil {
		return err
	}
	if p := &r.pattern; r.rule.text == "" && (p.Rule != engine.Rule{} || p.Topology.Bounded()) {
		r.warnf("the rule %s was taken from the text of line %d", p.RuleText, r.ruleHint.place.Line)
	}
	return nil
}

// checkDrawing reports a limit that the cells up to this line have passed.
func (r *reader) checkDrawing(line input.Line, offset int) error {
	if err := r.canvas.Err(); err != nil {
		return line.From(offset).Place().Wrap(aboutPattern(err))
	}
	return nil
}

// aboutPattern gives the text of a memory error its subject.
func aboutPattern(err error) error {
	if _, ok := errors.AsType[*engine.MemoryError](err); ok {
		return fmt.Errorf("the pattern %w", err)
	}
	return err
}

// placeCells allocates the cells where they belong.
func (r *reader) placeCells() (err error) {
	p := &r.pattern
	if r.tree != nil {
		if p.Cells, err = r.tree.cells(r.ctx, p.Topology, r.options.MaxMemory); err != nil {
			return aboutPattern(err)
		}
		bounds := p.Cells.Bounds()
		p.Size = bounds.Size()
		return checkFit(bounds, p.Topology)
	}

	bounds := r.canvas.Bounds()
	var offset image.Point
	if p.Positioned {
		p.Size = bounds.Size()
	} else {
		frame := frameOf(bounds, p.Size, p.Topology)
		p.Size, offset = frame.Size(), frame.Min.Mul(-1)
		if p.Topology.Bounded() {
			offset = offset.Add(engine.Centered(p.Size).Min)
		}
	}
	if err := checkFit(bounds.Add(offset), p.Topology); err != nil {
		return err
	}
	p.Cells, err = r.canvas.Cells(r.ctx, p.Topology, offset)
	return aboutPattern(err)
}

// frameOf returns the box of cells that have no position: the size that the
// file declares if that is believable, else as far as the cells reach. Margins
// are given up if the grid has no room for them.
func frameOf(bounds image.Rectangle, declared image.Point, grid engine.Topology) image.Rectangle {
	for _, size := range [...]image.Point{declared, bounds.Max} {
		frame := image.Rectangle{Max: size}
		if bounds.In(frame) && engine.Centered(size).In(grid.Rect()) {
			return frame
		}
	}
	return bounds
}

func checkFit(bounds image.Rectangle, grid engine.Topology) error {
	size, room := bounds.Size(), grid.Rect()
	switch {
	case bounds.In(room):
		return nil
	case !grid.Finite() && !bounds.In(engine.Topology{}.Rect()):
		return canvas.ErrTooFar
	case !grid.Finite():
		return fmt.Errorf("the %dx%d pattern at %d,%d does not fit the %s of its rule: enlarge or remove the rule's suffix",
			size.X, size.Y, bounds.Min.X, bounds.Min.Y, grid.Name())
	case size.X > room.Dx() || size.Y > room.Dy():
		return fmt.Errorf("the %dx%d pattern does not fit the %dx%d grid of its rule: enlarge or remove the rule's suffix",
			size.X, size.Y, room.Dx(), room.Dy())
	}
	return fmt.Errorf("the %dx%d pattern at %d,%d does not fit the %dx%d grid of its rule, which starts at %d,%d: correct its position",
		size.X, size.Y, bounds.Min.X, bounds.Min.Y, room.Dx(), room.Dy(), room.Min.X, room.Min.Y)
}

func (r *reader) warnf(format string, args ...any) {
	r.pattern.Warnings = append(r.pattern.Warnings, Printable(fmt.Sprintf(format, args...)))
}
