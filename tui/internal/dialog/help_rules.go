package dialog

import (
	"strings"

	"lifeline/engine"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// rulesOfLife returns groups of styled lines: Conway's rules, each with its before
// and after, and then what the board's own rule does.
func rulesOfLife(p *paint.Palette, width int, running engine.Rule) (groups [][]string) {
	const gap, leastBeside = "    ", 26
	paragraph := func(text string, style display.Style, width int) (lines []string) {
		for _, line := range display.Wrap(text, width) {
			lines = append(lines, widget.Styled(line, style))
		}
		return lines
	}
	groups = append(groups, paragraph("Each cell is alive or dead, and has eight neighbours. "+
		"In every generation, all cells change at once. See what becomes of the middle one:", p.Text, width))
	for _, rule := range words.ConwaysRules() {
		lines := beforeAndAfter(p, rule)
		text := func(width int) []string {
			return append(paragraph(rule.Name, p.Title, width), paragraph(rule.Text, p.Text, width)...)
		}
		if beside := width - diagramWidth - len(gap); beside >= leastBeside {
			for row, line := range text(beside) {
				if row == len(lines) {
					lines = append(lines, strings.Repeat(" ", diagramWidth))
				}
				lines[row] += gap + line
			}
		} else {
			lines = append(text(width), lines...)
		}
		groups = append(groups, lines)
	}
	if !running.Equivalent(engine.Rule{}) {
		return append(groups, paragraph("Those are Conway's. This board runs "+words.Rule(running), p.Accent, width))
	}
	return append(groups, paragraph(words.Rule(engine.Rule{})+" On the board, e explains a cell.", p.Muted, width))
}

// diagramWidth is the columns of two neighbourhoods and the arrow between them.
const diagramWidth = 6 + 5 + 6

// beforeAndAfter draws a rule's example. What becomes of the neighbours depends
// on cells beyond them, so afterwards they are only a faint reminder.
func beforeAndAfter(p *paint.Palette, rule words.LifeRule) (lines []string) {
	for y, row := range rule.Around {
		var before, after string
		for x, alive := range row {
			middle := x == 1 && y == 1
			before += widget.Styled(p.DiagramCell(alive, middle))
			switch {
			case middle:
				after += widget.Styled(p.DiagramCell(rule.Next, true))
			case alive:
				after += widget.Styled("░░", p.Muted)
			default:
				after += widget.Styled(p.DiagramCell(false, false))
			}
		}
		lines = append(lines, before+[...]string{"     ", "  →  ", "     "}[y]+after)
	}
	return lines
}
