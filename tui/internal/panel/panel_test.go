package panel

import (
	"image"
	"strings"
	"testing"
	"time"

	"lifeline/tui/internal/job"
	"lifeline/tui/internal/keys"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/screentest"
)

const diehard = "6bo$2o$bo3b3o!"

func TestEachPanelAlone(t *testing.T) {
	s := screentest.Session(t, diehard, 130)
	s.Name, s.Author, s.Comments = "Die[red]hard", "Unknown", []string{"It vanishes."}
	frame := screentest.Frame(s, runner.Request{Chart: runner.WholeRun(30), RecentColumns: 30, Explain: true, Cursor: image.Pt(3, -4)})
	whole, recent := NewPopulation(nil), NewPopulation(nil)
	whole.Switch, recent.Recent = "z", true
	for panel, texts := range map[Panel][]string{
		NewGeneration():  {"┌ Generation ─", "│ 130 ", "paused · 15/s"},
		whole:            {"┌ Population ─", "│ 0 ", "peak 40 at 94", "40┤", " 0┤", "whole run", "z recent"},
		recent:           {"┌ Recent past ─", " 30 ", " 130 "},
		NewVerdict():     {"┌ Verdict ─", "died out at 130"},
		NewExplanation(): {"┌ Cell 3,-4 ─", "0 neighbours", "stays dead"},
		NewPattern():     {"┌ Pattern ─", "Die[red]hard", "Unknown", "B3/S23, infinite", "It vanishes."},
	} {
		panel.SetRect(0, 0, 40, 12)
		panel.Show(frame, screentest.Palette(256))
		screentest.Shows(t, panel, texts...)
	}
}

func TestSideHoldsThePanelsThatFit(t *testing.T) {
	frame := screentest.Frame(screentest.Session(t, diehard, 9), runner.Request{Chart: runner.WholeRun(30), RecentColumns: 30})
	for rows, panels := range map[int]int{12: 3, 23: 3, 30: 4, 49: 5} {
		side := NewSide("z", nil)
		side.SetRect(0, 0, 30, rows)
		side.Show(frame, screentest.Palette(256))
		if text := screentest.Text(t, side); strings.Count(text, "┐") != panels {
			t.Errorf("want %d panels:\n%s", panels, text)
		}
	}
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
