package tui

import (
	"cmp"
	"slices"

	"lifeline/tui/internal/paint"
	"lifeline/tui/theme"
)

// looks holds the theme, and whether the panels show.
type looks struct {
	*desk
	theme   theme.Theme
	palette *paint.Palette
	panels  bool
}

func newLooks(d *desk) *looks {
	l := &looks{desk: d, panels: true}
	l.setTheme(cmp.Or(d.options.Theme, theme.Default()))
	return l
}

func (l *looks) setTheme(t theme.Theme) {
	l.theme, l.palette = t, paint.NewPalette(t, l.screen.Colors(), l.screen.Charset())
}

func (l *looks) nextTheme() {
	names := theme.Names()
	name := names[(slices.Index(names, l.theme.Name)+1)%len(names)]
	l.setTheme(l.themeNamed(name))
	l.notice.Say("Theme: " + name)
}

// themeNamed returns a built-in theme, with the user's colours if they were given for it.
func (l *looks) themeNamed(name string) theme.Theme {
	if named, err := theme.Named(name); err == nil && name != l.options.Theme.Name {
		return named
	}
	return l.options.Theme
}
