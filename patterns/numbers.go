package patterns

import (
	"bytes"
	"errors"
	"image"
	"strconv"
	"strings"

	"lifeline/engine"
	"lifeline/patterns/internal/canvas"
	"lifeline/patterns/internal/input"
)

const decimalDigits = "0123456789"

func isLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }
func isDigit(b byte) bool  { return b >= '0' && b <= '9' }

// splitPoint returns the two numbers of "3 -1", "3,-1" or "(3, -1)".
func splitPoint(text []byte) (p image.Point, err error) {
	text = bytes.Trim(text, " \t(),")
	end := bytes.IndexAny(text, " \t,;")
	if end < 0 {
		return p, strconv.ErrSyntax
	}
	var errX, errY error
	p.X, errX = parseCoordinate(text[:end])
	p.Y, errY = parseCoordinate(bytes.TrimLeft(text[end:], " \t,;"))
	if errX == nil || errors.Is(errY, strconv.ErrSyntax) {
		return p, errY
	}
	return p, errX
}

func isPoint(text []byte) bool {
	_, err := splitPoint(text)
	return !errors.Is(err, strconv.ErrSyntax)
}

func parsePoint(line input.Line) (image.Point, error) {
	p, err := splitPoint(line.Text)
	if errors.Is(err, strconv.ErrSyntax) {
		return p, line.Errorf(0, "%q is not a pair of whole numbers, x and y", quote(line.Text))
	}
	return p, line.Place().Wrap(err)
}

// parseGeneration reads a generation, which may have commas between its thousands.
func parseGeneration(line input.Line) (int64, error) {
	const maxGeneration = 1 << 62 // leaves room to run on
	generation, err := strconv.ParseUint(strings.ReplaceAll(string(line.Text), ",", ""), 10, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return 0, line.Errorf(0, "%q is not a generation", quote(line.Text))
	case generation > maxGeneration:
		return 0, line.Errorf(0, "generation %s is past the limit of 2^62", quote(line.Text))
	}
	return int64(generation), nil
}

// parseCoordinate reads a whole number that lies within the coordinate limit.
func parseCoordinate(text []byte) (int, error) {
	n, err := strconv.Atoi(string(text))
	if errors.Is(err, strconv.ErrSyntax) {
		return 0, strconv.ErrSyntax
	}
	if n < -engine.MaxCoordinate || n > engine.MaxCoordinate {
		return 0, canvas.ErrTooFar
	}
	return n, nil
}

// quote shortens text for a message.
func quote(text []byte) string {
	const maxQuote = 60
	if len(text) > maxQuote {
		return string(bytes.ToValidUTF8(text[:maxQuote], nil)) + "..."
	}
	return string(text)
}
