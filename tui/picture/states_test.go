package picture

import (
	"bytes"
	"image"
	"image/color"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/tui/theme"
)

// rowOfStates returns a board that has each state of a rule, from 1, along its top row.
func rowOfStates(t *testing.T, text string) engine.State {
	t.Helper()
	rule, err := engine.ParseRule(text)
	if err != nil {
		t.Fatal(err)
	}
	grid := engine.Topology{Edges: engine.EdgesDead, Size: image.Pt(rule.States()+2, 4)}
	state := engine.State{Rule: rule, Topology: grid, Cells: new(engine.Cells)}
	for i := 1; i < rule.States(); i++ {
		state.Cells.SetState(grid.Rect().Min.Add(image.Pt(i, 0)), uint8(i))
	}
	return state
}

func TestStatesHaveGollysGradientInEveryFormat(t *testing.T) {
	for _, rule := range []string{"/2/3", "345/2/4", "/2/40", "/2/256"} {
		state := rowOfStates(t, rule)
		last := state.Rule.States() - 1
		check := func(img image.Image) {
			for i := 1; i <= last; i++ {
				got := colorAt(img, i, 0)
				if off := int(got.G) - 255*(i-1)/(last-1); got.R != 255 || got.B != 0 || off < -1 || off > 1 {
					t.Errorf("%s: state %d is %v in a %T", rule, i, got, img)
				}
			}
			if got := colorAt(img, 0, 0); got != theme.Default().Background {
				t.Errorf("%s: state 0 is %v", rule, got)
			}
		}
		still, _ := decodedImage(t, universe(t, state), Style{CellSize: 1})
		check(still)
		film, _ := animated(t, state, 2, Style{CellSize: 1})
		check(film.Image[0])

		var svg bytes.Buffer
		u := universe(t, state)
		if _, err := NewStrip(u, 0, Style{}, engine.Options{}).Write(&svg, SVG, "", u); err != nil ||
			!strings.Contains(svg.String(), `fill="#ff0000"`) || !strings.Contains(svg.String(), `fill="#fff`) {
			t.Errorf("%s: the strip lacks red or yellow: %v", rule, err)
		}
	}
}

func TestEveryStateShowsOnEveryTheme(t *testing.T) {
	grey := func(c color.Color) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }
	for _, name := range theme.Names() {
		colors, _ := theme.Named(name)
		for _, rule := range []string{"LifeHistory", "LifeSuper", "WireWorld", "345/2/4"} {
			state := rowOfStates(t, rule)
			img, _ := decodedImage(t, universe(t, state), Style{CellSize: 1, Theme: colors})
			seen := map[color.RGBA]bool{}
			for i := 1; i < state.Rule.States(); i++ {
				c := colorAt(img, i, 0)
				if gap := grey(c) - grey(colors.Background); max(gap, -gap) < 24 || seen[c] {
					t.Errorf("%s on the %s theme: state %d is %v", rule, name, i, c)
				}
				seen[c] = true
			}
		}
	}
}

func TestAgeGivesWayToStates(t *testing.T) {
	u := universe(t, rowOfStates(t, "/2/3"))
	img, notes := decodedImage(t, u, Style{CellSize: 1, CellColors: theme.Age, Past: NewPast(u, theme.Age, engine.Options{})})
	wantNotes(t, notes, "need a rule of two states")
	if got := colorAt(img, 2, 0); got != (color.RGBA{R: 255, G: 255, A: 255}) {
		t.Errorf("state 2 is %v", got)
	}
}
