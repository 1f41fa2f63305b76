package tui

import (
	"cmp"
	"errors"
	"slices"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/theme"
)

// looks holds the theme, what colours tell, and whether the panels show.
type looks struct {
	*desk
	theme   theme.Theme
	palette *paint.Palette
	colors  theme.CellColors
	panels  bool

	followsTerminal bool // no theme has been chosen, so the terminal's background decides

	awaitsPixels bool // the user has asked for them, and the terminal has yet to answer
	toldSlow     bool
	toldBlocked  bool // that a multiplexer is in the way of the protocol that was named
}

func newLooks(d *desk) *looks {
	l := &looks{desk: d, panels: true, colors: d.options.CellColors}
	l.setTheme(cmp.Or(d.options.Theme, theme.Default()))
	l.followsTerminal = d.options.Theme == theme.Theme{}
	if l.followsTerminal {
		d.screen.AskForBackground()
	}
	d.screen.UseGraphics(d.options.Graphics)
	return l
}

func (l *looks) setTheme(t theme.Theme) {
	l.theme, l.palette = t, paint.NewPalette(t, l.screen.Colors(), l.screen.Charset())
}

func (l *looks) nextTheme() {
	names := theme.Names()
	name := names[(slices.Index(names, l.theme.Name)+1)%len(names)]
	l.followsTerminal = false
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

func (l *looks) nextCellColors() {
	l.colors = (l.colors + 1) % theme.CellColors(len(theme.CellColorNames()))
	l.notice.Say("Cell colours: " + l.colors.String())
	l.checkColors()
}

// showsColors reports whether the terminal has the shades that the cell colours need.
func (l *looks) showsColors() bool {
	return l.colors == theme.Newborn || l.colors == theme.Plain || l.palette.Blends || l.board.View.InPixels()
}

func (l *looks) checkColors() {
	if !l.showsColors() {
		l.notice.Warn("Colours by " + l.colors.String() + " need a terminal with 256. Exported pictures have them.")
	}
}

// wants says what colours frames should have.
func (l *looks) wants(request *runner.Request) {
	request.Colors = l.colors
	if !l.showsColors() {
		request.Colors = theme.Plain
	}
}

func (l *looks) switchGraphics() {
	hadPixels := l.board.View.InPixels()
	l.screen.SwitchGraphics()
	if hadPixels {
		l.notice.Say("Text. Z goes back to pixels.")
	}
	l.awaitsPixels = !hadPixels
	l.report(l.frame)
}

// report follows the terminal's answers, and says why the board cannot look as it was asked to.
func (l *looks) report(before *runner.Frame) {
	if l.followsTerminal && l.screen.LightBackground() {
		l.followsTerminal = false
		l.setTheme(l.themeNamed("light"))
	}
	if l.frame.ColorErr != nil && before.ColorErr == nil {
		l.notice.Fail(l.frame.ColorErr)
	}
	switch err := l.screen.GraphicsErr(); {
	case errors.Is(err, display.ErrSlowLink) && !l.toldSlow:
		l.toldSlow = true
		l.notice.Say("Drawing in text, as " + err.Error() + ". Z insists on them.")
	case err != nil && l.awaitsPixels, errors.Is(err, display.ErrMultiplexer) && !l.toldBlocked:
		l.awaitsPixels, l.toldBlocked = false, true
		l.notice.Say("No pixels: " + err.Error() + ".")
	case l.board.View.InPixels():
		l.awaitsPixels = false
	}
}
