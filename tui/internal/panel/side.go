package panel

import (
	"image"

	"github.com/rivo/tview"

	"lifeline/tui/internal/guess"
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
	leastGuess      = borderRows + 5
	leastMap        = borderRows + 4
	explanationRows = 7
	withTheRules    = 16 // an explanation that lists Conway's rules too

	largeFrom = 30 // rows of the side
	rulesFrom = 38
)

// Side stacks the panels beside the board. The population takes the rows that the others leave.
type Side struct {
	*tview.Flex
	Population *Population
	Census     *Census
	Map        *Map

	Guess *guess.Guess // nil unless the user is guessing
	Moved bool         // the view is where the user has put it

	generation  *Generation
	futures     *Futures
	verdict     *Verdict
	guess       *Guess
	explanation *Explanation
	pattern     *Pattern
	roomToCount bool
	mapRows     int // 0 while there is no map
}

// NewSide returns the panels. See [NewCensus] for the key, and [NewPopulation] for scrub.
func NewSide(censusKey string, scrub func(generation int64, last bool)) *Side {
	return &Side{
		Flex:       tview.NewFlex().SetDirection(tview.FlexRow),
		Population: NewPopulation(scrub), Census: NewCensus(censusKey), Map: NewMap(),
		generation: NewGeneration(), verdict: NewVerdict(), guess: NewGuess(),
		explanation: NewExplanation(), pattern: NewPattern(), futures: NewFutures(),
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
	wantsMap := s.wantsMap(frame)
	s.Map.Show(frame, p)
	s.mapRows = 0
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
	if frame.Futures.On && !frame.Explain {
		s.futures.Show(frame, p)
		if rows := min(s.futures.rowsIn(size.X, size.Y), free-leastPopulation-leastVerdict); rows > borderRows {
			add(s.futures, rows)
		}
	}
	room := max(free-leastPopulation-explanation, borderRows+1)
	if s.Guess == nil {
		s.verdict.Show(frame, p)
		add(s.verdict, min(max(s.verdict.Rows(size.X), leastVerdict), room))
	} else { // in place of the verdict, which may give it away
		s.guess.Guess = s.Guess
		s.guess.Show(frame, p)
		rows := max(s.guess.Rows(size.X), leastGuess)
		if rows > room && free-explanation >= rows {
			s.RemoveItem(s.Population)
			rows = free - explanation
			room = rows
		}
		add(s.guess, min(rows, room))
	}
	if explanation > 0 {
		s.explanation.Guess = s.Guess
		s.explanation.Show(frame, p)
		add(s.explanation, explanation)
		return
	}

	// What is spare once the line has a good height goes to the census, the map, and then the pattern.
	// A user who is deep in a pattern needs the map more than the line.
	goodPopulation := populationRows(max(size.Y/4-2, 5))
	censusRows := 0
	if tallies := len(s.Census.Tallies); tallies > 0 {
		censusRows = min(tallies, mostTallies) + borderRows
	} else if s.Census.Unable {
		censusRows = 1 + borderRows
	}
	if wantsMap {
		rows := free - goodPopulation - censusRows
		if s.Moved && isDeepIn(frame) {
			rows = max(rows, min(free-leastPopulation, leastMap+3))
		}
		if rows >= leastMap {
			s.mapRows = min(rows, borderRows+size.X/4+1)
			add(s.Map, s.mapRows)
		}
	}
	free -= goodPopulation
	addSpare := func(panel Panel, rows int) {
		if rows > borderRows && free >= min(rows, leastExtra) {
			add(panel, min(rows, free))
		}
	}
	s.roomToCount = free > borderRows
	s.Census.Show(frame, p)
	addSpare(s.Census, censusRows)
	s.pattern.Show(frame, p)
	addSpare(s.pattern, min(s.pattern.Rows(size.X), size.Y/4))
}

// wantsMap reports whether a frame calls for the map. Once it is on show it stays while
// the board runs in the same view, or an oscillator at the edge would make it flicker.
func (s *Side) wantsMap(frame *runner.Frame) bool {
	last := s.Map.frame
	stays := s.mapRows > 0 && frame.Running && s.Moved && frame.View == last.View && frame.Revision == last.Revision
	return stays || frame.CellsOutOfView()
}

// isDeepIn reports whether a view shows only a small part of the way to all the cells.
func isDeepIn(frame *runner.Frame) bool {
	const times = 3
	inView := frame.View.Cells()
	whole := frame.Bounds.Union(inView)
	return whole.Dx()/times >= inView.Dx() || whole.Dy()/times >= inView.Dy()
}

// mostTallies leaves the pattern some of a tall side.
const mostTallies = 8

// FillRequest fills in the charts and the map that the next frames should hold.
func (s *Side) FillRequest(request *runner.Request, char image.Point) {
	s.Population.FillRequest(request, widget.Area(s).Dx(), char)
	request.Comparison.Columns = request.Chart.Columns
	if s.mapRows > 0 {
		request.Map = s.Map.viewport(image.Pt(widget.Area(s).Dx(), s.mapRows), char)
	}
}
