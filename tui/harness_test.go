package tui

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/kept"
	"lifeline/tui/internal/keys"
	"lifeline/tui/internal/panel"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/term"
)

const (
	glider     = "bo$2bo$3o!"
	rPentomino = "b2o$2o$bo!"
	diehard    = "6bo$2o$bo3b3o!"

	patience = 60 * time.Second
	keyProbe = tcell.KeyF62 // has the next probe run once the input before it is dealt with
)

// A sim is a simulator on tcell's simulation screen.
type sim struct {
	t        testing.TB
	app      *app
	terminal tcell.Screen
	probes   chan func()
	stop     context.CancelFunc

	ended    chan struct{}
	err      error
	panicked any
	messages bytes.Buffer
}

type rig struct {
	Options
	size     image.Point
	state    string // directory
	terminal tcell.Screen
	tty      tcell.Tty // in place of terminal
	charset  term.Charset
	prepare  func(*app)
	loading  time.Duration // after which the screen shows without its first board
}

func pattern(rle string) *patterns.Pattern {
	return &patterns.Pattern{State: engine.State{Cells: lifetest.Cells(rle)}}
}

func open(t testing.TB, rle string) *sim {
	return launch(t, rig{Options: Options{Pattern: pattern(rle)}})
}

func launch(t testing.TB, r rig) *sim {
	t.Helper()
	if r.size == (image.Point{}) {
		r.size = image.Pt(80, 24)
	}
	if r.state == "" {
		r.state = t.TempDir()
	}
	if r.terminal == nil {
		r.terminal = tcell.NewSimulationScreen("")
	}
	store := kept.NewStore(r.state)
	first, err := loadFirstBoard(t.Context(), r.Options, r.size, store, cmp.Or(r.loading, patience))
	if err == nil {
		err = r.terminal.Init()
	}
	if err != nil {
		t.Fatal(err)
	}
	r.terminal.SetSize(r.size.X, r.size.Y)

	var screen *display.Screen
	if r.tty == nil {
		screen = display.New(term.Wrap(r.terminal, r.charset))
	} else {
		screen = openScreen(t, r.tty, r.ASCII)
		r.terminal.Fini()
		r.terminal = screen
	}
	a := newApp(screen, r.Options, store)
	s := &sim{t: t, app: a, terminal: r.terminal, probes: make(chan func(), 1), ended: make(chan struct{})}
	if r.prepare != nil {
		r.prepare(a)
	}
	onKey := a.tview.GetInputCapture()
	a.tview.SetInputCapture(func(event *tcell.EventKey) *tcell.EventKey {
		if event.Key() != keyProbe {
			return onKey(event)
		}
		a.handle("", <-s.probes)
		return nil
	})
	var ctx context.Context
	ctx, s.stop = context.WithCancel(context.Background())
	go func() {
		defer close(s.ended)
		defer func() { s.panicked = recover() }()
		s.err = a.run(ctx, first, &s.messages)
	}()
	t.Cleanup(func() {
		s.stop()
		s.wait()
		if s.panicked != nil {
			t.Errorf("panic: %v", s.panicked)
		}
	})
	if r.loading == 0 {
		s.on(func() { a.jobs.EscTimeout = patience })
	}
	return s
}

func openScreen(t testing.TB, tty tcell.Tty, asciiOnly bool) *display.Screen {
	t.Helper()
	terminal, err := term.Open(tty, asciiOnly)
	if err != nil {
		t.Fatal(err)
	}
	return display.New(terminal)
}

// receive returns the next value from a channel, and fails if none comes.
func receive[T any](t testing.TB, what string, c <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-c:
	case <-time.After(patience):
		t.Fatal("waited in vain for " + what)
	}
	return value
}

// wait waits for the simulator to end.
func (s *sim) wait() {
	s.t.Helper()
	receive(s.t, "the simulator to end", s.ended)
}

// probe starts work on tview's goroutine after all earlier input, and waits for it to call done.
func (s *sim) probe(work func(done func())) {
	s.t.Helper()
	finished := make(chan struct{})
	s.probes <- func() { work(func() { close(finished) }) }
	s.post(tcell.NewEventKey(keyProbe, 0, tcell.ModNone))
	select {
	case <-finished:
	case <-s.ended:
		s.t.Fatalf("the simulator ended: %v %v", s.err, s.panicked)
	case <-time.After(patience):
		stacks := make([]byte, 1<<20)
		s.t.Fatalf("the simulator hangs:\n%s", stacks[:runtime.Stack(stacks, true)])
	}
}

// on runs work on tview's goroutine, once the screen shows the result of all earlier input.
func (s *sim) on(work func()) {
	s.t.Helper()
	a := s.app
	s.probe(func(done func()) {
		a.screen.Flush()
		a.update()
		a.jobs.Do(func(*runner.Session) {}, func() {
			s.redraw()
			work()
			done()
		})
	})
}

