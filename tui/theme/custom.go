package theme

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"
)

// role ties the name that users write to a field of a Theme.
type role struct {
	name  string
	color *color.RGBA
}

func (t *Theme) roles() []role {
	return []role{
		{"background", &t.Background}, {"text", &t.Text}, {"muted", &t.Muted},
		{"border", &t.Border}, {"accent", &t.Accent}, {"warning", &t.Warning},
		{"survivor", &t.Survivor}, {"newborn", &t.Newborn}, {"dying", &t.Dying},
		{"grid", &t.Grid}, {"edge", &t.Edge}, {"cursor", &t.Cursor},
		{"selection", &t.Selection}, {"ghost", &t.Ghost}, {"chart", &t.Chart},
	}
}

// ColorNames lists the roles that [Theme.Set] accepts.
func ColorNames() []string {
	var names []string
	for _, role := range new(Theme).roles() {
		names = append(names, role.name)
	}
	return names
}

// Set gives one role, such as "newborn", a colour: "#rrggbb", "#rgb" or a CSS
// name such as "tomato". After an error the theme is as it was.
func (t *Theme) Set(name, colour string) error {
	for _, role := range t.roles() {
		if !strings.EqualFold(role.name, strings.TrimSpace(name)) {
			continue
		}
		parsed, ok := parseColor(colour)
		if !ok {
			return fmt.Errorf("%s: %q is not a colour: use #rrggbb, #rgb or a name such as tomato", role.name, colour)
		}
		*role.color = parsed
		return nil
	}
	return fmt.Errorf("nothing is coloured by %q: use one of %s", name, strings.Join(ColorNames(), ", "))
}

func parseColor(text string) (color.RGBA, bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	if named, ok := tcell.ColorNames[text]; ok { // a second table of names would slow every start
		return rgb(uint32(named.Hex())), true
	}
	// The # is optional because a shell may take it for a comment.
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	hex, err := strconv.ParseUint(digits, 16, 24)
	return rgb(uint32(hex)), err == nil && len(digits) == 6
}
