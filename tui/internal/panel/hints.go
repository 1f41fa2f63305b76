package panel

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/engine"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/keys"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/ticks"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// ProgressTick is how often slow work is to be shown again.
const ProgressTick = 100 * time.Millisecond

// More hints than this are not read. The help and the palette have the rest.
const mostHints = 9

// Hints is the bottom line: the keys that matter now, or the progress of slow work.
type Hints struct {
	*tview.Box
	palette  *paint.Palette
	hints    keys.Hints
	progress *job.Status
}

// NewHints returns the line.
func NewHints() *Hints { return &Hints{Box: unfocusable(tview.NewBox())} }

// Show gives the line what to draw: the progress, unless that is nil.
func (h *Hints) Show(hints keys.Hints, progress *job.Status, p *paint.Palette) {
	h.hints = hints
	h.progress = progress
	h.palette = p
}

// Draw draws as many hints as fit.
func (h *Hints) Draw(screen tcell.Screen) {
	c := widget.Canvas(screen, widget.Area(h))
	c.Fill(" ", h.palette.Text)
	c = c.Columns(1, c.Area.Dx())
	hints := h.hints
	if status := h.progress; status != nil {
		hints = (keys.Hints{})
		if status.Stoppable() {
			hints.Always = []keys.Hint{{Key: "esc", Label: "stop"}}
		}
		room := c.Area.Dx() - len("  esc stop")
		c = c.Columns(c.Columns(0, room).Line(0, progressText(*status, room), h.palette.Text)+2, c.Area.Dx())
	}
	room, places := c.Area.Dx()+2, mostHints
	fitting := func(hints []keys.Hint) []keys.Hint {
		for i, hint := range hints {
			width := display.Width(hint.Key) + len(hint.Label) + 3
			if width > room || places == 0 {
				return hints[:i]
			}
			room -= width
			places--
		}
		return hints
	}
	always := fitting(hints.Always)
	x := c.Area.Min.X
	for _, hint := range slices.Concat(fitting(hints.Ranked), always) {
		x = c.Text(x, c.Area.Min.Y, hint.Key, h.palette.Title)
		x = c.Text(x+1, c.Area.Min.Y, hint.Label, h.palette.Muted) + 2
	}
}

// progressText says how far some work has come. In a narrow room the bar goes first, then the label.
func progressText(status job.Status, room int) string {
	const widestBar, narrowestBar = 20, 5
	label := cmp.Or(status.Label, "Working")
	if status.Part == 0 {
		text := fmt.Sprintf("%s… %c", label, `|/-\`[status.Elapsed/ProgressTick%4])
		if status.Waiting > 1 {
			text += " · " + engine.FormatCountOf(int64(status.Waiting), "key") + " waiting"
		}
		return text
	}
	figures := fmt.Sprintf("%d%%", int(100*status.Part))
	if status.Generations > 0 {
		figures += " · " + ticks.Brief(int64(min(float64(status.Generations)/status.Elapsed.Seconds(), 1e18))) + "/s"
	}
	if left := status.Left(); left > 0 {
		figures += " · " + words.Duration(left) + " left"
	}
	switch width := min(room-display.Width(label+figures)-2, widestBar); {
	case width >= narrowestBar:
		filled := int(status.Part * float64(width))
		return label + " " + strings.Repeat("█", filled) + strings.Repeat("░", width-filled) + " " + figures
	case width >= -1:
		return label + " " + figures
	}
	return figures
}
