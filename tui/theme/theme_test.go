package theme

import (
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

// onTerminal returns the palette entry that tcell picks for c.
func onTerminal(c color.RGBA, colors int) tcell.Color {
	palette := make([]tcell.Color, colors)
	for i := range palette {
		palette[i] = tcell.PaletteColor(i)
	}
	return tcell.FindColor(tcell.FromImageColor(c), palette).TrueColor()
}

func TestRolesStayDistinctOnSmallPalettes(t *testing.T) {
	sideBySide := []string{"background", "survivor", "newborn", "dying", "cursor", "selection", "ghost"}
	for _, theme := range builtIn() {
		for colors, theme := range map[int]Theme{256: theme, 16: theme.Basic(), 8: theme.Basic()} {
			taken := map[tcell.Color]string{}
			for _, role := range theme.roles() {
				shown := onTerminal(*role.color, colors)
				if taken[shown] == "background" {
					t.Errorf("%s in %d colours: %s is invisible", theme.Name, colors, role.name)
				}
				if !slices.Contains(sideBySide, role.name) {
					continue
				}
				if other, ok := taken[shown]; ok {
					t.Errorf("%s in %d colours: %s looks like %s", theme.Name, colors, role.name, other)
				}
				taken[shown] = role.name
			}
		}
	}
}

// contrast is the ratio that WCAG 2 defines.
func contrast(a, b color.RGBA) float64 {
	linear := func(v uint8) float64 {
		if v <= 10 {
			return float64(v) / 255 / 12.92
		}
		return math.Pow((float64(v)/255+0.055)/1.055, 2.4)
	}
	luminance := func(c color.RGBA) float64 {
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestTextIsReadable(t *testing.T) {
	for name, least := range map[string]float64{"dark": 4.5, "light": 4.5, "high-contrast": 7} {
		theme, err := Named(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, pair := range [][2]color.RGBA{
			{theme.Text, theme.Background}, {theme.Muted, theme.Background}, {theme.Accent, theme.Background},
			{theme.Warning, theme.Background}, {theme.Text, theme.Selection},
		} {
			if got := contrast(pair[0], pair[1]); got < least {
				t.Errorf("%s: %v on %v has contrast %.1f, want %.1f", name, pair[0], pair[1], got, least)
			}
		}
	}
}

func TestUnknownThemeListsTheKnownOnes(t *testing.T) {
	if _, err := Named("solar"); err == nil || !strings.Contains(err.Error(), "dark, light, high-contrast") {
		t.Errorf("got %v", err)
	}
}

func TestSet(t *testing.T) {
	for text, want := range map[string]uint32{"#ff6347": 0xff6347, "FF6347": 0xff6347, "Tomato": 0xff6347, "#1a2": 0x11aa22} {
		theme := Default()
		if err := theme.Set("Newborn", text); err != nil || theme.Newborn != rgb(want) {
			t.Errorf("%q gave %v, %v", text, theme.Newborn, err)
		}
	}
	for _, bad := range [][2]string{{"newborn", ""}, {"newborn", "#12345"}, {"newborn", "#+12345"}, {"newborn", "blurple"}, {"sky", "red"}} {
		theme := Default()
		if err := theme.Set(bad[0], bad[1]); err == nil || theme != Default() {
			t.Errorf("Set(%q, %q) = %v, theme %v", bad[0], bad[1], err, theme)
		}
	}
}

func FuzzSet(f *testing.F) {
	f.Add("grid", "#abc")
	f.Add("text", "navy")
	f.Fuzz(func(t *testing.T, name, colour string) {
		theme := Default()
		if err := theme.Set(name, colour); err != nil && theme != Default() {
			t.Errorf("a failed Set changed the theme")
		}
		for _, role := range theme.roles() {
			if role.color.A != 0xff {
				t.Errorf("%s is not opaque", role.name)
			}
		}
	})
}
