package patterns_test

import (
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

func soup(width, height int) *patterns.Pattern {
	return &patterns.Pattern{State: engine.State{Cells: engine.Soup(1, image.Pt(width, height), 0.5)}}
}

// BenchmarkReadAgainstGolly reports how many times faster than bgolly a 4096²
// soup is read from a file into a universe. The time that bgolly takes to start,
// measured on a glider, is not counted against it.
func BenchmarkReadAgainstGolly(b *testing.B) {
	bgolly := lifetest.Tool(b, "bgolly")
	large, small := filepath.Join(b.TempDir(), "soup.rle"), filepath.Join(b.TempDir(), "glider.rle")
	for path, text := range map[string]string{large: written(b, soup(4096, 4096), patterns.RLE), small: "x = 3, y = 3\nbo$2bo$3o!\n"} {
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			b.Fatal(err)
		}
	}
	timeGolly := func(path string) time.Duration {
		start := time.Now()
		if output, err := exec.CommandContext(b.Context(), bgolly, "-q", "-q", "-m", "0", path).CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, output)
		}
		return time.Since(start)
	}
	var golly time.Duration
	for b.Loop() {
		p, err := patterns.ReadFile(b.Context(), large, patterns.ReadOptions{})
		if err == nil {
			_, err = engine.New(p.State, engine.Options{})
		}
		if err != nil {
			b.Fatal(err)
		}
		b.StopTimer()
		golly += timeGolly(large) - timeGolly(small)
		b.StartTimer()
	}
	b.ReportMetric(float64(golly)/float64(b.Elapsed()), "x-bgolly")
}

func BenchmarkWrite(b *testing.B) {
	p := soup(1024, 1024)
	for _, format := range writtenFormats {
		b.Run(string(format), func(b *testing.B) {
			b.SetBytes(int64(len(written(b, p, format))))
			for b.Loop() {
				if _, err := patterns.Write(io.Discard, p, format); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkRead(b *testing.B) {
	for _, format := range writtenFormats {
		b.Run(string(format), func(b *testing.B) {
			text := written(b, soup(1024, 1024), format)
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				mustRead(b, text)
			}
		})
	}
}

// BenchmarkTenTimes reports the time and the allocation of a job ten times the
// size, as multiples of the smaller job's. Linear growth gives 10.
func BenchmarkTenTimes(b *testing.B) {
	jobs := map[string]func(scale int) func(){}
	reading := func(text string) func() { return func() { mustRead(b, text) } }
	for _, format := range writtenFormats {
		jobs["read-"+string(format)] = func(scale int) func() { return reading(written(b, soup(1024, 1024*scale), format)) }
		jobs["write-"+string(format)] = func(scale int) func() {
			p := soup(1024, 1024*scale)
			return func() { _, _ = patterns.Write(io.Discard, p, format) }
		}
	}
	for name, parts := range map[string][3]string{
		"one-line":  {"x = 0, y = 0\n", "3o2b", "!"},
		"scattered": {"x = 0, y = 0\n", "o999b999$", "!"},
		"comments":  {"", "#C text\n", "o!"},
		"blank":     {"", "      \n", "o!"},
	} {
		jobs["read-"+name] = func(scale int) func() { return reading(parts[0] + strings.Repeat(parts[1], 20_000*scale) + parts[2]) }
	}
	for name, job := range jobs {
		b.Run(name, func(b *testing.B) {
			var costs [2]cost
			small, large := job(1), job(10)
			for b.Loop() {
				for range 10 { // so that both are timed for about as long
					costs[0].add(small)
				}
				costs[1].add(large)
			}
			b.ReportMetric(10*float64(costs[1].time)/float64(costs[0].time), "x-time")
			b.ReportMetric(10*float64(costs[1].bytes)/float64(costs[0].bytes), "x-memory")
		})
	}
}

type cost struct {
	time  time.Duration
	bytes uint64
}

func (c *cost) add(job func()) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	start := time.Now()
	job()
	c.time += time.Since(start)
	runtime.ReadMemStats(&after)
	c.bytes += after.TotalAlloc - before.TotalAlloc
}

// BenchmarkRefuse times the refusal of each file that passes a limit.
func BenchmarkRefuse(b *testing.B) {
	for _, bomb := range bombs() {
		b.Run(bomb.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := read(b, bomb.text); err == nil {
					b.Fatal("it was read")
				}
			}
		})
	}
}
