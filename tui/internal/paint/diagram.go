package paint

import "lifeline/tui/internal/display"

// DiagramCell returns the two characters of a cell in a diagram of a neighbourhood,
// and their style. The middle one looks as it does under the cursor.
func (p *Palette) DiagramCell(alive, middle bool) (string, display.Style) {
	switch {
	case middle && alive:
		return "▓▓", p.Cursor
	case middle:
		return "[]", p.Cursor
	case alive:
		return "█▉", p.Survivor
	}
	return " ·", p.Muted
}

// LargeDiagramCell is DiagramCell for a cell of two rows of four characters.
func (p *Palette) LargeDiagramCell(alive, middle bool) ([2]string, display.Style) {
	switch {
	case middle && alive:
		return [2]string{"███ ", "▀▀▀ "}, p.Cursor
	case middle:
		return [2]string{"┏━┓ ", "┗━┛ "}, p.Cursor
	case alive:
		return [2]string{"███ ", "▀▀▀ "}, p.Survivor
	}
	return [2]string{" ·  ", "    "}, p.Muted
}
