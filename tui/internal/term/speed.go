package term

import "time"

const (
	promptFrame = 250 * time.Millisecond
	fastRate    = 1 << 20 // bytes a second
	testingSize = 8 << 10 // a smaller frame that is prompt proves nothing
	slowFrames  = 3       // in a row, as a terminal may stall once; two if they are very slow
)

// A speedMeter judges whether a link is too slow for pictures, by how long frames take to pass.
type speedMeter struct {
	roundTrip  time.Duration // the shortest; distance is not slowness
	freed      time.Time     // when the frame before had passed
	judged     bool          // some frame has been judged
	slowInARow int           // frames
	slow       bool
}

func (m *speedMeter) echoed(frame sent) {
	if took := max(time.Since(frame.at), 1); m.roundTrip == 0 || took < m.roundTrip {
		m.roundTrip = took
	}
}

func (m *speedMeter) arrived(frame sent) {
	m.echoed(frame)
	m.judge(frame.size, min(time.Since(frame.at)-m.roundTrip, time.Since(m.freed)))
	m.freed = time.Now()
}

func (m *speedMeter) judge(size int, took time.Duration) {
	switch {
	case took <= promptFrame || float64(size) > fastRate*took.Seconds():
		if size >= testingSize {
			m.slowInARow = 0
		}
	case !m.judged: // the first frame is only text
		m.slowInARow = slowFrames
	case took > 4*promptFrame:
		m.slowInARow += slowFrames - 1
	default:
		m.slowInARow++
	}
	m.judged, m.slow = true, m.slow || m.slowInARow >= slowFrames
}
