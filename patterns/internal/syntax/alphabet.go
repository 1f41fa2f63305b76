package syntax

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The marks that people use for cells. The first dead one that a pattern has is
// its dead cell, so "0" is dead beside "1", and alive beside ".".
const (
	DeadMarks = ".·□⬜░○-_0b"
	LiveMarks = "Oo*Xx#@█■●⬛+" + LookAlikes + "10"

	// LookAlikes are what Cyrillic, Greek and East Asian keyboards have for lookedLike.
	LookAlikes = "ОоΟοＯｏХхΧ×＊"
	lookedLike = "OoOoOoXxXx*"
)

// An Alphabet is how one pattern spells its cells.
type Alphabet struct {
	Dead, Live   rune
	Spaces       SpaceUse
	Padded       bool // the rows have one width
	DoubleSpaced bool
	DoubleWide   bool // "██" is one cell, as terminals draw it
	Counted      bool // "3O" is "OOO"
	IndentTabs   int  // that every row starts with
}

// TabWidth is how far apart a terminal's tab stops are.
const TabWidth = 8

// A SpaceUse is what spaces mean in a row.
type SpaceUse int

// The uses, each with an example.
const (
	SpacesIndent   SpaceUse = iota // "  .O."
	SpacesSeparate                 // ". O ."
	SpacesAreDead                  // " O "
)

// IsLive accepts the usual marks mixed, unless one of them might mean dead.
func (a Alphabet) IsLive(mark rune) bool {
	const usual = "Oo*"
	mark, live := latin(mark), latin(a.Live)
	return mark == live || a.Spaces != SpacesAreDead && (unicode.ToUpper(mark) == unicode.ToUpper(live) ||
		strings.ContainsRune(usual, mark) && strings.ContainsRune(usual, live))
}

// latin returns the ASCII mark that one of LookAlikes stands for, and any other mark as it is.
func latin(mark rune) rune {
	if mark >= utf8.RuneSelf {
		if i := strings.IndexRune(LookAlikes, mark); i >= 0 {
			return rune(lookedLike[utf8.RuneCountInString(LookAlikes[:i])])
		}
	}
	return mark
}

// Width returns how many cells a row has, without its indentation.
func (a Alphabet) Width(text []byte) int {
	text = bytes.TrimLeft(text, " \t")
	width := utf8.RuneCount(text) + 2*bytes.Count(text, []byte(string(Ellipsis)))
	if a.Spaces == SpacesSeparate {
		width -= bytes.Count(text, []byte(" ")) + bytes.Count(text, []byte("\t"))
	}
	return width
}

// Ellipsis is what word processors and phones make of three dots.
const Ellipsis = '…'

// IsThreeDead reports whether mark stands for three dead cells.
func (a Alphabet) IsThreeDead(mark rune) bool {
	return mark == Ellipsis && a.Dead == '.' && a.Spaces != SpacesSeparate && !a.DoubleWide
}

// count returns how many characters of text are cells, and how many are neither
// cells nor spaces.
func (a Alphabet) count(text []byte) (cells, others int) {
	for len(text) > 0 {
		mark, size := utf8.DecodeRune(text)
		if mark == a.Dead || mark == a.Live || a.IsLive(mark) || a.IsThreeDead(mark) {
			cells++
		} else if mark != ' ' && mark != '\t' && (!a.Counted || !IsDigit(text[0])) {
			others++
		}
		text = text[size:]
	}
	return cells, others
}

// IsRow reports whether text has cells, and nothing else but spaces.
func (a Alphabet) IsRow(text []byte) bool {
	cells, others := a.count(text)
	return cells > 0 && others == 0
}

// IsDamagedRow reports whether text is too like a row to be skipped as prose.
func (a Alphabet) IsDamagedRow(text []byte) bool {
	if IsComment(text) && (rune(text[0]) != a.Live || len(text) > 1 && (IsLetter(text[1]) || text[1] == ' ')) {
		return false
	}
	// A row with a remark after it; "*** Title ***" is not one.
	if first, _, _ := bytes.Cut(text, []byte(" ")); len(first) > 1 && a.IsRow(first) && bytes.ContainsRune(first, a.Live) &&
		(bytes.ContainsRune(first, a.Dead) || a.Live == 'O') {
		return true
	}
	cells, others := a.count(text)
	return cells > 0 && (others <= max(1, cells/3) || OnlyMarks(text))
}

// OnlyMarks reports whether text could be a row in some alphabet.
func OnlyMarks(text []byte) bool {
	return len(bytes.TrimLeft(text, DeadMarks+LiveMarks+string(Ellipsis)+" \t")) == 0
}
