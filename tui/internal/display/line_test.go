package display

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestEscBeforeAnotherKeyIsSpelledOut(t *testing.T) {
	for input, want := range map[string]string{
		"\x1b]e":           "\x1b[27u]e",
		"\x1b\x1bN":        "\x1b[27u\x1b[27uN",
		"\x1b[A\x1bOP\x1b": "\x1b[A\x1bOP\x1b",
	} {
		l := newLine(nil)
		if l.scan([]byte(input)); string(l.unread) != want {
			t.Errorf("%q became %q", input, l.unread)
		}
	}
}

func TestFramesWaitForATerminalThatIsBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLine(nil)
		waited := func() time.Duration {
			start := time.Now()
			l.receipts.catchUp(nil)
			return time.Since(start)
		}
		if !l.receipts.expect(9000) || l.receipts.expect(9000) || waited() != 0 {
			t.Fatal("a terminal that has never answered must be asked once, and not waited for")
		}
		l.scan([]byte("a\x1b\x1b[0n"))
		l.receipts.expect(9000)
		l.receipts.expect(9000)
		go func() {
			l.scan([]byte("\x1b["))
			time.Sleep(time.Second)
			l.scan([]byte("0n"))
		}()
		if got := waited(); got != time.Second {
			t.Errorf("waited %v for a receipt that took a second", got)
		}
	})
}
