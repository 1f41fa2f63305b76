package chart

import (
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
)

// Range returns the lowest and the highest of some populations, leaving out those that are [runner.Unknown].
func Range(populations []int64) (low, high int64) {
	low = runner.Unknown
	for _, population := range populations {
		if population != runner.Unknown && (low == runner.Unknown || population < low) {
			low = population
		}
		high = max(high, population)
	}
	return max(low, 0), high
}

// Bars draws a bar for each population, with the last at the right edge and brighter.
// The lowest is an eighth of a row high, and the highest fills the canvas.
func Bars(c display.Canvas, p *paint.Palette, populations []int64) {
	eighths := [...]string{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"}
	if !p.Braille && !p.ASCII { // the console has no part blocks, and its shades suit whole ones better than letters do
		eighths = [...]string{" ", "_", "_", "░", "░", "▒", "▒", "█", "█"}
	}
	low, high := Range(populations)
	up := Centered(low, high, 8*c.Area.Dy(), false)
	for i, population := range populations {
		if population == runner.Unknown {
			continue
		}
		style := p.QuietCurves[0]
		if i == len(populations)-1 || !p.Blends { // dim is too faint for all but one bar
			style = p.Curves[0]
		}
		x, height := c.Area.Max.X-len(populations)+i, 1+up.Place(population)
		for row := range c.Area.Dy() {
			c.Set(x, c.Area.Max.Y-1-row, eighths[min(max(height-8*row, 0), 8)], style)
		}
	}
}