func (s *sim) redraw() {
	s.app.arrange()
	s.app.layout.Draw(s.app.screen)
	s.app.screen.Show()
	s.app.screen.Flush()
}

func (s *sim) post(event tcell.Event) { s.terminal.PostEventWait(event) } //nolint:staticcheck // nothing else waits for room in the queue

// press presses keys, which are separated by spaces.
func (s *sim) press(names string) *sim {
	for name := range strings.FieldsSeq(names) {
		s.post(keys.Event(name))
	}
	return s
}

// enter types text, and then Enter.
func (s *sim) enter(text string) *sim { return s.write(text).press("enter") }

// write types text as a terminal sends it.
func (s *sim) write(text string) *sim {
	for _, r := range text {
		s.post(tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone))
	}
	return s
}

func (s *sim) paste(text string) *sim {
	s.post(tcell.NewEventPaste(true))
	s.write(text)
	s.post(tcell.NewEventPaste(false))
	return s
}

// drag presses a button at the first place, and lets go at the last.
func (s *sim) drag(button tcell.ButtonMask, places ...image.Point) *sim {
	for _, at := range places {
		s.post(tcell.NewEventMouse(at.X, at.Y, button, tcell.ModNone))
	}
	last := places[len(places)-1]
	s.post(tcell.NewEventMouse(last.X, last.Y, tcell.ButtonNone, tcell.ModNone))
	return s
}

func (s *sim) resize(size image.Point) *sim {
	s.terminal.SetSize(size.X, size.Y)
	s.post(tcell.NewEventResize(size.X, size.Y))
	return s
}

// place returns where on the screen a cell is.
func (s *sim) place(x, y int) (at image.Point) {
	s.on(func() { at = s.app.board.PlaceOf(image.Pt(x, y)) })
	return at
}

func textOf(terminal tcell.Screen) string {
	var text strings.Builder
	width, height := terminal.Size()
	for y := range height {
		for x := 0; x < width; {
			glyph, _, columns := terminal.Get(x, y)
			text.WriteString(glyph)
			x += columns
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func (s *sim) screen() (text string) {
	s.t.Helper()
	s.on(func() { text = textOf(s.terminal) })
	return text
}

func (s *sim) until(what string, done func() bool) *sim {
	s.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("waited in vain until %s:\n%s", what, textOf(s.terminal))
		}
	}
	return s
}

// shows waits until the screen has each of the texts.
func (s *sim) shows(texts ...string) *sim {
	s.t.Helper()
	for _, text := range texts {
		s.until("the screen has "+text, func() bool { return strings.Contains(s.screen(), text) })
	}
	return s
}

func (s *sim) runsTo(generation int64) *sim {
	s.t.Helper()
	return s.until("it has run", func() bool { return s.state().Generation >= generation })
}

func (s *sim) lacks(text string) *sim {
	s.t.Helper()
	if screen := s.screen(); strings.Contains(screen, text) {
		s.t.Fatalf("the screen has %q:\n%s", text, screen)
	}
	return s
}

// panelValue returns the first word below a panel's title.
func panelValue(screen, title string) string {
	lines := strings.Split(screen, "\n")
	for i, line := range lines {
		if before, _, found := strings.Cut(line, "┌ "+title+" "); found {
			below := func(row int) []rune { return []rune(lines[i+row])[len([]rune(before))+2:] }
			if count := largeCount(below); count != "" {
				return count
			}
			return strings.Fields(string(below(1)))[0]
		}
	}
	return ""
}

// largeCount reads the large digits at the start of rows 1 to 3.
func largeCount(row func(int) []rune) (count string) {
	for {
		next := strings.IndexFunc("0123456789,", func(char rune) bool {
			glyphs := panel.LargeDigits(count+string(char), false)
			return strings.HasPrefix(string(row(1)), glyphs[0]) && strings.HasPrefix(string(row(2)), glyphs[1]) && strings.HasPrefix(string(row(3)), glyphs[2])
		})
		if next < 0 {
			return count
		}
		count += "0123456789,"[next : next+1]
	}
}

func (s *sim) counts(generation, population string) *sim {
	s.t.Helper()
	if screen := s.screen(); panelValue(screen, "Generation") != generation || panelValue(screen, "Population") != population {
		s.t.Fatalf("want generation %s and population %s:\n%s", generation, population, screen)
	}
	return s
}

func (s *sim) state() (state engine.State) {
	s.t.Helper()
	s.probe(func(done func()) {
		s.app.jobs.Do(func(session *runner.Session) { state = session.Universe().State() }, done)
	})
	return state
}

// has checks the live cells, given as RLE with its top left at x, y.
func (s *sim) has(rle string, x, y int) *sim {
	s.t.Helper()
	if !s.state().Cells.Equal(lifetest.Cells(rle).Translate(image.Pt(x, y))) {
		s.t.Fatalf("want %s at %d,%d:\n%s", rle, x, y, s.screen())
	}
	return s
}

// actions returns the table without a simulator to perform it.
func actions() actionTable { return new(app).newActions() }
