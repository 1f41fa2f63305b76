package panel

import (
	"image"

	"github.com/rivo/tview"

	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
)

// The rows of the panels, with their borders.
const (
	generationRows  = 3
	leastVerdict    = 4
	leastPopulation = 7
	explanationRows = 8
	withTheRules    = 17 // an explanation that lists Conway's rules too

	patternFrom  = 30 // rows of the side
	twoChartFrom = 38
)

// Side stacks the panels beside the board. The sparklines take the rows that
// the others leave.
type Side struct {
	*tview.Flex
	Population *Population

	generation  *Generation
	second      *Population // the range that Population does not show
	verdict     *Verdict
	explanation *Explanation
	pattern     *Pattern
	twoCharts   bool
}

// NewSide returns the panels. See [NewPopulation] for scrub.
func NewSide(switchKey string, scrub func(generation int64, last bool)) *Side {
	s := &Side{
		Flex: tview.NewFlex().SetDirection(tview.FlexRow), Population: NewPopulation(scrub),
		generation: NewGeneration(), second: NewPopulation(scrub), verdict: NewVerdict(), explanation: NewExplanation(), pattern: NewPattern(),
	}
	s.Population.Switch = switchKey
	return s
}

// Explains reports whether a side of some size has room for the explanation.
func Explains(size image.Point) bool {
	return size.X > 0 && size.Y >= generationRows+leastPopulation+1+explanationRows
}

// Show gives the panels what to draw, and chooses those that fit.
func (s *Side) Show(frame *runner.Frame, p *paint.Palette) {
	size := widget.Area(s).Size()
	s.second.Recent, s.second.Log = !s.Population.Recent, s.Population.Log
	for _, panel := range []Panel{s.generation, s.Population, s.second, s.verdict} {
		panel.Show(frame, p)
	}
	var last Panel
	var lastRows int
	switch {
	case frame.Explain && Explains(size):
		last, lastRows = s.explanation, explanationRows
		if size.Y >= twoChartFrom {
			lastRows = withTheRules
		}
		last.Show(frame, p)
	case size.Y >= patternFrom:
		s.pattern.Show(frame, p)
		last, lastRows = s.pattern, min(s.pattern.Rows(size.X), size.Y/4)
	}
	s.twoCharts = size.Y >= twoChartFrom && !frame.Explain

	if s.Clear(); size.X == 0 {
		return
	}
	s.AddItem(s.generation, generationRows, 0, false).AddItem(s.Population, 0, 3, false)
	if s.twoCharts {
		s.AddItem(s.second, 0, 2, false)
	}
	s.AddItem(s.verdict, max(min(s.verdict.Rows(size.X), size.Y-generationRows-leastPopulation-lastRows), leastVerdict), 0, false)
	if last != nil {
		s.AddItem(last, lastRows, 0, false)
	}
}

// Wants fills in the charts that the next frames should hold.
func (s *Side) Wants(request *runner.Request) {
	whole, recent := s.Population, s.second
	if whole.Recent {
		whole, recent = recent, whole
	}
	width := widget.Area(s).Dx()
	request.Chart = runner.WholeRun(whole.Columns(width))
	if s.Population.Recent || s.twoCharts {
		request.RecentColumns = recent.Columns(width)
	}
}
