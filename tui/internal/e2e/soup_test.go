//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

// These tests judge what a person sees: they read a soup's cells back from a
// real terminal's window, and compare them with the cell-by-cell reference.

const soupSpeed = 30 // generations a second

var soupGrid = engine.Topology{Size: image.Pt(96, 64), Edges: engine.EdgesWrap}

// A soupRun is a soup in a real terminal.
type soupRun struct {
	*window
	generations []engine.State
	grid        image.Rectangle // in pixels
	started     time.Time
}

// startSoup waits until the soup is shown, paused at generation 0. command is for the shell, and lacks only the soup's arguments.
func startSoup(t *testing.T, terminal, command string) *soupRun {
	t.Helper()
	const seed = 34 // it is busy for 4,000 generations
	soup := engine.State{Cells: engine.Soup(seed, soupGrid.Size, 0.5), Topology: soupGrid}
	r := &soupRun{window: newWindow(t), generations: []engine.State{soup}, started: time.Now()}
	r.writePattern("soup.rle", soup)
	r.open(terminal, fmt.Sprintf("%s soup.rle --speed %d %s", command, soupSpeed, inMagenta))
	r.findGrid()
	return r
}

func (r *soupRun) generation(n int) *engine.Cells {
	for len(r.generations) <= n {
		r.generations = append(r.generations, lifetest.Next(r.generations[len(r.generations)-1]))
	}
	return r.generations[n].Cells
}

// board returns the screen without the side panels, which take its last quarter.
func (r *soupRun) board() screenshot {
	shot := r.screenshot()
	shot.area = shot.area.Intersect(image.Rect(0, 0, r.size.X*73/100, r.size.Y))
	return shot
}

// A cellMap places some cells evenly on some pixels.
type cellMap struct{ cells, pixels image.Rectangle }

// pixelsOf returns the pixels of a cell.
func (m cellMap) pixelsOf(cell image.Point) image.Rectangle {
	corner := func(cell image.Point) image.Point {
		cell = cell.Sub(m.cells.Min)
		return m.pixels.Min.Add(image.Pt(cell.X*m.pixels.Dx()/m.cells.Dx(), cell.Y*m.pixels.Dy()/m.cells.Dy()))
	}
	return image.Rectangle{Min: corner(cell), Max: corner(cell.Add(image.Pt(1, 1)))}
}

// read returns the cells whose middles are lit.
func (m cellMap) read(shot screenshot) *engine.Cells {
	cells := new(engine.Cells)
	for y := m.cells.Min.Y; y < m.cells.Max.Y; y++ {
		for x := m.cells.Min.X; x < m.cells.Max.X; x++ {
			pixels := m.pixelsOf(image.Pt(x, y))
			cells.Set(image.Pt(x, y), shot.magentaAt(pixels.Min.Add(pixels.Max).Div(2), bright))
		}
	}
	return cells
}

// strays returns the pixels that have a trace of the cells' colour, away from any of them.
func (m cellMap) strays(shot screenshot, cells *engine.Cells) *engine.Cells {
	const overhang = 2 // of a font's blocks, with the rounding of half a character
	strays := shot.magenta(faint)
	for cell := range cells.Points() {
		near := m.pixelsOf(cell).Inset(-overhang)
		for i := range near.Dx() * near.Dy() {
			strays.Set(near.Min.Add(image.Pt(i%near.Dx(), i/near.Dx())), false)
		}
	}
	return strays
}

// shows waits for a generation, wherever it is.
func (r *soupRun) shows(what string, generation int) (pixels image.Rectangle) {
	r.t.Helper()
	want := r.generation(generation)
	r.await(func() bool {
		shot := r.board()
		pixels = shot.magenta(bright).Bounds()
		return cellMap{want.Bounds(), pixels}.read(shot).Equal(want)
	}, fmt.Sprintf("%s, generation %d is not shown", what, generation))
	return pixels
}

// findGrid waits for generation 0, which reaches every side of the grid, to be in the middle of the board, as it is once a resize has been seen.
func (r *soupRun) findGrid() {
	r.t.Helper()
	const slack = 32 // pixels of frames, bars and margins
	r.await(func() bool {
		r.grid = r.shows("at the start", 0)
		middle := r.grid.Min.Add(r.grid.Max).Div(2)
		return middle.Sub(image.Pt(r.size.X*3/8, r.size.Y/2)).In(image.Rect(-slack/2, -slack, slack/2, slack))
	}, "the grid is not in the middle")
}

func (r *soupRun) cellMap() cellMap { return cellMap{soupGrid.Rect(), r.grid} }

// watch waits until the board has been seen to change so many times, with at least a generation between two.
func (r *soupRun) watch(frames int) {
	r.t.Helper()
	var last *engine.Cells
	for range frames + 1 {
		time.Sleep(time.Second / soupSpeed)
		r.await(func() bool {
			before := last
			last = r.cellMap().read(r.board())
			return before == nil || !last.Equal(before)
		}, "the board has stopped")
	}
}

