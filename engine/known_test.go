package engine_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// centred places a pattern on a grid as Golly does.
func centred(rle string, edges engine.Edges, side int) engine.State {
	cells := lifetest.Cells(rle)
	return engine.State{
		Topology: engine.Topology{Edges: edges, Size: image.Pt(side, side)},
		Cells:    cells.Translate(engine.Centered(cells.Bounds().Size()).Min),
	}
}

func TestPublishedPopulations(t *testing.T) {
	for _, c := range []struct {
		name        string
		state       engine.State
		populations map[int]int64
		contact     int64
	}{
		{"R-pentomino", engine.State{Cells: lifetest.Cells(rPentomino)}, map[int]int64{821: 319, 1103: 116}, 0},
		{"R-pentomino, dead edges", centred(rPentomino, engine.EdgesDead, 64), map[int]int64{1103: 141}, 84},
		{"R-pentomino, torus", centred(rPentomino, engine.EdgesWrap, 64), map[int]int64{1103: 113}, 0},
		{"diehard", centred(diehard, engine.EdgesDead, 64), map[int]int64{1: 8, 2: 8, 3: 11, 4: 10, 5: 10, 94: 40, 130: 0}, 0},
		{"acorn", engine.State{Cells: lifetest.Cells(acorn)}, map[int]int64{5206: 633}, 0},
		{"Gosper gun", engine.State{Cells: lifetest.Cells(gosperGun)}, map[int]int64{300: 86, 100_000: 16_713}, 0},
	} {
		for i, kernel := range engine.Kernels() {
			t.Run(c.name+"/"+kernel, func(t *testing.T) {
				last := 0
				for generation := range c.populations {
					if generation < 10_000 || i == 0 && !testing.Short() {
						last = max(last, generation)
					}
				}
				u := mustNew(t, c.state, engine.Options{Kernel: kernel})
				for g, got := range mustStep(t, u, last) {
					if want, known := c.populations[g+1]; known && got != want {
						t.Errorf("generation %d has %d cells, want %d", g+1, got, want)
					}
				}
				if u.EdgeContact() != c.contact {
					t.Errorf("edge contact %d, want %d", u.EdgeContact(), c.contact)
				}
			})
		}
	}
}

// writeRLE writes a state whose cells lie in area, a mark for each cell.
func writeRLE(t *testing.T, state engine.State, area image.Rectangle) string {
	var text strings.Builder
	suffix := ""
	if state.Topology.Bounded() {
		suffix = fmt.Sprintf(":%c%d,%d", " PT"[state.Topology.Edges], area.Dx(), area.Dy())
	}
	fmt.Fprintf(&text, "x = %d, y = %d, rule = %v%s\n", area.Dx(), area.Dy(), state.Rule, suffix)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			text.WriteByte(map[bool]byte{true: 'o', false: 'b'}[state.Cells.Alive(image.Pt(x, y))])
		}
		text.WriteString("$\n")
	}
	path := filepath.Join(t.TempDir(), "soup.rle")
	if err := os.WriteFile(path, []byte(text.String()+"!\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEveryKernelEqualsGolly(t *testing.T) {
	lifetest.Tool(t, "bgolly")
	for i, c := range []struct {
		rule        string
		size        image.Point
		generations int
	}{
		{"life", image.Pt(129, 97), 3000},
		{"life", image.Pt(1000, 900), 150},
		{"highlife", image.Pt(256, 65), 600},
		{"day-and-night", image.Pt(63, 200), 400},
	} {
		for _, edges := range []engine.Edges{engine.EdgesNone, engine.EdgesDead, engine.EdgesWrap} {
			state := engine.State{Rule: ruleNamed(t, c.rule), Cells: engine.Soup(uint64(i), c.size, 0.5)}
			if edges != engine.EdgesNone {
				state.Topology = engine.Topology{Edges: edges, Size: c.size}
			}
			generations := rounds(c.generations)
			want := lifetest.Golly(t, writeRLE(t, state, engine.Centered(c.size)), generations)
			for _, kernel := range engine.Kernels() {
				for _, threads := range []int{1, 2} {
					u := mustNew(t, state, engine.Options{Kernel: kernel, Threads: threads})
					populations := mustStep(t, u, generations)
					got := u.State().Cells.Translate(u.Bounds().Min.Mul(-1))
					if !got.Equal(want) || populations[generations-1] != want.Population() {
						t.Errorf("%s, %v, edges %v, %s on %d threads: %d cells, and Golly has %d",
							c.rule, c.size, edges, kernel, threads, got.Population(), want.Population())
					}
				}
			}
		}
	}
}

func TestKernelsAreListedBestFirstAndChecked(t *testing.T) {
	kernels := engine.Kernels()
	t.Log("this CPU runs:", kernels)
	if !slices.IsSortedFunc(kernels, func(a, b string) int {
		order := []string{"avx512", "avx2", "neon", "portable"}
		return slices.Index(order, a) - slices.Index(order, b)
	}) || kernels[len(kernels)-1] != "portable" {
		t.Errorf("kernels %v", kernels)
	}
	if _, err := engine.New(engine.State{}, engine.Options{Kernel: "mmx"}); err == nil || !strings.Contains(err.Error(), "portable") {
		t.Errorf("an unknown kernel gets %v, want the choices", err)
	}
}
