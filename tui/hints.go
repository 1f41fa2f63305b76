package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/editor"
)

// A hint is a key and what it does now.
type hint struct{ key, label string }

func (h hint) width() int { return display.Width(h.key) + len(h.label) + 3 }

// hints returns the keys that matter now, the most useful first, and those
// that are to stay however narrow the screen is.
func (a *app) hints() (hints, last []hint) {
	if d := a.topDialog(); d != nil {
		return dialogHints(d)
	}
	var names string
	switch {
	case a.tools.Mode == editor.PenDown:
		return a.hintsFor("move=draw, pen=lift the pen, toggle, undo, run"), a.hintsFor("help, quit")
	case a.tools.Mode == editor.Selecting:
		names = "copy, cut, clear, lift=move, right+left=turn, mirror+flip, fill, move=resize"
		return a.hintsFor(names), a.hintsFor("cancel=done, help")
	case a.tools.Mode == editor.Holding:
		return a.hintsFor("move, enter=stamp, right+left=turn, mirror+flip, undo, run"), a.hintsFor("cancel=done, help")
	case a.tools.Mode == editor.Moving:
		return a.hintsFor("move, enter=drop, right+left=turn, mirror+flip"), a.hintsFor("cancel, help")
	case a.explain:
		names = "move, step, back, toggle, explain=done, run"
	case a.frame.Running:
		names = "zoom in+zoom out=zoom, plot, library, new, soup, fit, follow"
		if !a.frame.Topology.Bounded() { // the pattern will soon outgrow the view
			names = "fit, follow, plot, library, zoom in+zoom out=zoom, new, soup"
		}
		names = "run, faster+slower=speed, " + names + ", back, census, explain, settings, open, save"
	case a.frame.Unsaved || a.frame.Population == 0:
		names = "run, toggle, pen, library, undo, save, step, move, select, paste, back, zoom in+zoom out=zoom, fit, explain, settings"
	default:
		names = "run, step, back, toggle, plot, library, fit, zoom in+zoom out=zoom, go to, restart, pen, select, explain, identify, census, open, save"
	}
	hints = a.hintsFor(names)
	if i := slices.Index(hints, a.hintsFor("fit")[0]); i > 2 && a.cellsOutOfView() {
		fit := hints[i]
		hints = slices.Insert(slices.Delete(hints, i, i+1), 2, fit)
	}
	return hints, a.hintsFor("help, quit")
}

// hintsFor looks up actions by name. "a+b" joins two in one hint, and "=label"
// replaces the name.
func (a *app) hintsFor(names string) (hints []hint) {
	for item := range strings.SplitSeq(names, ", ") {
		joined, label, _ := strings.Cut(item, "=")
		var keys []string
		for name := range strings.SplitSeq(joined, "+") {
			action := a.actions[slices.IndexFunc(a.actions, func(action action) bool { return action.name == name })]
			key := strings.Fields(action.keys)[0]
			if action.toward != nil {
				key = "arrows"
			}
			if name == "run" && a.frame.Running {
				label = "pause"
			}
			keys, label = append(keys, key), cmp.Or(label, name)
		}
		hints = append(hints, hint{strings.Join(keys, "/"), label})
	}
	return hints
}

func (a *app) drawHints(c display.Canvas) {
	c.Fill(" ", a.palette.Text)
	if a.job.slow() {
		a.drawProgress(c.Inset(1, 0))
		return
	}
	hints, last := a.hints()
	room := c.Area.Dx() + 1
	fitting := func(hints []hint) []hint {
		for i, h := range hints {
			if h.width() > room {
				return hints[:i]
			}
			room -= h.width()
		}
		return hints
	}
	last = fitting(last)
	a.drawHintList(c, c.Area.Min.X+1, slices.Concat(fitting(hints), last))
}

func (a *app) drawHintList(c display.Canvas, x int, hints []hint) {
	for _, h := range hints {
		x = c.Text(x, c.Area.Min.Y, h.key, a.palette.Title)
		x = c.Text(x+1, c.Area.Min.Y, h.label, a.palette.Muted) + 2
	}
}

func (a *app) drawProgress(c display.Canvas) {
	const barWidth = 20
	elapsed := time.Since(a.job.started)
	text := fmt.Sprintf("%s… %c", cmp.Or(a.job.label, "Working"), `|/-\`[elapsed/progressTick%4])
	if done := int(a.job.permille.Load()); done > 0 {
		filled := done * barWidth / 1000
		text = fmt.Sprintf("%s %s%s %d%%", a.job.label, strings.Repeat("█", filled), strings.Repeat("░", barWidth-filled), done/10)
	}
	x := c.Area.Min.X + c.Line(0, text, a.palette.Text)
	if a.job.label != "" {
		c.Text(c.Text(x+2, c.Area.Min.Y, "esc", a.palette.Title), c.Area.Min.Y, " stop", a.palette.Muted)
	}
}
