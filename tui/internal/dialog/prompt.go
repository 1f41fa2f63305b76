package dialog

import (
	"fmt"
	"image"
	"math"
	"strings"
	"time"

	"github.com/rivo/tview"

	"lifeline/engine"
	"lifeline/patterns/setup"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
)

// A prompt asks for one value.
type prompt struct {
	*tview.Flex
	stack   *Stack
	heading string
	verb    string
	explain func(*runner.Frame) string
	accept  func(text string, frame *runner.Frame) error

	field *widget.Field
	help  *tview.TextView
	frame *runner.Frame
}

func (d *prompt) open() {
	p := d.stack.Palette
	d.field = widget.NewField(p, "", "", "")
	d.help = widget.NewText(p.Muted)
	d.Flex = rows().AddItem(d.field, 1, 0, true).AddItem(d.help, 0, 1, false)
	d.stack.open(d, typing)
}

func (d *prompt) title() string             { return d.heading }
func (*prompt) fit(image.Point) image.Point { return image.Pt(46, 4) }

func (d *prompt) update(frame *runner.Frame) time.Duration {
	d.frame = frame
	d.help.SetText("\n" + d.explain(frame))
	return 0
}

func (d *prompt) bindings() []Binding {
	return []Binding{{Keys: "enter", Label: d.verb, Do: func() {
		if err := d.accept(d.field.Text(), d.frame); err != nil {
			d.stack.Notice.Fail(err)
			return
		}
		d.stack.close(d)
	}}}
}

// GoTo asks for a generation of the run, or a later one.
func GoTo(s *Stack, goTo func(generation int64)) {
	(&prompt{
		stack: s, heading: "Go to generation", verb: "go",
		explain: func(frame *runner.Frame) string {
			return "The run so far: " + engine.FormatCount(frame.First) + " to " + engine.FormatCount(frame.Last) +
				".\nLater ones work too, as do +100, -5 and 2^20."
		},
		accept: func(text string, frame *runner.Frame) error {
			generation, err := parseGeneration(text, frame.Generation)
			if err == nil && generation < frame.First {
				err = fmt.Errorf("the run starts at generation %s", engine.FormatCount(frame.First))
			}
			if err == nil {
				goTo(generation)
			}
			return err
		},
	}).open()
}

// Stride asks how many generations a step by hand is to take.
func Stride(s *Stack, set func(generations int64)) {
	(&prompt{
		stack: s, heading: "Size of a step", verb: "set",
		explain: func(frame *runner.Frame) string {
			return "Now " + engine.FormatCountOf(frame.Stride, "generation") + ".\nAny number works, such as 30, 1M or 2^20."
		},
		accept: func(text string, _ *runner.Frame) error {
			generations, err := setup.ParseWhole[int64](strings.TrimSpace(text), 1, engine.MaxGeneration)
			if err == nil {
				set(generations)
			}
			return err
		},
	}).open()
}

// Words asks for words to write in cells. It stays open while write fails.
func Words(s *Stack, write func(text string) error) {
	(&prompt{
		stack: s, heading: "Words to stamp", verb: "take in hand",
		explain: func(*runner.Frame) string { return `Letters, digits and signs; \n starts a line.` },
		accept:  func(text string, _ *runner.Frame) error { return write(text) },
	}).open()
}

// parseGeneration reads a whole number. With a sign, it counts from the present.
func parseGeneration(text string, present int64) (int64, error) {
	digits, back := strings.CutPrefix(strings.ReplaceAll(text, " ", ""), "-")
	forward := false
	if !back {
		digits, forward = strings.CutPrefix(digits, "+")
	}
	count, err := setup.ParseWhole[uint64](digits, 0, math.MaxUint64)
	switch n := int64(count); {
	case err != nil || strings.IndexAny(digits, "+-") == 0:
		return 0, fmt.Errorf("%q is not a generation: try 1200, +100 or 2M, up to 2^63-1", text)
	case count > engine.MaxGeneration || forward && n > engine.GenerationsLeft(present):
		return 0, fmt.Errorf("%q passes the generation limit of 2^63-1", text)
	case back:
		return present - n, nil
	case forward:
		return present + n, nil
	default:
		return n, nil
	}
}
