package dialog

import (
	"fmt"
	"image"
	"strings"

	"lifeline/engine"
	"lifeline/patterns/setup"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/words"
)

// GoToPlace asks for the coordinates of a cell.
func GoToPlace(s *Stack, goTo func(cell image.Point)) {
	corners := func(area image.Rectangle) string {
		return words.Point(area.Min) + " to " + words.Point(area.Max.Sub(image.Pt(1, 1)))
	}
	(&prompt{
		stack: s, heading: "Go to a place", verb: "go",
		explain: func(frame *runner.Frame) string {
			text := "x,y such as 120,-45 or 2M,0; y grows downward."
			if !frame.Bounds.Empty() {
				text += "\nCells: " + corners(frame.Bounds)
			}
			return text
		},
		accept: func(text string, frame *runner.Frame) error {
			cell, err := parsePlace(text)
			if grid := frame.Topology.Rect(); err == nil && !cell.In(grid) {
				err = fmt.Errorf("%s is outside the board, which goes from %s", words.Point(cell), corners(grid))
			}
			if err == nil {
				goTo(cell)
			}
			return err
		},
	}).open()
}

// parsePlace reads two coordinates, such as "3,-4", "(3, -4)" or "x=3 y=-4".
// Commas can group their digits if a space parts the two.
func parsePlace(text string) (image.Point, error) {
	plain := strings.NewReplacer("(", " ", ")", " ", "[", " ", "]", " ", ";", " ", "x", " ", "y", " ", "=", " ", "−", "-")
	lower := strings.ToLower(text)
	var numbers []string
	for field := range strings.FieldsSeq(plain.Replace(lower)) {
		if field != "," {
			numbers = append(numbers, strings.Trim(field, ","))
		}
	}
	if len(numbers) == 1 {
		numbers = strings.Split(numbers[0], ",")
	}
	if len(numbers) != 2 {
		return image.Point{}, fmt.Errorf("%q is not two numbers: try 120,-45 or 1,200 -4,500", text)
	}
	var coordinates [2]int
	for i, number := range numbers {
		digits, negative := strings.CutPrefix(number, "-")
		n, err := setup.ParseWhole(digits, 0, int(engine.MaxCoordinate))
		if err != nil {
			return image.Point{}, fmt.Errorf("%q is not a whole number within %s of 0", number, engine.FormatCount(engine.MaxCoordinate))
		}
		coordinates[i] = n
		if negative {
			coordinates[i] = -n
		}
	}
	if x, y := strings.Index(lower, "x"), strings.Index(lower, "y"); y >= 0 && x > y {
		return image.Pt(coordinates[1], coordinates[0]), nil
	}
	return image.Pt(coordinates[0], coordinates[1]), nil
}
