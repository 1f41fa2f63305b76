package dialog

import (
	"image"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rivo/tview"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
	"lifeline/tui/internal/kept"
	"lifeline/tui/internal/keys"
	"lifeline/tui/internal/pins"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/screentest"
	"lifeline/tui/internal/widget"
	"lifeline/tui/theme"
)

// A stage is a stack over an empty page, with no simulator behind it.
type stage struct {
	*Stack
	t       *testing.T
	focus   *tview.Application // never run
	session *runner.Session
}

func newStage(t *testing.T, colours int) *stage {
	s := NewStack(tview.NewBox(), screentest.Palette(colours), new(widget.Notice))
	s.SetRect(0, 0, 80, 23)
	return &stage{s, t, tview.NewApplication().SetFocus(s), screentest.Session(t, "6bo$2o$bo3b3o!", 130)}
}

func (s *stage) frame() *runner.Frame {
	var request runner.Request
	s.FillRequest(&request)
	return screentest.Frame(s.session, request)
}

func (s *stage) settle() {
	s.Show(s.frame())
	s.Show(s.frame()) // which holds what the first one asked for
}

func (s *stage) press(names string) *stage {
	for name := range strings.FieldsSeq(names) {
		s.settle()
		s.InputHandler()(keys.Event(name), func(p tview.Primitive) { s.focus.SetFocus(p) })
	}
	return s
}

func (s *stage) write(text string) *stage { return s.press(strings.Join(strings.Split(text, ""), " ")) }

func (s *stage) shows(texts ...string) *stage {
	s.t.Helper()
	s.settle()
	screentest.Shows(s.t, s, texts...)
	return s
}

func (s *stage) plot(charts *Charts) {
	OpenPlot(s.Stack, charts, s.frame(), PlotActions{Shared: func() (first, rest []Binding) { return nil, nil }})
}

func TestEachDialogAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("mine.rle", []byte("3o!"), 0o600); err != nil {
		t.Fatal(err)
	}
	commands := []Command{{Group: "Run", Keys: "n", Text: "step on"}}
	tallies, err := analysis.Census(t.Context(), engine.State{Cells: lifetest.Cells("2o6b2o$2o6b2o!")})
	if err != nil {
		t.Fatal(err)
	}
	boards := []kept.Board{{Name: "my gun", Entries: []kept.Entry{{Kind: kept.Drawing, Time: time.Date(2026, 3, 4, 5, 6, 0, 0, time.UTC)}}}}
	for _, c := range []struct {
		open  func(*stage)
		texts []string
	}{
		{func(s *stage) { Ask(s.Stack, "Sure?", "It goes.", Binding{Keys: "y", Label: "yes"}) }, []string{"┌ Sure? ─", "It goes.", "y yes  n no"}},
		{func(s *stage) { Text(s.Stack, "About", "a [red] b") }, []string{"┌ About ─", "a [red] b"}},
		{func(s *stage) { BareText(s.Stack, "Copy", "3o!") }, []string{"\n3o! "}},
		{func(s *stage) { PasteBox(s.Stack, nil) }, []string{"┌ Paste a pattern ─", "bo$2bo$3o!"}},
		{func(s *stage) { GoTo(s.Stack, nil) }, []string{"┌ Go to generation ─", "0 to 130"}},
		{func(s *stage) { Help(s.Stack, commands, engine.Rule{}) }, []string{"┌ Help 1/", "Underpopulation"}},
		{func(s *stage) { Palette(s.Stack, commands) }, []string{"┌ Commands ─", "step on", " n "}},
		{func(s *stage) { ChooseFile(s.Stack, FileChoice{Title: "Save"}) }, []string{"┌ Save ─", "mine.rle"}},
		{func(s *stage) { Library(s.Stack, nil, nil); s.write("gosper") }, []string{"┌ Library ─", "Gosper glider gun", "period 30"}},
		{func(s *stage) { Rules(s.Stack, nil); s.write("highl") }, []string{"┌ Rules ─", "B36/S23", "copies itself"}},
		{func(s *stage) { Settings(s.Stack, BoardSettings{Size: image.Pt(9, 7)}, nil) }, []string{"┌ Settings ─", "9x7", "‹none›", "B3/S23"}},
		{func(s *stage) { s.plot(new(Charts)) }, []string{"┌ Population by generation ─", "peak 40 at 94"}},
		{func(s *stage) { s.plot(&Charts{Log: true}) }, []string{"(log population)", "10 ┤"}},
		{func(s *stage) {
			Census(s.Stack, CensusResult{Generation: 7, Tallies: tallies, Visit: func(_, _ image.Rectangle) {}, GoBack: func() {}})
		}, []string{"┌ Census at 7 ─", "2 block", "xs4_33"}},
		{func(s *stage) {
			Kept(s.Stack, boards, KeptActions{Read: func(kept.Entry, func(*patterns.Pattern)) {}})
		}, []string{"┌ Kept boards ─", "my gun (drawn)", "4 Mar 05:06"}},
		{func(s *stage) {
			Export(s.Stack, ExportDefaults{Frame: s.frame(), Stem: "mine", Theme: func(string) theme.Theme { return theme.Default() }})
		}, []string{"┌ Export ─", "Theme"}},
	} {
		s := newStage(t, 256)
		c.open(s)
		s.shows(c.texts...)
		if s.press("esc").Open() {
			t.Errorf("Esc left %s open", c.texts[0])
		}
	}
}

