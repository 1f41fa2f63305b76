package patterns

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"lifeline/engine"
	"lifeline/patterns/internal/archive"
	"lifeline/patterns/internal/canvas"
	"lifeline/patterns/internal/guess"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/larger"
)

// ReadOptions are the limits of a Read. The zero value is ready to use.
type ReadOptions struct {
	// MaxMemory is a budget as in engine.Options. A pattern that clearly could
	// not be run within it gets an *engine.MemoryError, before it is allocated.
	MaxMemory int64
	// AnyRule reads a pattern whose rule cannot be run, so that it can be
	// described: it sets Pattern.RuleError, and every state but 0 is alive.
	AnyRule bool
	// Instead is the rule that such a pattern gets. Its cells keep the states that this rule has.
	Instead engine.Rule
	// Marks keeps a History or a Super rule and all its states. Otherwise
	// the pattern is the live cells, under the rule that is marked.
	Marks bool
	// Rules finds the rule file that a pattern names.
	Rules RuleFinder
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

// Read reads one pattern in any format, which may be in a gzip or a zip, of up
// to 256 MiB or an eighth of MaxMemory, whichever is more.
// The pattern's name, author, comments and warnings are [Printable].
func Read(ctx context.Context, r io.Reader, options ReadOptions) (*Pattern, error) {
	return newSource(options).read(ctx, r)
}

// A source is how one file is to be read.
type source struct {
	ReadOptions
	maxFileSize int64
	zip         []*zip.File // all those of the zip that it is in, if it is in one
	near        []rulePlace // its zip and its folder
}

func newSource(options ReadOptions) source {
	options.MaxMemory = cmp.Or(options.MaxMemory, engine.DefaultMaxMemory)
	return source{ReadOptions: options, maxFileSize: max(usualMaxFileSize, options.MaxMemory/budgetPerFileByte)}
}

func (s source) read(ctx context.Context, content io.Reader) (*Pattern, error) {
	file, err := input.Open(ctx, content, s.maxFileSize, s.Progress)
	if err != nil {
		return nil, err
	}
	if archive.Is(file.Head) {
		return s.readZip(ctx, file)
	}
	r := &reader{ctx: ctx, options: s.ReadOptions, maxFileSize: s.maxFileSize, near: s.near, canvas: canvas.New(s.MaxMemory)}
	r.pattern.Warnings = file.Warnings
	if err := r.decode(file); err != nil {
		return nil, err
	}
	if err := r.placeCells(); err != nil {
		return nil, err
	}
	if r.hasUnsupportedRule() {
		r.pattern.State = r.pattern.WithRule(s.Instead)
	} else if r.pattern.Format == MCell { // where a state that a rule file turns out to lack is 1
		r.pattern.State = r.pattern.WithRule(r.pattern.Rule)
	}
	_, r.pattern.Script.Lines = partScript(r.script.lines)
	pattern := r.pattern // a copy, which lets the reader's buffers go
	return &pattern, nil
}

// ReadFile is [Read] for a file. A path may lead into a zip, as
// "all.zip/glider.rle" does. Its errors start with the path.
func ReadFile(ctx context.Context, path string, options ReadOptions) (*Pattern, error) {
	pattern, err := newSource(options).readFile(ctx, path)
	return pattern, fileError(path, err)
}

func (s source) readFile(ctx context.Context, path string) (*Pattern, error) {
	if zipPath, inner, ok := archive.Split(path); ok {
		s.near = []rulePlace{ruleFolder(filepath.Dir(zipPath))}
		return s.readInZip(ctx, zipPath, inner)
	}
	s.near = []rulePlace{ruleFolder(filepath.Dir(path))}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, collectionError(input.NotAPattern("a directory").Error())
	} else if err == nil && info.Size() > s.maxFileSize {
		return nil, &input.TooLargeError{Limit: s.maxFileSize}
	}
	return s.read(ctx, file)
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
	ctx         context.Context
	options     ReadOptions
	maxFileSize int64
	in          *input.Scanner
	canvas      *canvas.Canvas
	pattern     Pattern

	rule      ruleText        // from the format's own syntax
	ruleError error           // why that cannot be run, if only the format's reader can tell
	ruleHint  ruleText        // from a remark such as "Rule: B36/S23"
	lastState int             // of a rule such as LifeHistory, if its marks are dropped; else 0
	grid      engine.Topology // from a format that does not give it in the rule
	shift     image.Point     // of positioned cells, if it is known only once they are drawn
	position  image.Point     // from #CXRLE
	tree      *quadtree       // a macrocell file's cells, which skip the canvas

	// While a rule file is awaited, the cells may have any state.
	awaitsRuleFile bool
	near           []rulePlace
	embedded       []byte // the rule file within this one
	topState       int
	topPlace       input.Place

	layout      guess.Layout
	guessedLine int // where a pattern without a header starts
	proseLines  int // around that pattern

	commentBytes   int
	hasDescription bool // "#D" starts comments in this file, not XLife's steps
	script         viewerScript
	warned         []string // the subjects of warnOnce
}

