package patterns_test

import (
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lifeline/engine"
	"lifeline/patterns"
)

// extremeState draws a board at the limits of generation, position and size.
func extremeState(t *rapid.T) engine.State {
	const far = engine.MaxCoordinate
	state := engine.State{Cells: new(engine.Cells)}
	state.Generation = rapid.SampledFrom([]int64{0, 1 << 31, 1<<53 + 1, 1<<62 + 1, 5e18, 1<<63 - 2, 1<<63 - 1}).Draw(t, "generation")
	side := func() int {
		return rapid.SampledFrom([]int{1, 2, 1 << 31, 1<<32 + 1, 2*far - 1, 2 * far}).Draw(t, "side")
	}
	suffix := rapid.SampledFrom([]string{"", "", "", ":PW,H", ":TW,H", ":TW,0", ":P0,H", ":KW*,H", ":CW,H", ":SW"}).Draw(t, "grid")
	if suffix != "" {
		var err error
		state.Topology, err = engine.ParseTopology(strings.NewReplacer("W", fmt.Sprint(side()), "H", fmt.Sprint(side())).Replace(suffix))
		if err != nil {
			t.Fatal(err)
		}
	}
	room := state.Topology.Rect()
	along := func(from, to int) int {
		return rapid.SampledFrom([]int{from, from + 1, 0, to - 2, to - 1}).Draw(t, "place")
	}
	for range rapid.IntRange(0, 3).Draw(t, "clusters") {
		at := image.Pt(along(room.Min.X, room.Max.X), along(room.Min.Y, room.Max.Y))
		size := image.Pt(1, 1).Mul(rapid.SampledFrom([]int{1, 3, 70}).Draw(t, "size"))
		state.Cells.Add(engine.Soup(rapid.Uint64().Draw(t, "seed"), size, rapid.SampledFrom([]float64{1, 0.5}).Draw(t, "density")).Translate(at))
	}
	if rapid.IntRange(0, 4).Draw(t, "tree") == 0 {
		var block engine.Block
		block[0], block[len(block)-1] = 1, 1<<63
		tree := engine.NewQuadtree()
		node := tree.Block(&block)
		for range 41 - 6 {
			node = tree.Join(node, node, node, node)
		}
		everywhere, err := tree.Cells(node, 41, image.Point{})
		if err != nil {
			t.Fatal(err)
		}
		state.Cells.Add(everywhere)
	}
	state.Cells = state.Cells.Crop(room)
	return state
}

func TestWhateverIsSavedOpensAgain(t *testing.T) {
	ctx, dir := t.Context(), t.TempDir()
	for _, extension := range append(patterns.Extensions(), ".rle.gz", ".mc.gz") {
		saved := 0
		t.Run(extension, rapid.MakeCheck(func(t *rapid.T) {
			state, path := extremeState(t), filepath.Join(dir, "board"+extension)
			if err := os.RemoveAll(path); err != nil {
				t.Fatal(err)
			}
			dropped, err := patterns.WriteFile(ctx, path, &patterns.Pattern{State: state})
			if err != nil {
				// Only a format that spells out too much may refuse, and it names one that will do.
				if _, exists := os.Stat(path); exists == nil || strings.HasPrefix(extension, ".mc") || !strings.Contains(err.Error(), ".mc") {
					t.Fatal(err)
				}
				return
			}
			saved++
			got, err := patterns.ReadFile(ctx, path, patterns.ReadOptions{})
			if err != nil || len(got.Warnings) > 0 {
				t.Fatalf("read as %+v, %v", got, err)
			}
			if slices.Contains(dropped, "position") {
				state.Cells = atOrigin(state.Cells)
			}
			if slices.Contains(dropped, "generation") {
				state.Generation = 0
			}
			if slices.Contains(dropped, "grid") {
				state.Topology = engine.Topology{}
			}
			if got.Generation != state.Generation || got.Topology != state.Topology || !got.Cells.Equal(state.Cells) {
				t.Fatalf("%+v in %v is read as %+v in %v", state, state.Cells.Bounds(), got.State, got.Cells.Bounds())
			}
		}))
		if saved == 0 {
			t.Errorf("nothing was saved as %s", extension)
		}
	}
}

// Such a file has no position, and its cells span more than the limit before they are centred.
func TestAPatternAsWideAsTheWidestGrid(t *testing.T) {
	got := mustRead(t, "x = 2199023255552, y = 1, rule = B3/S23:T2199023255552,0\no2199023255550bo!")
	if !got.Cells.Equal(engine.CellsAt(image.Pt(-1<<40, 0), image.Pt(1<<40-1, 0))) {
		t.Errorf("read %d cells in %v", got.Cells.Population(), got.Cells.Bounds())
	}
}

func TestWhatCouldNotBeOpenedIsNotSaved(t *testing.T) {
	for _, format := range []patterns.Format{patterns.RLE, patterns.Macrocell, patterns.Life105, patterns.Life106} {
		_, err := patterns.Write(io.Discard, &patterns.Pattern{State: engine.State{Cells: engine.CellsAt(image.Pt(0, -1<<40-1))}}, format)
		checkError(t, err, "2^40")
	}
	for _, format := range []patterns.Format{patterns.RLE, patterns.Macrocell} {
		_, err := patterns.Write(io.Discard, &patterns.Pattern{State: engine.State{Generation: -1}}, format)
		checkError(t, err, "generation -1")
	}
	for _, text := range []string{"#CXRLE Gen=9223372036854775808\nx = 1, y = 1\no!", "[M2]\n#G 9223372036854775808\n*$\n4 1 0 0 0\n"} {
		_, err := read(t, text)
		checkError(t, err, "2^63-1")
	}
}
