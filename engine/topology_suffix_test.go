package engine_test

import (
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// gollySuffixes gives the form in which Golly saves each spelling.
var gollySuffixes = map[string]string{
	":": "", ":T": "", ":P": "", ":K": "", ":S": "", ":T0": "", ":T0,0": "", ":T,": "",
	":T10,": ":T10,10", ":t10": ":T10,10", ":T,10": ":T0,10", ":T10,0": ":T10,0", ":P0,40": ":P0,40", ":p080,40": ":P80,40",
	":T100+5,80": ":T100+5,80", ":T100,80-5": ":T100,80-5", ":T10+13": ":T10+3,10", ":T10-10,5+1": ":T10,5+1", ":T10+,5": ":T10,5",
	":K10": ":K10,10*", ":K10,20": ":K10,20*", ":K10*": ":K10*,10", ":K10*-3,7": ":K10*+1,7", ":K11*+1,7": ":K11*,7",
	":K7,10*+1": ":K7,10*+1", ":K10*+10,7": ":K10*,7", ":C64": ":C64,64", ":c8,9": ":C8,9", ":S64": ":S64",
}

func TestSuffixesHaveGollysCanonicalForm(t *testing.T) {
	for text, want := range gollySuffixes {
		if got := gridNamed(t, text).Suffix(); got != want {
			t.Errorf("%q is read as %q, want %q", text, got, want)
		}
	}
	for text, want := range map[string]string{"T 80 x 40": ":T80,40", ":P10+0,10": ":P10,10", ":S8,8": ":S8", ":T+5": ":T5,5"} {
		if got := gridNamed(t, text).Suffix(); got != want {
			t.Errorf("%q, which Golly refuses, is read as %q, want %q", text, got, want)
		}
	}
}

func TestGollySavesThoseSuffixes(t *testing.T) {
	bgolly, dir := lifetest.Tool(t, "bgolly"), t.TempDir()
	in, out := filepath.Join(dir, "in.rle"), filepath.Join(dir, "out.rle")
	for text, want := range gollySuffixes {
		if err := os.WriteFile(in, []byte("x = 2, y = 2, rule = B3/S23"+text+"\n2o$2o!\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		output, err := exec.CommandContext(t.Context(), bgolly, "-m", "1", "-o", out, in).CombinedOutput()
		if err != nil {
			t.Fatalf("%q: %v\n%s", text, err, output)
		}
		if saved, err := os.ReadFile(out); err != nil || !strings.Contains(string(saved), "rule = B3/S23"+want+"\n") {
			t.Errorf("Golly saves %q as %q, %v; want %q", text, saved, err, want)
		}
	}
}

func TestBadSuffixesNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		":Q10": ":T80,40", ":T1,2,3": ":T80,40", ":T1.5": ":T80,40", ":T10+1+1": ":T80,40", ":T10+1*": ":T80,40", ":K10*5": ":T80,40",
		":T10*,10": "Klein", ":K10*,10*": "one twisted pair", ":K10+1,10": "follows the star", ":K10,10+1": "follows the star",
		":P10+1,10": "can be shifted", ":C10+1": "can be shifted", ":T10+1,0": "finite torus", ":T0+1,0": "at least 1", ":T10+1,10+1": "one pair",
		":K0,10": "at least 1", ":C10,0": "at least 1", ":S0": "at least 1", ":S10,20": "square",
		":T2199023255553": "2^40", ":T5,99999999999999999999": "2^40",
	} {
		if _, err := engine.ParseTopology(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseTopology(%q): %v; want an error with %q", text, err, want)
		}
	}
}

func TestTopologiesHaveNames(t *testing.T) {
	for suffix, want := range map[string]string{
		"": "infinite plane", "P80,40": "80x40 grid with dead edges", "T80,40": "80x40 torus", "T80,40-3": "80x40 torus, shifted by -3",
		"K80*,40": "80x40 Klein bottle", "K80*+1,40": "80x40 Klein bottle, shifted by 1", "C8": "8x8 cross-surface", "S8": "8x8 sphere",
		"T0,40": "tube 40 high", "P40,0": "strip 40 wide",
	} {
		if got := gridNamed(t, suffix).Name(); got != want {
			t.Errorf("%q is called %q, want %q", suffix, got, want)
		}
	}
}

// checkAcross holds Across to the reference beside the grid, and to Patches in an area.
func checkAcross(t *testing.T, topology engine.Topology, area image.Rectangle) {
	t.Helper()
	grid, covered := topology.Rect(), map[image.Point]image.Point{}
	for patch := range topology.Patches(area) {
		for y := patch.Area.Min.Y; y < patch.Area.Max.Y; y++ {
			for x := patch.Area.Min.X; x < patch.Area.Max.X; x++ {
				p := image.Pt(x, y)
				cell := patch.Cell(p)
				if _, twice := covered[p]; twice || !p.In(area) || patch.Point(cell) != p || !cell.In(patch.Cells()) || !patch.Cells().In(grid) {
					t.Fatalf("%s: %+v takes %v to %v", topology.Suffix(), patch, p, cell)
				}
				covered[p] = cell
			}
		}
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			p := image.Pt(x, y)
			cell, ok := topology.Across(p)
			want, wantOK := covered[p]
			if p.In(grid.Inset(-1)) && ok == wantOK && cell == want {
				want, wantOK = lifetest.Joined(topology, p)
			}
			if ok != wantOK || ok && cell != want {
				t.Fatalf("%s: %v stands for %v, %v; want %v, %v", topology.Suffix(), p, cell, ok, want, wantOK)
			}
		}
	}
}

func TestEveryPointStandsForOneCell(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 1))
	for range rounds(30) {
		size := image.Pt(1+random.IntN(7), 1+random.IntN(7))
		for _, topology := range lifetest.Topologies(random, size) {
			checkAcross(t, topology, image.Rect(-15, -15, 15, 15))
		}
	}
}

func FuzzParseTopology(f *testing.F) {
	for text := range gollySuffixes {
		f.Add(text)
	}
	f.Add(":T2199023255552-2199023255551,2199023255552")
	f.Fuzz(func(t *testing.T, text string) {
		topology, err := engine.ParseTopology(text)
		if err != nil {
			checkOneLine(t, err)
			return
		}
		if again, err := engine.ParseTopology(topology.Suffix()); again != topology || err != nil {
			t.Fatalf("%q is %+v, which is written %q and read as %+v, %v", text, topology, topology.Suffix(), again, err)
		}
		grid := topology.Rect()
		for _, corner := range []image.Point{grid.Min, grid.Max, {grid.Min.X, grid.Max.Y}, {grid.Max.X, grid.Min.Y}} {
			checkAcross(t, topology, image.Rect(-2, -2, 2, 2).Add(corner))
		}
		if u, err := engine.New(engine.State{Topology: topology, Cells: engine.CellsAt(image.Point{})}, engine.Options{MaxMemory: 1 << 18}); err == nil {
			mustStep(t, u, 2)
		}
	})
}
