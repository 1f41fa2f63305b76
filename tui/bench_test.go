package tui

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine/lifetest"
	"lifeline/patterns/setup"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/kept"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
)

// sink is a terminal of 8x18 characters that takes output at once, and has no input.
type sink struct {
	tcell.Tty
	size    image.Point
	bytes   int
	drained chan struct{}

	awaited atomic.Pointer[string] // a text that ends a wait on seen
	seen    chan struct{}
}

func (*sink) Start() error        { return nil }
func (*sink) Stop() error         { return nil }
func (*sink) Close() error        { return nil }
func (*sink) NotifyResize(func()) {}

func (s *sink) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: s.size.X, Height: s.size.Y, PixelWidth: 8 * s.size.X, PixelHeight: 18 * s.size.Y}, nil
}

func (s *sink) Drain() error {
	close(s.drained)
	return nil
}

func (s *sink) Read([]byte) (int, error) {
	<-s.drained
	return 0, nil
}

func (s *sink) Write(p []byte) (int, error) {
	s.bytes += len(p)
	if text := s.awaited.Load(); text != nil && bytes.Contains(p, []byte(*text)) {
		s.awaited.Store(nil)
		s.seen <- struct{}{}
	}
	return len(p), nil
}

func soupOptions(side int) Options {
	return Options{Settings: setup.Settings{Size: image.Pt(side, side), Seed: new(uint64(1))}}
}

// BenchmarkFrame measures a whole 200x50 frame of a young 4096² soup: rendering
// the cells, drawing the screen, and encoding it for a 24-bit colour terminal.
func BenchmarkFrame(b *testing.B) {
	for _, zoom := range []int{0, 1, 2, 3, 4, 5, 6, 7, 12} {
		b.Run(strings.ReplaceAll(viewport.Viewport{Zoom: zoom}.Scale(), ":", "to"), func(b *testing.B) {
			benchmarkFrame(b, TextGraphics, image.Pt(200, 50), zoom)
		})
	}
}

// The screen whose board is 1600x900 pixels.
var pixelScreen = image.Pt(246, 53)

// BenchmarkPixelFrame is BenchmarkFrame for a board of 1600x900 pixels, all of which change.
func BenchmarkPixelFrame(b *testing.B) {
	for graphics, name := range []string{KittyGraphics: "kitty", SixelGraphics: "sixel"} {
		for zoom := 1; zoom <= 6 && name != ""; zoom++ {
			scale := strings.NewReplacer("/", "over", " ", "").Replace(viewport.Viewport{Zoom: zoom, Char: image.Pt(8, 18)}.Scale())
			b.Run(name+"/"+scale, func(b *testing.B) { benchmarkFrame(b, Graphics(graphics), pixelScreen, zoom) })
		}
	}
}

func benchmarkFrame(b *testing.B, graphics Graphics, size image.Point, zoom int) {
	useTrueColor(b)
	tty := &sink{size: size, drained: make(chan struct{})}
	options := soupOptions(4096)
	options.Graphics = graphics
	screen := openScreen(b, tty, false)
	a := newApp(screen, options, kept.Store{})
	defer a.screen.Close()
	first, err := loadFirstBoard(b.Context(), options, size, kept.Store{}, patience)
	if err != nil {
		b.Fatal(err)
	}
	a.ctx = b.Context()
	a.begin(first)
	a.board.View.Zoom = zoom
	if pixels := a.board.View.Size; graphics != TextGraphics && (8*pixels.X != 1600 || 18*pixels.Y != 900) {
		b.Fatalf("the board has %v characters", pixels)
	}
	frames := runner.New(&runner.Session{Document: first.document}, a.nextRequest(), runner.Config{FPS: DefaultFPS, OnFrame: func() {}})
	ended, end := context.WithCancel(b.Context())
	end()
	var times []time.Duration
	for frame := int64(0); b.Loop(); frame++ {
		b.StopTimer()
		if err := first.document.Timeline().Seek(b.Context(), 10+frame%50, nil); err != nil {
			b.Fatal(err)
		}
		b.StartTimer()
		start := time.Now()
		frames.Do(func(*runner.Session) {}, nil)
		frames.Run(ended) // which still answers with a frame
		a.frame = frames.Frame()
		a.arrange()
		a.layout.Draw(a.screen)
		a.screen.Show()
		a.screen.Flush()
		times = append(times, time.Since(start))
	}
	reportSpread(b, times)
	b.ReportMetric(float64(tty.bytes)/float64(b.N), "bytes/frame")
}

// BenchmarkKeyLatency measures from a key to its effect on the screen, while a
// 4096² soup runs at unlimited speed, or during a leap that would take hours.
// Zooming needs an answer from the runner. Pixels go between 1 and 1/2 a cell.
func BenchmarkKeyLatency(b *testing.B) {
	soup := func(graphics Graphics) Options {
		options := soupOptions(4096)
		options.Speed = Unlimited
		options.Graphics = graphics
		return options
	}
	b.Run("text", func(b *testing.B) { benchmarkKeyLatency(b, soup(TextGraphics), image.Pt(200, 50), "f") })
	b.Run("kitty", func(b *testing.B) { benchmarkKeyLatency(b, soup(KittyGraphics), pixelScreen, "") })
	b.Run("sixel", func(b *testing.B) { benchmarkKeyLatency(b, soup(SixelGraphics), pixelScreen, "") })
	b.Run("leap", func(b *testing.B) {
		lifetest.Tool(b, "bgolly")
		options := Options{Source: fileSource("/usr/share/golly/Patterns/HashLife/hexadecimal.mc.gz"), Graphics: TextGraphics}
		benchmarkKeyLatency(b, options, image.Pt(200, 50), "g 2 ^ 4 0 enter")
	})
}

func benchmarkKeyLatency(b *testing.B, options Options, size image.Point, opening string) {
	useTrueColor(b)
	tty := &sink{size: size, drained: make(chan struct{}), seen: make(chan struct{})}
	defer reserveThread(&options.Engine)()
	s := launch(b, rig{Options: options, size: size, tty: tty}).press(opening)
	footer := fmt.Sprintf("\x1b[%d;", size.Y-1) // the move to its row, where only the scale changes
	time.Sleep(2 * job.Slow)                    // a warm-up, past the soup's first generations
	s.until("keys answer at once", func() bool {
		ready := make(chan bool, 1)
		jobs := s.app.jobs
		jobs.Post(func() { ready <- !s.app.screen.HasPendingEvent() && (!jobs.Busy() || jobs.ShowingFrames()) })
		return receive(b, "the screen's goroutine", ready)
	})
	var latencies []time.Duration
	for key := 0; b.Loop(); key++ {
		b.StopTimer()
		time.Sleep(time.Duration(20+key%17) * time.Millisecond) // a person's pace, out of step with the frames
		b.StartTimer()
		pressed := time.Now()
		tty.awaited.Store(&footer)
		s.press([]string{"[", "]"}[key%2])
		receive(b, "the scale to change", tty.seen)
		latencies = append(latencies, time.Since(pressed))
	}
	reportSpread(b, latencies)
}

func reportSpread(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
}
