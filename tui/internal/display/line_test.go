package display

import (
	"image"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
)

func TestFramesWaitForATerminalThatIsBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLine(nil, host{}, make(chan tcell.Event, 8))
		waited := func() time.Duration {
			start := time.Now()
			l.receipts.catchUp(nil)
			return time.Since(start)
		}
		if !l.receipts.expect(9000) || l.receipts.expect(9000) || waited() != 0 {
			t.Fatal("a terminal that has never answered must be asked once, and not waited for")
		}
		l.decoder.Feed([]byte("a\x1b\x1b[0n"))
		l.receipts.expect(9000)
		l.receipts.expect(9000)
		go func() {
			l.decoder.Feed([]byte("\x1b[0"))
			time.Sleep(time.Second)
			l.decoder.Feed([]byte("n"))
		}()
		if got := waited(); got != time.Second {
			t.Errorf("waited %v for a receipt that took a second", got)
		}
	})
}

func TestWhichLinksAreTooSlowForPixels(t *testing.T) {
	const text, picture, ms = 8000, 300_000, time.Millisecond
	type frame struct {
		size int
		took time.Duration
	}
	for name, c := range map[string]struct {
		distance time.Duration
		frames   []frame
		slow     bool
	}{
		"a modem":           {ms, []frame{{text, 1400 * ms}}, true},
		"100 kB/s":          {ms, []frame{{text, 80 * ms}, {picture, 3000 * ms}, {60, ms}, {picture, 3000 * ms}}, true},
		"600 kB/s":          {ms, []frame{{text, 13 * ms}, {picture, 500 * ms}, {picture, 500 * ms}, {picture, 500 * ms}}, true},
		"a satellite":       {700 * ms, []frame{{text, ms}, {picture, 30 * ms}, {picture, 30 * ms}, {picture, 30 * ms}}, false},
		"occasional stalls": {ms, []frame{{text, ms}, {picture, 9000 * ms}, {picture, 9 * ms}, {picture, 9000 * ms}}, false},
	} {
		synctest.Test(t, func(t *testing.T) {
			l := newLine(nil, host{}, nil)
			for i, frame := range c.frames {
				l.receipts.expect(frame.size)
				if time.Sleep(c.distance); i == 0 {
					l.note("\x1b[6;18;9t")
				}
				time.Sleep(frame.took)
				l.note(receipt)
			}
			if l.receipts.slow() != c.slow {
				t.Errorf("%s is slow: %v", name, !c.slow)
			}
		})
	}
}

func FuzzAnswers(f *testing.F) {
	for _, report := range []string{"\x1b[6;18;9t", "\x1b[?62;4c", "\x1b[?1016;1$y", "\x1b[?c", "\x1b[6;99999;0t"} {
		f.Add(report)
	}
	f.Fuzz(func(t *testing.T, report string) {
		var said answers
		said.note(report)
		if char := said.charSize(); char != (image.Point{}) && (char.X < 2 || char.Y < 4 || char.X > largestPiece.X || char.Y > largestPiece.Y) {
			t.Errorf("a character of %v", char)
		}
	})
}
