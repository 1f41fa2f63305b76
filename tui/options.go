package tui

import (
	"context"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/patterns/setup"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/runner"
	"lifeline/tui/theme"
)

// The pace of the simulator, unless [Options] says otherwise.
const (
	DefaultSpeed = 15 // generations a second
	DefaultFPS   = 60 // frames a second, at most
)

// Unlimited is the [Options.Speed] that runs as fast as the machine can.
const Unlimited = -1

// AtVerdict says what the simulator does once it has proved what a run becomes.
type AtVerdict runner.AtVerdict // an alias would change the released type

// The choices.
const (
	KeepRunning = AtVerdict(runner.KeepRunning)
	Pause       = AtVerdict(runner.Pause)
	NewSoup     = AtVerdict(runner.NewSoup) // like a screensaver
)

// reading returns how the simulator reads every pattern: with its marks, and with the rule files that the settings lead to.
func (o Options) reading() patterns.ReadOptions {
	return patterns.ReadOptions{MaxMemory: o.Engine.MaxMemory, Marks: true, Rules: o.Settings.Rules}
}

// A Source is a pattern that may take a while to read. The simulator shows the
// progress, and lets the user stop it.
type Source interface {
	Read(context.Context, patterns.ReadOptions) (*patterns.Pattern, error)
}

// Graphics says how the board and the plot are drawn.
type Graphics = display.Graphics

// The choices. A named protocol is used without asking the terminal, but a multiplexer must claim it.
const (
	AutoGraphics  = display.Auto // in pixels, if the terminal is known to draw them rightly
	KittyGraphics = display.Kitty
	SixelGraphics = display.Sixel
	TextGraphics  = display.Text
)

// Options say what the simulator opens and how it looks. The zero Options run
// a random soup that fills the view.
type Options struct {
	Pattern *patterns.Pattern // nil for a soup
	Source  Source            // in place of Pattern

	// Path is that of the file that Pattern came from, if any: the save dialog offers it.
	// If Source finds a folder or a zip of patterns there, that is browsed.
	Path string

	Resume bool // reopen the board as it was last left, in place of Pattern

	// Settings shape the first board. Without a DefaultSize, a soup fills the view.
	Settings setup.Settings
	Engine   engine.Options

	Paused    *bool // if nil, a soup runs and a pattern starts paused
	Speed     int   // generations a second, or Unlimited; 0 means DefaultSpeed
	FPS       int   // 0 means DefaultFPS
	AtVerdict AtVerdict

	Theme theme.Theme // the zero Theme means theme.Default, or the light one on a light terminal
	Grid  bool        // draw lines between the cells
	Axes  bool        // label the coordinates
	ASCII bool        // draw with ASCII characters only

	Graphics   Graphics
	CellColors theme.CellColors

	LogScale bool // start the plot, and exported charts, with a logarithmic axis of population
}
