package term

import (
	"image"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
)

func TestFramesWaitForATerminalThatIsBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newTTYConn(nil, environment{}, nil, make(chan tcell.Event, 8))
		waited := func() time.Duration {
			start := time.Now()
			c.acks.awaitRoom(nil)
			return time.Since(start)
		}
		if !c.acks.expect(9000) || c.acks.expect(9000) || waited() != 0 {
			t.Fatal("a terminal that has never answered must be asked once, and not waited for")
		}
		c.decoder.Feed([]byte("a\x1b\x1b[0n"))
		c.acks.expect(9000)
		c.acks.expect(9000)
		go func() {
			c.decoder.Feed([]byte("\x1b[0"))
			time.Sleep(time.Second)
			c.decoder.Feed([]byte("n"))
		}()
		if got := waited(); got != time.Second {
			t.Errorf("waited %v for an acknowledgement that took a second", got)
		}
	})
}

func TestWhichLinksAreTooSlowForPixels(t *testing.T) {
	const text, picture, ms = 8000, 300_000, time.Millisecond
	type frame struct {
		size int
		took time.Duration
	}
	for name, link := range map[string]struct {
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
			c := newTTYConn(nil, environment{}, nil, nil)
			for i, frame := range link.frames {
				c.acks.expect(frame.size)
				time.Sleep(link.distance)
				if i == 0 {
					c.note("\x1b[6;18;9t")
				}
				time.Sleep(frame.took)
				c.note(ack)
			}
			if c.acks.slow() != link.slow {
				t.Errorf("%s is slow: %v", name, !link.slow)
			}
		})
	}
}

func FuzzAnswers(f *testing.F) {
	for _, report := range []string{"\x1b[6;18;9t", "\x1b[?62;4c", "\x1b[?1016;1$y", "\x1b[?c", "\x1b[6;99999;0t", "\x1b[4;600;800t", "\x1bP>|foot(1)\x1b\\", "\x1b[>84;0;0c", "\x1b]11;rgb:f/ff/fff\a"} {
		f.Add(report)
	}
	f.Fuzz(func(t *testing.T, report string) {
		var said answers
		said.note(report)
		if char := said.charSize(); char != (image.Point{}) && (char.X < 2 || char.Y < 4 || char.X > 128 || char.Y > 256) {
			t.Errorf("a character of %v", char)
		}
	})
}
