package setup

import (
	_ "embed"
	"errors"
	"fmt"
	"image"
	"strings"
	"sync"
	"unicode"

	"lifeline/engine"
	"lifeline/patterns"
)

// TextPrefix starts an argument of [Resolve] that is words to draw, as in "text:Hello".
const TextPrefix = "text:"

// The font's measures, in cells.
const (
	glyphHeight = 7
	letterGap   = 3
	lineGap     = 5
	spaceWidth  = 2
)

// fontSheet has paragraphs of glyphs side by side, below a line that names them.
// Strokes stop short of their junctions, and letters stand well apart, so that a
// word can be part of a still life: in Conway's rule no cell with four neighbours can.
//
//go:embed font.txt
var fontSheet string

// A glyph is the rows of a character, with # for a live cell.
type glyph [glyphHeight]string

var font = sync.OnceValue(func() map[rune]glyph {
	glyphs := map[rune]glyph{' ': {strings.Repeat(".", spaceWidth)}}
	for paragraph := range strings.SplitSeq(strings.ReplaceAll(fontSheet, "\r", ""), "\n\n") {
		lines := strings.Split(paragraph, "\n")
		for column, name := range strings.Fields(lines[0]) {
			var drawn glyph
			for y := range drawn {
				drawn[y] = strings.Fields(lines[1+y])[column]
			}
			glyphs[rune(name[0])] = drawn
		}
	}
	return glyphs
})

// textPattern draws words in capitals, with each line centred below the last.
// A typed \n breaks a line too, since a shell makes a real one hard to give.
func textPattern(words string) (*patterns.Pattern, error) {
	words = strings.NewReplacer(`\n`, "\n", "\r\n", "\n", "\t", " ", "’", "'", "‘", "'", "“", `"`, "”", `"`).Replace(words)
	var live []image.Point
	for i, line := range strings.Split(words, "\n") {
		points, width, err := drawLine(line)
		if err != nil {
			return nil, err
		}
		for _, p := range points {
			live = append(live, p.Add(image.Pt(-width/2, i*(glyphHeight+lineGap))))
		}
	}
	if len(live) == 0 {
		return nil, errors.New("the text has nothing to draw")
	}
	cells := engine.CellsAt(live...)
	bounds := cells.Bounds()
	pattern := &patterns.Pattern{Name: strings.Join(strings.Fields(words), " "), Format: "text", Size: bounds.Size()}
	pattern.Cells = cells.Translate(bounds.Min.Mul(-1))
	return pattern, nil
}

// drawLine returns the live cells of one line, whose top left is 0,0.
func drawLine(line string) (live []image.Point, width int, err error) {
	for _, character := range line {
		drawn, ok := font()[unicode.ToUpper(character)]
		if !ok {
			return nil, 0, fmt.Errorf(`the font has no %q: it has A to Z, 0 to 9 and .,:;!?'"-+=*/_()[]<>#%%&@$`, character)
		}
		for y, row := range drawn {
			for x, mark := range row {
				if mark == '#' {
					live = append(live, image.Pt(width+x, y))
				}
			}
		}
		width += len(drawn[0]) + letterGap
	}
	return live, width - letterGap, nil
}
