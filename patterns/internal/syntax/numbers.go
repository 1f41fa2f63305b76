package syntax

import (
	"bytes"
	"errors"
	"image"
	"math"
	"strconv"
	"strings"

	"lifeline/engine"
	"lifeline/patterns/internal/canvas"
	"lifeline/patterns/internal/input"
)

// SplitPoint returns the two numbers of "3 -1", "3,-1" or "(3, -1)".
func SplitPoint(text []byte) (p image.Point, err error) {
	text = bytes.Trim(text, " \t(),")
	end := bytes.IndexAny(text, " \t,;")
	if end < 0 {
		return p, strconv.ErrSyntax
	}
	var errX, errY error
	p.X, errX = ParseCoordinate(text[:end])
	p.Y, errY = ParseCoordinate(bytes.TrimLeft(text[end:], " \t,;"))
	if errX == nil || errors.Is(errY, strconv.ErrSyntax) {
		return p, errY
	}
	return p, errX
}

// IsPoint reports whether text is two whole numbers, however large.
func IsPoint(text []byte) bool {
	_, err := SplitPoint(text)
	return !errors.Is(err, strconv.ErrSyntax)
}

// ParsePoint is SplitPoint with an error that gives the place.
func ParsePoint(line input.Line) (image.Point, error) {
	p, err := SplitPoint(line.Text)
	if errors.Is(err, strconv.ErrSyntax) {
		return p, line.Errorf(0, "%q is not a pair of whole numbers, x and y", Quote(line.Text))
	}
	return p, line.Place().Wrap(err)
}

// ParseGeneration reads a generation, which may have commas between its thousands.
func ParseGeneration(line input.Line) (int64, error) {
	generation, err := strconv.ParseUint(strings.ReplaceAll(string(line.Text), ",", ""), 10, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return 0, line.Errorf(0, "%q is not a generation", Quote(line.Text))
	case generation > engine.MaxGeneration:
		return 0, line.Errorf(0, "generation %s is past the limit of 2^63-1", Quote(line.Text))
	}
	return int64(generation), nil
}

// ParseCoordinate reads a whole number that lies within the coordinate limit.
func ParseCoordinate(text []byte) (int, error) {
	n, err := strconv.Atoi(string(text))
	if errors.Is(err, strconv.ErrSyntax) {
		return 0, strconv.ErrSyntax
	}
	if n < -engine.MaxCoordinate || n > engine.MaxCoordinate {
		return 0, canvas.ErrTooFar
	}
	return n, nil
}

// IsSeparator reports whether r is one of the characters that usually part numbers or headings.
func IsSeparator(r rune) bool { return r == ' ' || r == '\t' || r == ',' || r == ';' || r == '"' }

// SplitTriple returns the three whole numbers of "1,20,7", with any usual separator.
func SplitTriple(text []byte) (triple [3]int, ok bool) {
	count := 0
	for field := range bytes.FieldsFuncSeq(text, IsSeparator) {
		n, isNumber := ParseNumber(field)
		if !isNumber || n != math.Trunc(n) || math.Abs(n) > engine.MaxCoordinate || count == len(triple) {
			return triple, false
		}
		triple[count] = int(n)
		count++
	}
	return triple, count == len(triple)
}
