package panel

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"lifeline/engine/analysis"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/keys"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/screentest"
	"lifeline/tui/internal/viewport"
)

const diehard = "6bo$2o$bo3b3o!"

func TestEachPanelAlone(t *testing.T) {
	s := screentest.Session(t, diehard, 130)
	s.Author = "Un[red]known"
	s.Comments = []string{"It vanishes."}
	frame := screentest.Frame(s, runner.Request{Chart: runner.WholeRun(60), Bars: 36, Explain: true, Cursor: image.Pt(3, -4)})
	census := NewCensus("c")
	census.Tallies = slices.Repeat([]analysis.Tally{{Species: analysis.Species{Name: "block"}, Count: 1200}}, 12)
	for panel, texts := range map[Panel][]string{
		NewGeneration():    {"┌ Generation ─", "│ ╺┓ ╺━┓┏━┓ ", "│  ┃  ━┫┃ ┃ ", "│ ╺┻╸╺━┛┗━┛ ", "15/s │", "paused │"},
		NewPopulation(nil): {"┌ Population ─", "│ 0 ", "−2 │", "last 36", "0 to 30", "whole run", "peak 40", "40┤", " 0┤", "130 │"},
		NewVerdict():       {"┌ Verdict ─", "died out at 130"},
		NewExplanation():   {"┌ Cell 3,-4 ─", "0 neighbours", "stays dead"},
		NewPattern():       {"┌ Pattern ─", "Un[red]known", "It vanishes."},
		census:             {"┌ On the board ─", "│ block ", "1,200 │", "3 more kinds", "c │"},
	} {
		panel.SetRect(0, 0, 40, 12)
		panel.Show(frame, screentest.Palette(256))
		screentest.Shows(t, panel, texts...)
	}
}

func TestSideHoldsThePanelsThatFit(t *testing.T) {
	s := screentest.Session(t, diehard, 9)
	s.Author = "Unknown"
	frame := screentest.Frame(s, runner.Request{View: viewport.Viewport{Size: image.Pt(80, 40)}, Chart: runner.WholeRun(40), Bars: 26})
	for rows, panels := range map[int]int{12: 3, 23: 3, 30: 4, 49: 5} {
		side := NewSide("c", nil)
		side.Census.Tallies = []analysis.Tally{{Species: analysis.Species{Name: "block"}, Count: 1}}
		side.SetRect(0, 0, 30, rows)
		side.Show(frame, screentest.Palette(256))
		if text := screentest.Text(t, side); strings.Count(text, "┐") != panels || strings.Count(text, "┘") != panels || !strings.Contains(text, "last 10") {
			t.Errorf("want %d panels and a sparkline:\n%s", panels, text)
		}
	}
}

func TestTextThatDoesNotFitEndsInAnEllipsis(t *testing.T) {
	s := screentest.Session(t, diehard, 0)
	s.Comments = []string{"It vanishes after a hundred and thirty generations, which is long for seven cells."}
	for width := 10; width < 44; width++ {
		pattern := NewPattern()
		pattern.SetRect(0, 0, width, 4)
		pattern.Show(screentest.Frame(s, runner.Request{}), screentest.Palette(256))
		screentest.Shows(t, pattern, "…")
	}
}

func TestTheEndsOfAnAxisDiffer(t *testing.T) {
	frame := &runner.Frame{Generation: 5e18 + 100}
	frame.Populations.From, frame.Populations.To = 5e18, 5e18+100
	frame.Populations.Trough.Population = 166_666_700
	frame.Populations.Ceiling = 166_666_725
	population := NewPopulation(nil)
	population.SetRect(0, 0, 26, 16)
	population.Show(frame, screentest.Palette(256))
	screentest.Shows(t, population, " +25┤", "167M┤", " 5E ", "+100 │")
}

func TestHintsDropTheLeastUsefulAndGiveWayToProgress(t *testing.T) {
	hints := keys.Hints{Ranked: []keys.Hint{{Key: "n", Label: "step"}, {Key: "p", Label: "plot"}}, Always: []keys.Hint{{Key: "q", Label: "quit"}}}
	line := NewHints()
	line.SetRect(0, 0, 16, 1)
	line.Show(hints, nil, screentest.Palette(256))
	screentest.Shows(t, line, " n step  q quit")

	line.SetRect(0, 0, 80, 1)
	line.Show(hints, &job.Status{Label: "Going to 8,000", Elapsed: 100 * time.Second, Part: 0.25, Generations: 2000}, screentest.Palette(256))
	screentest.Shows(t, line, "Going to 8,000 █████░░░░░░░░░░░░░░░ 25% · 20/s · 5 min left  esc stop")
}
