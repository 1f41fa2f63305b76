package display

import "time"

const (
	promptFrame = 250 * time.Millisecond
	fastRate    = 1 << 20 // bytes a second
	testingSize = 8 << 10 // a smaller frame that is prompt proves nothing
	slowFrames  = 3       // in a row, as a terminal may stall once; two if they are very slow
)

// A gauge judges whether a link is too slow for pictures, by how long frames take to pass.
type gauge struct {
	roundTrip time.Duration // the shortest; distance is not slowness
	freed     time.Time     // when the frame before had passed
	proven    bool          // some frame has been judged
	strikes   int
	slow      bool
}

func (g *gauge) echoed(frame sent) {
	if took := max(time.Since(frame.at), 1); g.roundTrip == 0 || took < g.roundTrip {
		g.roundTrip = took
	}
}

func (g *gauge) arrived(frame sent) {
	g.echoed(frame)
	g.judge(frame.size, min(time.Since(frame.at)-g.roundTrip, time.Since(g.freed)))
	g.freed = time.Now()
}

func (g *gauge) judge(size int, took time.Duration) {
	switch {
	case took <= promptFrame || float64(size) > fastRate*took.Seconds():
		if size >= testingSize {
			g.strikes = 0
		}
	case !g.proven: // the first frame is only text
		g.strikes = slowFrames
	case took > 4*promptFrame:
		g.strikes += slowFrames - 1
	default:
		g.strikes++
	}
	g.proven, g.slow = true, g.slow || g.strikes >= slowFrames
}
