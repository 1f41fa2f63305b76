package tui

import (
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
)

// A lifeRule is one of the four, with a neighbourhood to which it applies.
type lifeRule struct{ name, text, cells string }

func conwaysRules() []lifeRule {
	return []lifeRule{
		{"Underpopulation", "A live cell with fewer than 2 live neighbours dies.", "o...x...."},
		{"Survival", "A live cell with 2 or 3 live neighbours lives on.", "o...oo.o."},
		{"Overpopulation", "A live cell with more than 3 live neighbours dies.", "oo..xo.o."},
		{"Reproduction", "A dead cell with exactly 3 live neighbours is born.", "o.o.+..o."},
	}
}

func (h *help) rules(width int) (lines []helpLine) {
	p := h.app.palette
	paragraph := func(text string, style display.Style) {
		for _, line := range display.Wrap(text, min(width, 2*helpColumnWidth)) {
			lines = append(lines, helpLine{{line, style}})
		}
	}
	paragraph("Each cell is alive or dead, and has eight neighbours. In every generation, all cells change at once, by four rules:", p.Text)
	lines = append(lines, nil)
	for _, rule := range conwaysRules() {
		if width < rulesWidth {
			paragraph(rule.name, p.Title)
			paragraph(rule.text, p.Text)
			continue
		}
		for row, words := range []span{{rule.name, p.Title}, {rule.text, p.Text}, {}} {
			lines = append(lines, append(h.diagramRow(rule.cells[3*row:][:3]), words))
		}
		lines = append(lines, nil)
	}
	paragraph("That is B3/S23: born with 3, survives with 2 or 3. On the board, e explains the cell under the cursor, and n steps.", p.Muted)
	return lines
}

func (h *help) diagramRow(cells string) helpLine {
	p := h.app.palette
	line := helpLine{{"  ", p.Text}}
	for _, cell := range cells {
		glyphs, style := " ·", p.Muted
		if sample, ok := map[rune]paint.Sample{'o': paint.LiveCell, 'x': paint.DyingCell, '+': paint.ComingCell}[cell]; ok {
			glyphs, style = p.Sample(sample)
		}
		line = append(line, span{glyphs, style})
	}
	return append(line, span{"    ", p.Text})
}
