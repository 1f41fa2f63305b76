// Package progress draws a one-line progress bar with the rate and the time
// left. The usual libraries import net, which would link the executable to libc.
package progress

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"lifeline/cmd/lifeline/internal/interrupt"
	"lifeline/cmd/lifeline/internal/output"
	"lifeline/engine"
	"lifeline/tui/pace"
)

const (
	firstDrawDelay = 400 * time.Millisecond // shorter jobs show no bar
	redrawPeriod   = 100 * time.Millisecond
	rateWindow     = 3 * time.Second // over which the rate is averaged: a run's pace changes as it grows or settles

	defaultWidth, minBar, maxBar = 80, 8, 30
)

// A Terminal is where bars are drawn. A nil Terminal draws nothing.
type Terminal struct {
	out         io.Writer
	width       func() int
	now         func() time.Time
	full, empty string
}

// On returns the Terminal that file is, or nil if it is none.
func On(file *os.File, ascii bool) *Terminal {
	if !output.IsTerminal(file) {
		return nil
	}
	t := &Terminal{out: &interrupt.Writer{To: file}, now: time.Now, full: "█", empty: "░"}
	locale := strings.ToUpper(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG")))
	if ascii || !strings.Contains(locale, "UTF") {
		t.full, t.empty = "#", "."
	}
	t.width = func() int {
		width, _, _ := term.GetSize(int(file.Fd()))
		return cmp.Or(max(width, 0), defaultWidth)
	}
	return t
}

// A Bar follows one job. A nil Bar does nothing.
type Bar struct {
	*Terminal
	unit  string
	total uint64
	began time.Time

	shown   int // columns that the next draw must cover; 0 until the first
	done    uint64
	updated time.Time
	rate    float64 // units a second
	meter   pace.Meter
}

// Start begins a job of so many units. Those of "gen" follow from each other, so
// that their rate says little of a distant end; any others are alike, as soups are.
func (t *Terminal) Start(total uint64, unit string) *Bar {
	if t == nil {
		return nil
	}
	now := t.now()
	return &Bar{Terminal: t, unit: unit, total: total, began: now, updated: now, meter: pace.Meter{Independent: unit != "gen"}}
}

// Update says how many units are done. It is cheap enough to call at any rate.
func (b *Bar) Update(done uint64) {
	if b == nil {
		return
	}
	now := b.now()
	elapsed := now.Sub(b.updated)
	if elapsed < redrawPeriod || b.shown == 0 && elapsed < firstDrawDelay {
		return
	}
	weight := 1.0
	if b.shown > 0 {
		weight = min(1, float64(elapsed)/float64(rateWindow))
	}
	b.rate += weight * (float64(done-b.done)/elapsed.Seconds() - b.rate)
	b.done, b.updated = done, now
	b.meter.Observe(now.Sub(b.began), b.part())

	line := []rune(b.line(b.width() - 1))
	b.draw(string(line[:min(len(line), b.width()-1)]))
}

// Finish wipes the bar from the screen.
func (b *Bar) Finish() {
	if b != nil && b.shown > 0 {
		b.shown += len("^C") // which the terminal may have echoed
		b.draw("")
		_, _ = io.WriteString(b.out, "\r")
	}
}

// draw overwrites with spaces, which every terminal knows.
func (b *Bar) draw(line string) {
	b.shown = min(max(b.shown, len([]rune(line))), b.width()-1)
	_, _ = fmt.Fprintf(b.out, "\r%-*s", b.shown, line)
}

// part returns the share of the job that is done, from 0 to 1.
func (b *Bar) part() float64 { return min(1, float64(b.done)/float64(max(b.total, 1))) }

func (b *Bar) line(width int) string {
	part := b.part()
	left := "time left unknown"
	if seconds := b.meter.Left(b.updated.Sub(b.began), part); seconds > 0 || part == 1 {
		left = timeText(seconds) + " left"
	}
	figures := fmt.Sprintf("%3d%%  %s %s  %s/s  %s", int(100*part), engine.FormatCount(int64(b.done)), b.unit, rateText(b.rate), left)
	const usualFigures = 56 // room for them, so that the bar keeps its length
	length := min(maxBar, width-max(usualFigures, len(figures)+1))
	if length < minBar {
		return figures
	}
	full := int(part * float64(length))
	return strings.Repeat(b.full, full) + strings.Repeat(b.empty, length-full) + " " + figures
}

func rateText(rate float64) string {
	if rate < 10 {
		return fmt.Sprintf("%.1f", rate)
	}
	return engine.FormatCount(int64(rate + 0.5))
}

func timeText(seconds float64) string {
	const minute, hour, day, year = 60, 3600, 86400, 365 * 86400
	switch whole := int64(min(seconds, year) + 0.5); {
	case whole >= year, whole < 0:
		return "over a year"
	case whole >= day:
		return fmt.Sprintf("%dd %dh", whole/day, whole%day/hour)
	case whole >= hour:
		return fmt.Sprintf("%dh %02dm", whole/hour, whole%hour/minute)
	case whole >= minute:
		return fmt.Sprintf("%dm %02ds", whole/minute, whole%minute)
	default:
		return fmt.Sprintf("%ds", whole)
	}
}
