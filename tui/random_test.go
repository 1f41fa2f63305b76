package tui

import (
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
	"go.uber.org/goleak"

	"lifeline/engine"
	"lifeline/patterns/setup"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// TestRandomInput sends 100,000 events with LIFELINE_TEST_ALL, and fewer without.
func TestRandomInput(t *testing.T) {
	const checkEvery, clearEvery = 25, 2000
	events := 4000
	if os.Getenv("LIFELINE_TEST_ALL") != "" {
		events = 100_000
	}
	t.Chdir(t.TempDir())
	options := Options{Settings: setup.Settings{Seed: new(uint64(1))}, Engine: engine.Options{MaxMemory: 4 << 20}}
	s := launch(t, rig{Options: options, prepare: tame})
	defer stopSlowJobs(s.app)()

	random := rand.New(rand.NewPCG(8, 8))
	// Where random keys lead depends on timing, so only here is the panel sure to be in view.
	if !comparePopulation(s) {
		t.Fatalf("the panel cannot be read:\n%s", s.screen())
	}
	compared := 0
	keys := randomKeys()
	for sent := 1; sent <= events; sent++ {
		sendRandom(s, random, keys)
		if sent%checkEvery == 0 && comparePopulation(s) {
			compared++
		}
		if sent%clearEvery == 0 { // or listing all that has been saved takes ever longer
			saved, _ := filepath.Glob("*")
			for _, name := range saved {
				_ = os.Remove(name)
			}
		}
	}
	t.Logf("the panel was in view at %d of %d checks", compared, events/checkEvery)
}

// tame keeps random keys from ending or suspending the test, and from touching
// files outside the working directory.
func tame(a *app) {
	for i, action := range a.actions {
		if action.name == actQuit || action.name == actSuspend {
			a.actions[i].do = func() {}
		}
	}
	var confined *dialog.FileChooser
	confine := func() {
		if d, ok := a.dialogs.Top().(*dialog.FileChooser); ok && d != confined {
			choose := d.Choose
			confined, d.Choose = d, func(path string) {
				if filepath.IsLocal(path) {
					choose(path)
				}
			}
		}
	}
	a.tview.SetInputCapture(func(event *tcell.EventKey) *tcell.EventKey {
		a.jobs.Input("", confine)
		return a.onKey(event)
	})
	a.tview.SetMouseCapture(func(event *tcell.EventMouse, action tview.MouseAction) (*tcell.EventMouse, tview.MouseAction) {
		a.jobs.Input("", confine)
		return event, action
	})
}

// stopSlowJobs cancels jumps and exports that were asked to go on for ever.
func stopSlowJobs(a *app) (stop func()) {
	done := make(chan struct{})
	go func() {
		for {
			select {
			case <-done:
				return
			case <-time.After(job.Slow):
				a.jobs.Post(func() {
					if _, slow := a.jobs.Status(); slow {
						a.jobs.Interrupt()
					}
				})
			}
		}
	}()
	return func() { close(done) }
}

func randomKeys() []string {
	keys := strings.Fields("0 1 2 5 9 ~ é 界 tab backtab home end pgup pgdn ctrl-d ctrl-u ctrl-w ctrl-k ctrl-y")
	keys = append(keys, slices.Repeat([]string{"esc", "esc", "enter"}, 6)...)
	for _, action := range actions() {
		keys = append(keys, action.keys.Names()...)
	}
	return keys
}

func sendRandom(s *sim, random *rand.Rand, keys []string) {
	switch roll := random.IntN(100); {
	case roll < 1:
		all := actions()
		s.press("esc :").enter(all[random.IntN(len(all))].help)
	case roll < 2:
		rules := []string{"B3/S23", "B3/S23", "LifeHistory", "/2/3", "WireWorld", "/2/256", "bosco"}
		s.press("esc esc S down down ctrl-u").enter(rules[random.IntN(len(rules))]).press("y")
	case roll < 76:
		s.press(keys[random.IntN(len(keys))])
	case roll < 96:
		buttons := []tcell.ButtonMask{0, 0, 0, tcell.Button1, tcell.Button1, tcell.Button2, tcell.Button3, tcell.WheelUp, tcell.WheelUp, tcell.WheelDown}
		s.post(tcell.NewEventMouse(random.IntN(90), random.IntN(28), buttons[random.IntN(len(buttons))], tcell.ModNone))
	case roll < 98:
		texts := []string{glider, "xq4_153", "OO\nOO", "", "q\x1b[2J[red]", "x = 1, y = 1\n999999999999o!", "o999999999$o!", "30", "界\t界"}
		texts = append(texts, markedPost, markedPost+"and\n"+wire, wire, "x = 3, y = 2, rule = /2/256\nyOAA$pAB!",
			"x = 4, y = 2, rule = LifeSuper\nFGMpA$3A!", "x = 9, y = 2, rule = R2,C3,S2-8,B3\n9A$B.3A!")
		s.paste(texts[random.IntN(len(texts))])
	case roll < 99:
		s.resize(image.Pt(60+random.IntN(40), 13+random.IntN(20)))
	default:
		s.resize(image.Pt(1+random.IntN(100), 1+random.IntN(30)))
	}
}

// comparePopulation holds the board still, counts its cells one by one, and
// reports whether the Population panel was there to compare with.
func comparePopulation(s *sim) (compared bool) {
	const mostCounted = 1 << 18 // random keys can leap a gun to billions of cells
	a := s.app
	s.probe(func(done func()) {
		var live int64
		var wasRunning bool
		a.jobs.Do(func(session *runner.Session) {
			wasRunning, session.Running = session.Running, false
			if session.Universe().Population() > mostCounted {
				return
			}
			state := session.Universe().State()
			if state.Rule.HasMarks() { // a trail can be far too long to visit
				state.Cells = state.Cells.Bits()[0]
			}
			for range state.Cells.Points() {
				live++
			}
		}, func() {
			s.redraw()
			shown := panelValue(a.screen.Canvas().Clip(widget.Area(a.layout.side)).String(), "Population")
			counted := a.frame.Population <= mostCounted
			compared = counted && !a.dialogs.Open() && shown != ""
			if compared && shown != engine.FormatCount(live) || counted && a.frame.Population != live {
				s.t.Errorf("%d cells are alive:\n%s", live, a.screen.Canvas())
			}
			a.jobs.Do(func(session *runner.Session) { session.Running = wasRunning }, done)
		})
	})
	return compared
}