func TestSettingsReadValuesAsFlagsDo(t *testing.T) {
	var got BoardSettings
	s := newStage(t, 256)
	Settings(s.Stack, BoardSettings{Size: image.Pt(9, 7)}, func(c BoardSettings) { got = c })
	s.write("2^5x1k").press("ctrl-f").write("highl").press("enter down").write("1e3").press("down").write("35%").press("down right enter")
	if got.Size != image.Pt(32, 1000) || got.Rule.String() != "B36/S23" || got.Seed == nil || *got.Seed != 1000 ||
		got.Density != 0.35 || got.Symmetry == (engine.Symmetry{}) || !got.NewSoup {
		t.Errorf("chose %+v:\n%s", got, screentest.Text(t, s))
	}
}

func TestSixCurvesStayDistinctWithoutColour(t *testing.T) {
	s := newStage(t, 0)
	charts := new(Charts)
	for i, rle := range []string{"3o!", "b2o$2o$bo!", "10o!", "bo$3bo$2o2b3o!", "3o$obo$obo!", "5o!"} {
		other := screentest.Session(t, rle, 130)
		other.Name = "run " + string(rune('a'+i))
		charts.Pins.Add(screentest.Frame(other, runner.Request{}), pins.RunOf(other, 0))
	}
	s.plot(charts)
	text := screentest.Text(t, s.shows("─1─ untitled", "─2─ run b", "─6─ run f"))
	var chart string
	for line := range strings.Lines(text) {
		if _, right, found := strings.Cut(strings.Replace(line, " │", " ┤", 1), " ┤"); found && !strings.Contains(line, "─") {
			chart += right
		}
	}
	if strings.Contains(text, "run a") || slices.ContainsFunc([]string{"1", "2", "3", "4", "5", "6"}, func(n string) bool { return !strings.Contains(chart, n) }) {
		t.Errorf("want the newest five pins, and each curve numbered:\n%s", text)
	}
}

func TestSearchTakesTheStrictestReadingThatFindsAny(t *testing.T) {
	rows := []searchable{{"prune lots", ""}, {"exploit the plot", ""}, {"plot it", "chart"}, {"save", "write keep"}}
	for query, want := range map[string][]int{
		"plot": {2, 1}, "it PLOT": {2, 1}, "sv": {3}, "zz": nil, "": {0, 1, 2, 3}, "the": {1},
		"charts": {2}, "writing": {3}, "chard": {2}, "how do I keep it?": {3}, "keep everything": {3}, "wrt": nil,
	} {
		if got := searchRows(query, rows); !slices.Equal(got, want) {
			t.Errorf("%q found %v", query, got)
		}
	}
}
