package tui

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
)

func (a *app) runOrPause() { a.inspect(func(s *runner.Session) { s.Running = !s.Running }, nil) }

func (a *app) enter() {
	if a.tools.InHand() {
		a.land()
	} else {
		a.runOrPause()
	}
}

func speeds() []int { return []int{1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 10_000} }

func (a *app) faster() {
	speed, all := runner.Unlimited, speeds()
	if i, _ := slices.BinarySearch(all, a.frame.Speed+1); i < len(all) && a.frame.Speed != runner.Unlimited {
		speed = all[i]
	}
	a.inspect(func(s *runner.Session) { s.Speed = speed }, nil)
}

func (a *app) slower() {
	all := speeds()
	i, _ := slices.BinarySearch(all, a.frame.Speed)
	if a.frame.Speed == runner.Unlimited {
		i = len(all)
	}
	a.inspect(func(s *runner.Session) { s.Speed = all[max(i-1, 0)] }, nil)
}

// atVerdictNames are in the order of [runner.AtVerdict].
func atVerdictNames() []string { return []string{"continue", "pause", "new soup"} }

func (a *app) cycleAtVerdict() {
	next := (a.frame.AtVerdict + 1) % runner.AtVerdict(len(atVerdictNames()))
	a.inspect(func(s *runner.Session) { s.AtVerdict = next }, func() { a.say("At a verdict: " + atVerdictNames()[next]) })
}

// seek pauses, and goes to the generation that where picks.
func (a *app) seek(label string, where func(*runner.Session) int64) {
	a.await(label, func(j *job, s *runner.Session) error {
		return s.Seek(j.ctx, max(where(s), s.Timeline().First()), j.progress)
	}, nil)
}

func (a *app) goTo(generation int64) {
	a.seek("Going to "+grouped(generation), func(*runner.Session) int64 { return generation })
}

func (a *app) stepBy(generations int64) {
	if generations < 0 && !a.frame.Running && a.frame.Generation == a.frame.First {
		a.say("This is the start of the run.")
		return
	}
	a.seek("Stepping", func(s *runner.Session) int64 { return s.Universe().Generation() + generations })
}

func (a *app) restart() { a.goTo(a.frame.First) }

func (a *app) goToLatest() {
	a.seek("Going to the latest", func(s *runner.Session) int64 { return s.Timeline().Last() })
}

// generationPrompt asks where to go.
type generationPrompt struct {
	*widget.Field
	app *app
}

func (a *app) askGeneration() { a.open(&generationPrompt{widget.NewField("", ""), a}) }

func (*generationPrompt) title() string { return "Go to generation" }

func (*generationPrompt) size(image.Point) image.Point { return image.Pt(46, 4) }

func (d *generationPrompt) draw(c display.Canvas) {
	a := d.app
	d.Draw(a.screen, c, a.palette, true)
	c.Line(2, "The run so far: "+grouped(a.frame.First)+" to "+grouped(a.frame.Last)+".", a.palette.Muted)
	c.Line(3, "Later ones work too, as do +100, -5 and 2M.", a.palette.Muted)
}

func (d *generationPrompt) bindings() []binding {
	return []binding{{keys: "enter", label: "go", do: func() {
		generation, err := parseGeneration(d.Text(), d.app.frame.Generation)
		if err == nil && generation < d.app.frame.First {
			err = fmt.Errorf("the run starts at generation %s", grouped(d.app.frame.First))
		}
		if err != nil {
			d.app.fail(err)
			return
		}
		d.app.close(d)
		d.app.goTo(generation)
	}}}
}

// parseGeneration reads a whole number such as "1,204", "1e6" or "2.5k". With a
// sign, it counts from the present.
func parseGeneration(text string, present int64) (int64, error) {
	const farthest = 1 << 53
	number := strings.NewReplacer(",", "", "_", "", " ", "").Replace(strings.ToLower(text))
	for suffix, exponent := range map[string]string{"k": "e3", "m": "e6", "g": "e9"} {
		if stem, ok := strings.CutSuffix(number, suffix); ok {
			number = stem + exponent
		}
	}
	value, err := strconv.ParseFloat(number, 64)
	if inRange := value >= -farthest && value <= farthest; err != nil || !inRange || value != float64(int64(value)) {
		return 0, fmt.Errorf("%q is not a generation: try 1200, +100 or 2M", text)
	}
	if number[0] == '+' || number[0] == '-' {
		return present + int64(value), nil
	}
	return int64(value), nil
}
