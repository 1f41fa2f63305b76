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
	borderRows      = 2
	generationRows  = borderRows + 1
	largeGeneration = borderRows + digitRows
	leastPopulation = borderRows + aroundBars + leastBars
	leastVerdict    = borderRows + 2 // so that the charts keep their size when most verdicts come
	leastExtra      = borderRows + 2 // of a panel that takes spare height, and has more to say
	explanationRows = 8
	withTheRules    = 17 // an explanation that lists Conway's rules too

	largeFrom = 30 // rows of the side
	rulesFrom = 38
)

// Side stacks the panels beside the board. The population takes the rows that the others leave.
type Side struct {
	*tview.Flex
	Population *Population
	Census     *Census

	generation  *Generation
	verdict     *Verdict
	explanation *Explanation
	pattern     *Pattern
	roomToCount bool
}

// NewSide returns the panels. See [NewCensus] for the key, and [NewPopulation] for scrub.
func NewSide(censusKey string, scrub func(generation int64, last bool)) *Side {
	return &Side{
		Flex:       tview.NewFlex().SetDirection(tview.FlexRow),
		Population: NewPopulation(scrub), Census: NewCensus(censusKey),
		generation: NewGeneration(), verdict: NewVerdict(), explanation: NewExplanation(), pattern: NewPattern(),
	}
}

// FitsExplanation reports whether a side of some size has room for the explanation.
func FitsExplanation(size image.Point) bool {
	return size.X > 0 && size.Y >= generationRows+leastPopulation+borderRows+1+explanationRows
}

// HasRoomForCensus reports whether a census would be shown if there were one.
func (s *Side) HasRoomForCensus() bool { return s.roomToCount }

// Show gives the panels what to draw, and chooses those that fit.
func (s *Side) Show(frame *runner.Frame, p *paint.Palette) {
	size := widget.Area(s).Size()
	s.Clear()
	s.roomToCount = false
	s.Population.Show(frame, p)
	if size.X == 0 {
		return
	}
	free := size.Y
	add := func(panel tview.Primitive, rows int) {
		s.AddItem(panel, rows, 0, false)
		free -= rows
	}

	s.generation.Show(frame, p)
	if size.Y >= largeFrom && s.generation.fitsLarge(size.X) {
		add(s.generation, largeGeneration)
	} else {
		add(s.generation, generationRows)
	}
	s.AddItem(s.Population, 0, 1, false)

	explanation := 0
	switch {
	case frame.Explain && size.Y >= rulesFrom:
		explanation = withTheRules
	case frame.Explain && FitsExplanation(size):
		explanation = explanationRows
	}
	s.verdict.Show(frame, p)
	add(s.verdict, min(max(s.verdict.Rows(size.X), leastVerdict), max(free-leastPopulation-explanation, borderRows+1)))
	if explanation > 0 {
		s.explanation.Show(frame, p)
		add(s.explanation, explanation)
		return
	}

	// What is spare once the line has a good height goes to the census, and then to the pattern.
	free -= populationRows(max(size.Y/4-2, 5))
	addSpare := func(panel Panel, rows int) {
		if rows > borderRows && free >= min(rows, leastExtra) {
			add(panel, min(rows, free))
		}
	}
	s.roomToCount = free > borderRows
	s.Census.Show(frame, p)
	addSpare(s.Census, min(len(s.Census.Tallies), mostTallies)+borderRows)
	s.pattern.Show(frame, p)
	addSpare(s.pattern, min(s.pattern.Rows(size.X), size.Y/4))
}

// mostTallies leaves the pattern some of a tall side.
const mostTallies = 8

// FillRequest fills in the charts that the next frames should hold.
func (s *Side) FillRequest(request *runner.Request, char image.Point) {
	s.Population.FillRequest(request, widget.Area(s).Dx(), char)
}
