package patterns

import (
	"bufio"

	"lifeline/patterns/internal/guess"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// A format is a row of the table of formats: how one is known, read and written.
type format struct {
	name Format

	opens   signature  // of its header
	guessed guess.Kind // what it is taken for without one
	read    func(*reader, guess.Layout) error

	// A binary format has these instead.
	magic  func(head []byte) bool
	decode func(*reader, *input.File) error

	extensions []string // that choose it for a save
	write      func(*bufio.Writer, *Pattern) error
	keeps      keeps
}

// A signature reports whether a format starts in the first of lines, and at which byte.
type signature func(lines []input.Line) (offset int, ok bool)

// keeps says what a format holds besides the cells.
type keeps struct {
	notes    bool // the name, the author and comments
	position bool
	rule     bool
	run      bool // the generation and the grid
	states   bool
}

// formats returns the table. It is a function, as a variable could not name readers that consult it.
func formats() []format {
	all := keeps{notes: true, position: true, rule: true, run: true, states: true}
	return []format{
		{name: RLE, opens: opensRLE, guessed: guess.Runs, read: (*reader).readRLE,
			extensions: []string{".rle"}, write: writeRLE, keeps: all},
		{name: Plaintext, guessed: guess.Rows, read: (*reader).readPlaintext,
			extensions: []string{".cells", ".txt"}, write: writePlaintext, keeps: keeps{notes: true}},
		{name: Life106, opens: opensLife(Life106), guessed: guess.Points, read: readLife(false),
			extensions: []string{".life", "_106.lif"}, write: writeLife106, keeps: keeps{position: true}},
		{name: Life105, opens: opensLife(Life105), read: readLife(true),
			extensions: []string{".lif"}, write: writeLife105, keeps: keeps{notes: true, position: true, rule: true}},
		{name: Macrocell, opens: prefixed(macrocellMark), read: (*reader).readMacrocell,
			extensions: []string{".mc"}, write: writeMacrocell, keeps: all},
		{name: Table, guessed: guess.Table, read: (*reader).readTable,
			extensions: []string{".csv"}, write: writeTable},
		{name: Table, guessed: guess.Lists, read: (*reader).readNestedTable},
		{name: Apgcode, guessed: guess.Apgcode, read: (*reader).readApgcode},
		{name: XLife, opens: opensXLife, read: readLife(false)},
		{name: DBLife, guessed: guess.CountedRows, read: (*reader).readPlaintext},
		{name: MCell, opens: prefixed(mcellMark), read: (*reader).readMCell},
		{name: Triples, guessed: guess.Triples, read: (*reader).readTriples},
		{name: JSON, guessed: guess.JSONPoints, read: (*reader).readJSONPoints},
		{name: JSON, guessed: guess.JSONRows, read: (*reader).readJSONRows},
		{name: JSON, guessed: guess.JSONCells, read: (*reader).readJSONCells},
		{name: PBM, opens: opensNetpbm, read: (*reader).readPlainPBM, magic: isPackedPBM, decode: (*reader).readPackedPBM},
		{name: PNG, magic: isPNG, decode: (*reader).readPNG},
	}
}

// prefixed returns the signature of a format whose first line starts with mark.
func prefixed(mark string) signature {
	return func(lines []input.Line) (int, bool) { return 0, syntax.HasPrefixFold(lines[0].Trimmed().Text, mark) }
}

// A detection is a format, and where and how it lies among some lines.
type detection struct {
	format
	guess.Layout
}

// detect finds a pattern among lines. A signature settles the matter wherever it
// is; only without one is anything guessed.
func detect(lines []input.Line) (detection, bool) {
	table := formats()
	for i := range lines {
		for _, f := range table {
			if f.opens == nil {
				continue
			}
			if offset, ok := f.opens(lines[i:]); ok {
				return detection{f, guess.Layout{Index: i, Offset: offset}}, true
			}
		}
	}
	if layout, ok := guess.Find(lines); ok {
		for _, f := range table {
			if f.guessed == layout.Kind {
				return detection{f, layout}, true
			}
		}
	}
	return detection{}, false
}
