package dialog

import (
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// rulesOfLife returns styled lines, with diagrams if the width allows.
func rulesOfLife(p *paint.Palette, width int) (lines []string) {
	const withDiagrams = 74
	paragraph := func(text string, style display.Style) {
		for _, line := range display.Wrap(text, min(width, 2*helpColumnWidth)) {
			lines = append(lines, widget.Styled(line, style))
		}
	}
	paragraph("Each cell is alive or dead, and has eight neighbours. "+
		"In every generation, all cells change at once, by four rules:", p.Text)
	lines = append(lines, "")
	for _, rule := range words.ConwaysRules() {
		if width < withDiagrams {
			paragraph(rule.Name, p.Title)
			paragraph(rule.Text, p.Text)
			continue
		}
		for row, text := range []string{widget.Styled(rule.Name, p.Title), rule.Text, ""} {
			lines = append(lines, "  "+diagramRow(p, rule.Cells[3*row:][:3])+"    "+text)
		}
		lines = append(lines, "")
	}
	paragraph("That is B3/S23: born with 3, survives with 2 or 3. "+
		"On the board, e explains the cell under the cursor, and n steps.", p.Muted)
	return lines
}

func diagramRow(p *paint.Palette, cells string) (row string) {
	for _, cell := range cells {
		glyphs := " ·"
		style := p.Muted
		if sample, ok := map[rune]paint.Sample{'o': paint.LiveCell, 'x': paint.DyingCell, '+': paint.ComingCell}[cell]; ok {
			glyphs, style = p.Sample(sample)
		}
		row += widget.Styled(glyphs, style)
	}
	return row
}
