package tui

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/widget"
)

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
