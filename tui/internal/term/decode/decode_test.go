package decode

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
)

// decoded feeds a decoder some pieces, with a gap after each, and names what it makes.
func decoded(gap time.Duration, pieces ...string) string {
	var names []string
	d := New(func(event tcell.Event) {
		switch event := event.(type) {
		case *tcell.EventKey:
			names = append(names, strings.NewReplacer("Rune[", "", "]]", "]", "]", "").Replace(event.Name()))
		case *tcell.EventPaste:
			names = append(names, map[bool]string{true: "paste(", false: ")"}[event.Start()])
		case *tcell.EventMouse:
			x, y := event.Position()
			names = append(names, fmt.Sprintf("mouse%d@%d,%d", event.Buttons(), x, y))
		}
	}, func(report string) { names = append(names, "report"+strings.ReplaceAll(report, "\x1b", "")) })
	for _, piece := range pieces {
		d.Feed([]byte(piece))
		time.Sleep(gap)
	}
	time.Sleep(time.Minute)
	d.Stop()
	return strings.Join(names, " ")
}

var examples = map[string]string{
	"aé界\r\x7f":                            "a é 界 Enter Backspace",
	"\x1b":                                 "Esc",
	"\x1b]e\x1b\x1bN\x1bPq\x1b_x\x1bX":     "Esc ] e Esc Esc N Esc P q Esc _ x Esc X",
	"\x1b[n\x1bOg\x1b[[q\x1b[":             "Esc [ n Esc O g Esc [ [ q Esc [",
	"\x1b[A\x1bOP\x1b\x1b[1;2B\x1b[[A":     "Up F1 Esc Shift+Down F1",
	"\x1b\t\x1b[Z\x1bO5C":                  "Backtab Backtab Ctrl+Right",
	"\x1b\x1b[200~q\x1b[201~":              "Esc paste( q )",
	"\x1b[M q!\x1b[M@r\"\x1b[M#r\"":        "mouse1@80,0 mouse1@81,1 mouse0@81,1",
	"\x1b[M \xc3\xa9\x1b[M`!!\x1b[M#\x00!": "mouse1@162,136 mouse256@0,0 mouse0@223,0",
	"\x1b[<288;5;5M\x1b[<0;-7;12M":         "mouse1@0,11",
	"\x1b[32;81;2M\x1b[<0;900;700m":        "mouse1@80,1 mouse0@899,699",

	"\x1bOp\x1bOt\x1bOy\x1bOk\x1bOm\x1bOn\x1bOM\x1bO2j": "0 4 9 + - . Enter *",
	"\x1b[57413u\x1b[57400;129u\x1b[57414u\x1b[57441u":  "+ 1 Enter",
	"\x1b[1089;5u\x1b[1103;69u\x1b[968;5u\x1b[1489;5u":  "Ctrl+C Ctrl+Z Ctrl+C Ctrl+C",
	"\x1b[3649::99;5u\x1b[27;5;1089~\x1b[106::99;5u":    "Ctrl+C Ctrl+C Ctrl+J",
	"\x1b[1089u\x1b[113;1:3u\x1b[2$n":                   "с report[2$ n",
	"\x1b[81;16;113;1;0;2_":                             "q q",

	"\x1b\x1b[0n\x1b[?62;4cq\x1b[6;18;9t\x1b[?1016;2$y": "Esc report[0n report[?62;4c q report[6;18;9t report[?1016;2$y",
	"\x1b_Gi=1;OK\x1b\\q\x1b]11;rgb:0/0/0\a":            `report_Gi=1;OK\ q report]11;rgb:0/0/0` + "\a",
	"\x1bP>|term\x1b[A\x1b[?62;":                        "reportP>|term Up",
}

func TestInputMeansTheSameHoweverItIsCut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for input, want := range examples {
			for cut := range len(input) {
				if got := decoded(keyWait/2, input[:cut], input[cut:]); got != want {
					t.Errorf("%q then %q: got %q, want %q", input[:cut], input[cut:], got, want)
				}
			}
		}
	})
}

func TestPasteAtAnyTimeAfterEsc(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for gap := time.Duration(0); gap < 100*time.Millisecond; gap += time.Millisecond {
			if got := decoded(gap, "\x1b", "\x1b[200~q\x1b[201~"); got != "Esc paste( q )" {
				t.Errorf("after %v: %q", gap, got)
			}
		}
	})
}

func TestTheLateRestOfASequenceIsNotKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for want, pieces := range map[string][]string{
			"Esc report[0n":         {"\x1b", "[0n"},
			"Esc [ report[?62;4c":   {"\x1b[", "?62;4c"},
			`Esc report_Gi=1;OK\`:   {"\x1b", "_Gi", "=1;OK\x1b", `\`},
			"paste( q Esc )":        {"\x1b[20", "0~q\x1b", "[201~"},
			"mouse1@80,0":           {"\x1b[M", " ", "q!"},
			"Esc [ n Esc ] Esc [ 5": {"\x1b", "[n", "\x1b", "]", "\x1b", "[", "5"},
		} {
			if got := decoded(300*time.Millisecond, pieces...); got != want {
				t.Errorf("%q: got %q, want %q", pieces, got, want)
			}
		}
	})
}

// Whatever came before, the keyboard must work again after a pause.
func FuzzDecode(f *testing.F) {
	for input := range examples {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		synctest.Test(t, func(t *testing.T) {
			if got := decoded(2*sequenceWait, input, "q"); got != "q" && !strings.HasSuffix(got, " q") {
				t.Errorf("got %q", got)
			}
		})
	})
}