// fault says how the screen differs from each generation that the soup can have reached, or nothing if it is one.
func (r *soupRun) fault() string {
	shot := r.board()
	seen := r.cellMap().read(shot)
	r.generation(int(time.Since(r.started).Seconds() * soupSpeed))
	if !slices.ContainsFunc(r.generations, func(s engine.State) bool { return s.Cells.Equal(seen) }) {
		return fmt.Sprintf("the %d cells on the screen are no generation of the soup", seen.Population())
	}
	if strays := r.cellMap().strays(shot, seen); !strays.Empty() {
		return fmt.Sprintf("%d pixels are left over in %v", strays.Population(), strays.Bounds())
	}
	return ""
}

// runAndPause lets the soup run, and returns the fault that the paused screen still has after a while.
// It opens no dialog to learn the generation, as that would paint over the fault.
func (r *soupRun) runAndPause(frames int, wait time.Duration) string {
	r.t.Helper()
	r.do("key", "space")
	r.watch(frames)
	r.do("key", "space")
	fault := r.fault()
	for deadline := time.Now().Add(wait); fault != "" && time.Now().Before(deadline); fault = r.fault() {
		time.Sleep(pollInterval)
	}
	return fault
}

// showsWhatItSaves returns the generation.
func (r *soupRun) showsWhatItSaves(name string) int {
	r.t.Helper()
	r.do("type", "s"+name).do("key", "Return")
	var saved *patterns.Pattern
	r.await(func() bool {
		var err error
		saved, err = patterns.ReadFile(r.t.Context(), filepath.Join(r.home, name), patterns.ReadOptions{})
		return err == nil
	}, name+" has not been saved")
	generation := int(saved.Generation)
	if !saved.Cells.Equal(r.generation(generation)) {
		r.t.Fatalf("generation %d is not the reference's", generation)
	}
	r.shows("after saving", generation)
	return generation
}

func TestRealTerminalsShowTheSoup(t *testing.T) {
	// Pixels are named, or a busy machine would pass for a slow link. TestRealTerminalsShowPixels has them chosen.
	for _, c := range []struct{ name, terminal, graphics string }{
		{"kitty", "kitty", "kitty"},
		{"xterm in sixel", "xterm with sixel", "sixel"},
		{"xterm in text", "xterm", "auto"},
		{"Konsole", "konsole", "kitty"},
		{"VTE", "xfce4-terminal", "auto"},
		{"tmux", "tmux in xterm", "auto"},
		{"Zellij", "zellij in kitty", "auto"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			// As over SSH, no variable tells of a multiplexer.
			r := startSoup(t, c.terminal, "env -u TMUX -u ZELLIJ TERM=xterm-256color lifeline --graphics "+c.graphics)
			r.do("key", "space")
			r.watch(50)
			r.do("key", "question", "space") // past the rules, whose diagrams have live cells
			r.await(func() bool { return r.board().magenta(bright).Empty() }, "the help leaves the board bright")
			r.do("key", "question")
			r.watch(25)
			r.resize(screenSize)
			r.watch(25)
			r.do("key", "space")
			r.showsWhatItSaves("early.rle")

			r.do("key", "g", "0", "Return")
			r.findGrid()
			if fault := r.runAndPause(300, patience/3); fault != "" {
				r.fail(fault)
			}
			r.keep("paused")
			if generation := r.showsWhatItSaves("late.rle"); generation < 250 {
				t.Errorf("it ran only to generation %d", generation)
			}
			r.quit()
		})
	}
}

// 4b4adc6 replaces pictures in a way that makes kitty 0.26 lose them. So this shows that the check can fail.
func TestRealTerminalsCatchALostPicture(t *testing.T) {
	t.Parallel()
	lifetest.Tool(t, "kitty")
	r := startSoup(t, "kitty", buildCommit(t, "4b4adc6")+" --graphics kitty")
	if fault := r.fault(); fault != "" {
		r.fail("before it has run, " + fault)
	}
	if fault := r.runAndPause(300, 5*time.Second); !strings.Contains(fault, "no generation") {
		r.fail("no cell is missed")
	}
	r.keep("paused")
	r.quit()
}

// buildCommit returns the path of an earlier lifeline.
func buildCommit(t *testing.T, commit string) string {
	t.Helper()
	dir := t.TempDir()
	archive := exec.Command(lifetest.Tool(t, "git"), "archive", "-o", filepath.Join(dir, "source.tar"), commit)
	archive.Dir = "../../.."
	if output, err := archive.CombinedOutput(); err != nil && os.Getenv("LIFELINE_TEST_ALL") == "" {
		t.Skipf("this checkout lacks %s: %s", commit, output)
	}
	build := exec.Command("sh", "-c", "tar -xf source.tar && go build -buildvcs=false -o lifeline ./cmd/lifeline")
	build.Dir = dir
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v: %s", commit, err, output)
	}
	return filepath.Join(dir, "lifeline")
}
