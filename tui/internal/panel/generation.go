package panel

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/ticks"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// Generation shows the generation and the speed.
type Generation struct{ frameBox }

// NewGeneration returns the panel.
func NewGeneration() *Generation { return &Generation{newFrameBox()} }

// Show gives the panel what to draw.
func (g *Generation) Show(frame *runner.Frame, p *paint.Palette) {
	title := "Generation"
	if frame.Stride > 1 {
		title += " · step " + ticks.Brief(frame.Stride)
	}
	g.show(title, frame, p)
}

// fitsLarge reports whether a panel of some width has room for large digits, and the speed beside them.
func (g *Generation) fitsLarge(width int) bool {
	const speedColumns = 7
	return display.Width(LargeDigits(engine.FormatCount(g.frame.Generation), false)[0])+speedColumns <= width-margin
}

// Draw draws the panel, with large digits if it is high enough for them.
func (g *Generation) Draw(screen tcell.Screen) {
	c := g.drawBox(screen)
	frame := g.frame
	p := g.palette
	count := engine.FormatCount(frame.Generation)
	rows := []string{words.FitCount(count, c.Area.Dx())}
	if c.Area.Dy() >= digitRows {
		large := LargeDigits(count, !p.Braille)
		rows = large[:]
	}
	used := 0
	for row, text := range rows {
		used = c.Line(row, text, p.Strong)
	}
	beside := c.Columns(used+1, c.Area.Dx())
	speed := words.Speed(frame.Speed)
	last := beside.Rows(len(rows)-1, 1)
	switch symbol := words.RunSymbol(frame); {
	case frame.Running:
		widget.Rightmost(last, p.Newborn, words.Pace(frame), symbol+" "+speed, symbol)
	case len(rows) > 1:
		widget.Rightmost(beside.Rows(len(rows)-2, 1), p.Muted, speed)
		widget.Rightmost(last, p.Muted, "paused")
	default:
		widget.Rightmost(last, p.Muted, words.Pace(frame), symbol+" "+speed, symbol)
	}
}

const digitRows = 3

// LargeDigits writes digits and commas three rows high, in heavy lines or in plain ASCII.
func LargeDigits(count string, ascii bool) (rows [digitRows]string) {
	font := [digitRows]string{
		"┏━┓,╺┓ ,╺━┓,╺━┓,╻ ╻,┏━╸,┏━╸,╺━┓,┏━┓,┏━┓",
		"┃ ┃, ┃ ,┏━┛, ━┫,┗━┫,┗━┓,┣━┓,  ┃,┣━┫,┗━┫",
		"┗━┛,╺┻╸,┗━╸,╺━┛,  ╹,╺━┛,┗━┛,  ╹,┗━┛,╺━┛",
	}
	if ascii {
		font = [digitRows]string{
			" _ ,   , _ , _ ,   , _ , _ , _ , _ , _ ",
			"| |, | , _|, _|,|_|,|_ ,|_ ,  |,|_|,|_|",
			"|_|, | ,|_ , _|,  |, _|,|_|,  |,|_|, _|",
		}
	}
	for row := range rows {
		digits := strings.Split(font[row], ",")
		for _, char := range count {
			switch {
			case char != ',':
				rows[row] += digits[char-'0']
			case row == digitRows-1:
				rows[row] += ","
			default:
				rows[row] += " "
			}
		}
	}
	return rows
}