// decode reads a binary format if the file starts as one, and else text.
func (r *reader) decode(file *input.File) (err error) {
	for _, f := range formats() {
		if f.magic != nil && f.magic(file.Head) {
			r.pattern.Format = f.name
			return f.decode(r, file)
		}
	}
	r.in, err = file.Text()
	if err != nil {
		return err
	}
	// Text that ends in a failed read looks damaged too, but the read is the cause.
	err = r.parse()
	return cmp.Or(r.in.Err(), err)
}

func (r *reader) parse() error {
	found, err := r.skipToPattern()
	if err != nil {
		return err
	}
	r.pattern.Format = found.name
	r.pattern.Positioned = r.pattern.Positioned && found.name == RLE
	if err := r.checkGuess(found.read(r, found.Layout)); err != nil {
		return err
	}
	if err := r.resolveRule(); err != nil {
		return err
	}
	if err := r.readTrailer(); err != nil {
		return err
	}
	if r.awaitsRuleFile {
		if err := r.findRuleFile(); err != nil {
			return err
		}
	}
	if p := &r.pattern; r.rule.text == "" && (p.Rule != engine.Rule{} || p.Topology.Bounded()) {
		r.warnf("the rule %s was taken from the text of line %d", p.RuleText, r.ruleHint.place.Line)
	}
	grid, warning := larger.Grid(r.pattern.Rule, cmp.Or(r.pattern.Topology, r.grid))
	r.pattern.Topology = grid
	if warning != "" {
		r.warnf("%s", warning)
	}
	return nil
}

// checkDrawing reports a limit that the cells up to this line have passed.
func (r *reader) checkDrawing(line input.Line, offset int) error {
	if err := r.canvas.Err(); err != nil {
		return line.From(offset).Place().Wrap(explainMemoryError(err))
	}
	return nil
}

// isOverLimit reports whether a file was refused only for its size.
func isOverLimit(err error) bool {
	_, tooLong := errors.AsType[*input.TooLargeError](err)
	_, tooMany := errors.AsType[*engine.MemoryError](err)
	return tooLong || tooMany
}

// explainMemoryError puts "the pattern" before a memory error, whose text lacks a subject. Other errors stay.
func explainMemoryError(err error) error {
	if _, ok := errors.AsType[*engine.MemoryError](err); ok {
		return fmt.Errorf("the pattern %w", err)
	}
	return err
}

// placeCells allocates the cells where they belong.
func (r *reader) placeCells() (err error) {
	p := &r.pattern
	if r.tree != nil {
		p.Cells, err = r.tree.cells(r.ctx, r.options.MaxMemory)
		if err != nil {
			return explainMemoryError(err)
		}
		bounds := p.Cells.Bounds()
		p.Size = bounds.Size()
		p.Script.Origin = bounds.Min
		return checkFit(bounds, p.Topology)
	}

	bounds := r.canvas.Bounds()
	offset := r.shift
	if p.Positioned {
		p.Size = bounds.Size()
	} else {
		frame := frameOf(bounds, p.Size, p.Topology)
		p.Size = frame.Size()
		offset = frame.Min.Mul(-1)
		if p.Topology.Bounded() {
			offset = offset.Add(engine.Centered(p.Size).Min)
		}
	}
	p.Script.Origin = r.position.Add(offset)
	if p.Positioned && p.Format != RLE {
		p.Script.Origin = bounds.Min.Add(offset)
	}
	if err := checkFit(bounds.Add(offset), p.Topology); err != nil {
		return err
	}
	p.Cells, err = r.canvas.Cells(r.ctx, p.Topology, offset)
	return explainMemoryError(err)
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
	size := bounds.Size()
	room := grid.Rect()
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

// warnOnce is warnf for a subject that may come up in every line.
func (r *reader) warnOnce(subject, format string, args ...any) {
	if !slices.Contains(r.warned, subject) {
		r.warned = append(r.warned, subject)
		r.warnf(format, args...)
	}
}
