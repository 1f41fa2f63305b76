// Package patterns reads and writes the files in which people keep Life
// patterns.
//
// [Read] tells the format by content and accepts what editors, mail and forums
// do to text. It never guesses silently: doubtful input gets a warning, and bad
// input an error with its line and column. [Write] reports what a format cannot
// hold, and [WriteFile] replaces a file atomically.
//
// # How a file is read
//
// Package internal/input makes lines of clean text from the bytes. locate.go
// skips what precedes the pattern, until a format's signature shows or package
// internal/guess recognises cells that have no header. The format's reader, which
// the table in formats.go names, then draws on an internal/canvas, and the cells
// are allocated only once they are known to fit the memory budget.
package patterns

import (
	"image"

	"lifeline/engine"
)

// A Pattern is a state of a universe, with what its file says about it.
type Pattern struct {
	Name, Author string
	Comments     []string // a line each
	engine.State

	// Script is the file's for LifeViewer. What the file has of it as comments is
	// in Comments too: [Prose] leaves it out, and Write gives it once.
	Script Script

	// Positioned says that the cells' coordinates matter. When a file gives no
	// position, the cells lie in a box of Size, which has its top left at 0,0 on
	// the plane and is centred on a bounded grid, as in Golly.
	Positioned bool

	// The remaining fields are set by Read and ignored by Write.

	Format    Format
	Size      image.Point // of the box that the file draws, dead margins included
	RuleText  string      // the rule as the file spells it; empty if it has none
	RuleError error       // with ReadOptions.AnyRule: why RuleText cannot be run
	Warnings  []string    // what looked wrong, but did not stop the reading
}

// A Format is a way of writing a pattern down.
type Format string

// The formats. All are read, and those up to Table are written.
const (
	RLE       Format = "rle"
	Plaintext Format = "plaintext"
	Life105   Format = "life105"
	Life106   Format = "life106"
	Macrocell Format = "macrocell"
	Table     Format = "table"
	Apgcode   Format = "apgcode"
	XLife     Format = "xlife"
	DBLife    Format = "dblife"
	MCell     Format = "mcell"
	Triples   Format = "triples" // a line for each cell: value,row,column
	JSON      Format = "json"
	PBM       Format = "pbm"
	PNG       Format = "png"
)

// Readable names the formats that [Read] knows, in one short line.
func Readable() string {
	return "RLE, plaintext, Life 1.05 and 1.06, macrocell, MCell, XLife, dblife, apgcodes, 0/1 tables, JSON, PBM and PNG"
}
