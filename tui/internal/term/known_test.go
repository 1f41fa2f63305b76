package term

import (
	"errors"
	"image"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

// A model answers as a terminal does. Its answers were recorded from the terminal, or read in its source.
type model struct {
	name, da2, da1 string
	kitty          bool
}

var (
	kittyModel   = model{"kitty(0.26.5)", "1;4000;26", "62;", true}
	tmuxModel    = model{"tmux 3.3a", "84;0;0", "1;2", false}
	zellijModel  = model{"Zellij(4301)", "0;4301;1", "62;4", false}
	xtermJSModel = model{"", "0;276;0", "62;4;9;22", false}
)

// choose puts every question that choosing leads to, and returns those too.
func (m model) choose(c *ttyConn, named Protocol, forced bool) (protocol Protocol, asked string, err error) {
	c.ask(aboutIdentity | aboutSizes)
	const mostRounds = 4
	for range mostRounds {
		protocol, err = c.chooseProtocol(named, forced)
		first, last := c.takeQuestions()
		if first == "" {
			return protocol, asked, err
		}
		asked += first
		if strings.Contains(first, "\x1b[>0q") && m.name != "" {
			c.note("\x1bP>|" + m.name + "\x1b\\")
		}
		if strings.Contains(first, "\x1b[>c") {
			c.note("\x1b[>" + m.da2 + "c")
		}
		if strings.Contains(first, "\x1b[16t") {
			c.note("\x1b[6;17;8t")
		}
		if strings.Contains(first, "a=q") && m.kitty {
			c.note("\x1b_Gi=31;OK\x1b\\")
		}
		if last == "\x1b[c" {
			c.note("\x1b[?" + m.da1 + "c")
		}
	}
	return None, asked, errors.New("the questions never end")
}

func TestWhichTerminalsGetPixels(t *testing.T) {
	for _, c := range []struct {
		model
		settings            string
		automatic, insisted Protocol
	}{
		{kittyModel, "", Kitty, Kitty},
		{kittyModel, "TMUX=inherited", Kitty, Kitty},
		{model{"Konsole 22.12.3", "1;115;0", "62;1;4", true}, "", Kitty, Kitty},
		{model{"XTerm(379)", "19;379;0", "63;1;2;4;6;9", false}, "", Sixel, Sixel},
		{model{"XTerm(379)", "41;379;0", "64;1;2;6;9", false}, "", None, None},
		{model{"ghostty 1.2.0", "1;10;0", "62;22", true}, "", Kitty, Kitty},
		{model{"foot(1.13.1)", "1;011301;0", "62;4;22", false}, "", Sixel, Sixel},
		{model{"iTerm2 3.6", "64;2500;0", "64;1;2;4", true}, "", None, Kitty},
		{model{"", "65;7006;1", "65;1;9", false}, "", None, None}, // VTE
		{xtermJSModel, "", None, Sixel},
		{tmuxModel, "", None, None},
		{model{"", "84;0;0", "1;2;4", false}, "", None, None},
		{model{"", "83;40900;0", "1;2", false}, "", None, None}, // GNU screen
		{zellijModel, "", None, None},
		{model{"", "0;2900;1", "62;4", false}, "ZELLIJ=0", None, None},
	} {
		for forced, want := range map[bool]Protocol{false: c.automatic, true: c.insisted} {
			conn := newTTYConn(nil, readEnv(getenvOf(c.settings)), nil, nil)
			got, asked, err := c.choose(conn, None, forced)
			if got != want || forced && (err == nil) != (want != None) {
				t.Errorf("%+v, insisting: %v: protocol %d, %v", c, forced, got, err)
			}
			if strings.HasPrefix(c.da2, "8") && strings.Contains(asked, "\x1b_") {
				t.Errorf("%+v is sent an APC", c)
			}
		}
	}
}

func TestAMultiplexerMustClaimANamedProtocol(t *testing.T) {
	for _, c := range []struct {
		model
		named, want Protocol
	}{
		{tmuxModel, Kitty, None},
		{tmuxModel, Sixel, None},
		{model{"tmux 3.4", "84;0;0", "1;2;4", false}, Sixel, Sixel},
		{zellijModel, Kitty, None},
		{zellijModel, Sixel, Sixel},
	} {
		got, _, err := c.choose(newTTYConn(nil, environment{}, nil, nil), c.named, false)
		if got != c.want || errors.Is(err, ErrMultiplexer) != (c.want == None) {
			t.Errorf("%+v: protocol %d, %v", c, got, err)
		}
	}
}

func TestTheMouseIsInTheCharacterUnderIt(t *testing.T) {
	for _, c := range []struct {
		model
		area, click string
		want        image.Point
	}{
		{model{name: "XTerm(379)"}, "850;1600", "800;17", image.Pt(99, 0)},
		{kittyModel, "850;1600", "800;17", image.Pt(100, 1)},
		{model{name: "ghostty 1.2.0"}, "850;1600", "800;17", image.Pt(100, 1)},
		{xtermJSModel, "850;1680", "844;17", image.Pt(100, 1)}, // its characters are 8.4 wide
		{model{name: "xterm.js(6.1.0)"}, "850;1680", "839;16", image.Pt(99, 0)},
	} {
		events := make(chan tcell.Event, 2)
		conn := newTTYConn(nil, environment{}, nil, events)
		conn.answered.size = image.Pt(200, 50)
		_, _, _ = c.choose(conn, None, false)
		conn.decoder.Feed([]byte("\x1b[4;" + c.area + "t\x1b[?1016;1$y\x1b[<0;" + c.click + "M"))
		if len(events) != 2 {
			t.Fatalf("%+v: %d events", c, len(events))
		}
		finely := conn.pointer((<-events).(*tcell.EventKey)).Div(PointerSteps)
		if got := image.Pt((<-events).(*tcell.EventMouse).Position()); got != c.want || finely != c.want {
			t.Errorf("%+v: %v, and finely %v", c, got, finely)
		}
	}
}

func TestWhichBackgroundsAreLight(t *testing.T) {
	for colour, want := range map[string]bool{
		"rgb:ffff/ffff/ffff": true, "rgb:fd/f6/e3": true, "rgb:f/f/d": true, "rgba:eeee/eeee/eeee/cccc": true,
		"rgb:2323/2626/2727": false, "rgb:00ff/00ff/00ff": false, "rgb:0000/0000/ffff": false, "?": false,
	} {
		var said answers
		said.note("\x1b]11;" + colour + "\x1b\\")
		if said.light != want {
			t.Errorf("%s is light: %v", colour, said.light)
		}
	}
}
