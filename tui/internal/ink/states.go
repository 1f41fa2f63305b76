package ink

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"

	"lifeline/engine"
	"lifeline/tui/theme"
)

// ruleSchemes keeps the schemes of the latest rules, so that each has one identity.
var ruleSchemes = struct {
	sync.Mutex
	of map[engine.Rule]Scheme
}{of: map[engine.Rule]Scheme{}}

// For returns the scheme in which a rule is shown: that of its states if it has more than two, and otherwise s.
func (s Scheme) For(rule engine.Rule) Scheme {
	const mostKept = 32
	if rule.States() == 2 {
		return s
	}
	ruleSchemes.Lock()
	defer ruleSchemes.Unlock()
	scheme, known := ruleSchemes.of[rule]
	if known {
		return scheme
	}
	for tolerance := 0; scheme.table == nil || len(scheme.table.looks) > MaxLooks; tolerance++ {
		scheme.table = statesTable(rule, tolerance)
	}
	if len(ruleSchemes.of) == mostKept {
		clear(ruleSchemes.of)
	}
	ruleSchemes.of[rule] = scheme
	return scheme
}

// States returns how many states the scheme tells apart, with state 0, or 0 if it is not a rule's.
func (s Scheme) States() int {
	if s.table == nil {
		return 0
	}
	return len(s.table.states)
}

// OfState returns the ink of a state, or Blank if the scheme has none for it.
func (s Scheme) OfState(state uint8) Ink {
	if int(state) >= s.States() {
		return Blank
	}
	return s.table.states[state]
}

// statesTable gives each state a look. A byte has too few inks for 255 of them,
// so a late state shares that of another whose colour differs by less than a tolerance in every channel.
func statesTable(rule engine.Rule, tolerance int) *lookTable {
	const firstLate = 192
	table := &lookTable{states: make([]Ink, rule.States())}
	var colors []color.RGBA
	for i := 1; i < rule.States(); i++ {
		state := uint8(i)
		own := rule.StateColor(state)
		look := slices.IndexFunc(colors, func(c color.RGBA) bool { return difference(c, own) < tolerance })
		if look < 0 || i < firstLate {
			look = len(colors)
			colors = append(colors, own)
			table.looks = append(table.looks, lookOf(rule, state))
		}
		table.states[state] = FirstLook + Ink(look)
	}
	return table
}

func difference(a, b color.RGBA) int {
	return int(max(max(a.R, b.R)-min(a.R, b.R), max(a.G, b.G)-min(a.G, b.G), max(a.B, b.B)-min(a.B, b.B)))
}

func lookOf(rule engine.Rule, state uint8) Look {
	dead := rule.HasMarks() && state%2 == 0
	return Look{
		Name:  strings.TrimSpace(fmt.Sprint(state, " ", StateName(rule, state))),
		Shape: shapeOf(rule, state),
		Dead:  dead,
		Color: func(t theme.Theme) color.RGBA {
			return fitColor(rule.StateColor(state), rule.StateColor(0), t.Background, dead)
		},
	}
}

// StateName returns what a rule calls a state, as a short line of plain text, or "".
func StateName(rule engine.Rule, state uint8) string {
	const longest = 40
	name := []rune(strings.Join(strings.FieldsFunc(rule.StateName(state), func(r rune) bool {
		return r == ' ' || !unicode.IsPrint(r)
	}), " "))
	if len(name) > longest {
		return string(name[:longest-1]) + "…"
	}
	return string(name)
}

// shapeOf avoids the characters of the cursor, the selection and the grid. Late states show their number, in hexadecimal.
func shapeOf(rule engine.Rule, state uint8) string {
	signs := "o=*~^&$" // from state 2
	if rule.HasMarks() {
		signs = ".O-&="
	}
	switch i := int(state) - 2; {
	case i < 0:
		return Solid
	case i < len(signs):
		return strings.Repeat(signs[i:i+1], 2)
	}
	return fmt.Sprintf("%02x", state)
}

// fitColor moves a colour from the background that it was chosen for to another. From a
// dark one to a light one, or back, it keeps its hue and its lightness is turned over,
// so what stood out still does. It is then moved from the background to a least contrast
// ratio, which is low for a dead cell, as live ones have to show on a trail.
func fitColor(c, from, to color.RGBA, dead bool) color.RGBA {
	const middleGrey, steps, faint = 0.18, 32, 1.7
	light := luminance(to) > middleGrey
	contrast := 2.0
	if dead {
		contrast = faint
	} else if light {
		contrast = 3
	}
	if light != (luminance(from) > middleGrey) {
		isTrail := dead && contrastRatio(c, from) < faint
		lift := 0xff - max(c.R, c.G, c.B) - min(c.R, c.G, c.B) // modulo 256, and no sum leaves a channel's range
		c = color.RGBA{R: c.R + lift, G: c.G + lift, B: c.B + lift}
		if isTrail {
			c = Blend(c, to, 0.45)
		}
	}
	away := color.RGBA{R: 0xff, G: 0xff, B: 0xff}
	if light {
		away = color.RGBA{}
	}
	fitted := Blend(c, away, 0)
	for step := 1; step <= steps && contrastRatio(fitted, to) < contrast; step++ {
		fitted = Blend(c, away, float64(step)/steps)
	}
	return fitted
}

// luminance and contrastRatio are as WCAG defines them, but for the foot of the sRGB curve.
func luminance(c color.RGBA) float64 {
	linear := func(value uint8) float64 { return math.Pow((float64(value)/0xff+0.055)/1.055, 2.4) }
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func contrastRatio(a, b color.RGBA) float64 {
	x, y := luminance(a), luminance(b)
	return (max(x, y) + 0.05) / (min(x, y) + 0.05)
}
