package tui

import (
	"cmp"
	"errors"
	"slices"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/term"
	"lifeline/tui/internal/widget"
	"lifeline/tui/theme"
)

// appearance holds the theme, what colours tell, and whether the panels show.
type appearance struct {
	screen   *display.Screen
	notice   *widget.Notice
	inPixels func() bool // reports whether the board is drawn so
	startup  theme.Theme // the one that was asked for, with the user's colours

	theme   theme.Theme
	palette *paint.Palette
	colors  theme.CellColors
	panels  bool

	followsTerminal bool // no theme has been chosen, so the terminal's background decides

	awaitsPixels bool // the user has asked for them, and the terminal has yet to answer
	toldSlow     bool // that the link is too slow for them
	toldBlocked  bool // that a multiplexer is in the way of the protocol that was named
}

func newAppearance(screen *display.Screen, notice *widget.Notice, options Options, inPixels func() bool) *appearance {
	c := &appearance{
		screen:          screen,
		notice:          notice,
		inPixels:        inPixels,
		startup:         options.Theme,
		colors:          options.CellColors,
		panels:          true,
		followsTerminal: options.Theme == theme.Theme{},
	}
	c.setTheme(cmp.Or(options.Theme, theme.Default()))
	if c.followsTerminal {
		screen.AskForBackground()
	}
	screen.UseGraphics(options.Graphics)
	return c
}

func (c *appearance) togglePanels() { c.panels = !c.panels }

func (c *appearance) setTheme(t theme.Theme) {
	c.theme = t
	c.palette = paint.NewPalette(t, c.screen.Colors(), c.screen.Charset())
}

func (c *appearance) nextTheme() {
	names := theme.Names()
	name := names[(slices.Index(names, c.theme.Name)+1)%len(names)]
	c.followsTerminal = false
	c.setTheme(c.themeNamed(name))
	c.notice.Say("Theme: " + name)
}

// themeNamed returns a built-in theme, with the user's colours if they were given for it.
func (c *appearance) themeNamed(name string) theme.Theme {
	if named, err := theme.Named(name); err == nil && name != c.startup.Name {
		return named
	}
	return c.startup
}

func (c *appearance) nextCellColors() {
	c.colors = (c.colors + 1) % theme.CellColors(len(theme.CellColorNames()))
	c.notice.Say("Cell colours: " + c.colors.String())
	c.warnIfColorsMissing()
}

// showsColors reports whether the terminal has the shades that the cell colours need.
func (c *appearance) showsColors() bool {
	return c.colors == theme.Newborn || c.colors == theme.Plain || c.palette.Blends || c.inPixels()
}

func (c *appearance) warnIfColorsMissing() {
	if !c.showsColors() {
		c.notice.Warn("Colours by " + c.colors.String() + " need a terminal with 256. Exported pictures have them.")
	}
}

// fillRequest says what colours frames should have.
func (c *appearance) fillRequest(request *runner.Request) {
	request.Colors = c.colors
	if !c.showsColors() {
		request.Colors = theme.Plain
	}
}

func (c *appearance) switchGraphics() {
	hadPixels := c.inPixels()
	c.screen.SwitchGraphics()
	if hadPixels {
		c.notice.Say("Text. Z goes back to pixels.")
	}
	c.awaitsPixels = !hadPixels
	c.reportGraphics()
}

// update follows a new frame and the terminal's answers, and says why the board cannot look as it was asked to.
func (c *appearance) update(before, frame *runner.Frame) {
	if c.followsTerminal && c.screen.LightBackground() {
		c.followsTerminal = false
		c.setTheme(c.themeNamed("light"))
	}
	if frame.ColorErr != nil && before.ColorErr == nil {
		c.notice.Fail(frame.ColorErr)
	}
	c.reportGraphics()
}

// reportGraphics says, once, why there are no pixels.
func (c *appearance) reportGraphics() {
	switch err := c.screen.GraphicsErr(); {
	case errors.Is(err, term.ErrSlowLink) && !c.toldSlow:
		c.toldSlow = true
		c.notice.Say("Drawing in text, as " + err.Error() + ". Z insists on them.")
	case err != nil && c.awaitsPixels, errors.Is(err, term.ErrMultiplexer) && !c.toldBlocked:
		c.awaitsPixels, c.toldBlocked = false, true
		c.notice.Say("No pixels: " + err.Error() + ".")
	case c.inPixels():
		c.awaitsPixels = false
	}
}
