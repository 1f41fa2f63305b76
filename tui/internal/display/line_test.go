package display

import (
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
