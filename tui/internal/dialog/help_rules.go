package dialog

import (
	"image"
	"strings"

	"lifeline/engine"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// rulesOfLife returns groups of styled lines: Conway's rules, each with its before
// and after, and then what the board's own rule does.
func rulesOfLife(p *paint.Palette, size image.Point, running engine.Rule) (groups [][]string) {
	const gap, leastBeside = "    ", 26
	const largeFrom = 34 // rows
	width := size.X
	paragraph := func(text string, style display.Style, width int) (lines []string) {
		for _, line := range display.Wrap(text, width) {
			lines = append(lines, widget.Styled(line, style))
		}
		return lines
	}
	groups = append(groups, paragraph("Each cell is alive or dead, and has eight neighbours. "+
		"In every generation, all cells change at once. See what becomes of the middle one:", p.Text, width))
	for _, rule := range words.ConwaysRules() {
		lines, diagramWidth := beforeAndAfter(p, rule, size.Y >= largeFrom && width >= 2*helpColumnWidth)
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

// beforeAndAfter draws a rule's example, with cells of one row or, if large, of two. It
// returns the columns that it takes too. What becomes of the neighbours depends on
// cells beyond them, so afterwards they are only a faint reminder.
func beforeAndAfter(p *paint.Palette, rule words.LifeRule, large bool) (lines []string, width int) {
	const arrow, noArrow = "  →  ", "     "
	rows := 1
	if large {
		rows = 2
	}
	cell := func(alive, middle bool, row int) (string, display.Style) {
		if large {
			glyphs, style := p.LargeDiagramCell(alive, middle)
			return glyphs[row], style
		}
		return p.DiagramCell(alive, middle)
	}
	for line := range 3 * rows {
		var before, after string
		for x, alive := range rule.Around[line/rows] {
			middle := x == 1 && line/rows == 1
			glyphs, style := cell(alive, middle, line%rows)
			before += widget.Styled(glyphs, style)
			switch {
			case middle:
				glyphs, style = cell(rule.Next, true, line%rows)
			case alive && large && p.Blends:
				style = p.Border
			case alive:
				glyphs = strings.NewReplacer("█", "░", "▉", "░", "▀", " ").Replace(glyphs)
				style = p.Muted
			}
			after += widget.Styled(glyphs, style)
		}
		between := noArrow
		if line == rows {
			between = arrow
		}
		lines = append(lines, before+between+after)
	}
	return lines, 12*rows + len(noArrow)
}
