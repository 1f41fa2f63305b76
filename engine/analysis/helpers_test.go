package analysis_test

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
	"lifeline/patterns/library"
)

const (
	block      = "2o$2o!"
	blinker    = "3o!"
	glider     = "bo$2bo$3o!" // flies down and to the right
	rPentomino = "b2o$2o$bo!"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func at(rle string, x, y int) *engine.Cells { return lifetest.Cells(rle).Translate(image.Pt(x, y)) }

func plane(parts ...*engine.Cells) engine.State {
	cells := new(engine.Cells)
	for _, part := range parts {
		cells.Add(part)
	}
	return engine.State{Cells: cells}
}

// grid puts cells on a grid, wrapping those that lie outside it.
func grid(edges engine.Edges, width, height int, parts ...*engine.Cells) engine.State {
	state := engine.State{Topology: engine.Topology{Edges: edges, Size: image.Pt(width, height)}, Cells: new(engine.Cells)}
	for p := range plane(parts...).Cells.Points() {
		state.Cells.Set(p.Mod(state.Topology.Rect()), true)
	}
	return state
}

func named(name string) engine.State {
	entry, ok := library.Lookup(name)
	if !ok {
		panic("the library has no " + name)
	}
	return entry.Pattern().State
}

func advance(state engine.State, generations int) engine.State {
	u := must(engine.New(state, engine.Options{}))
	must(u.Step(make([]int64, generations)))
	return u.State()
}

// watchBy steps until the verdict is final or the limit is reached, in batches of at most batch().
func watchBy(t testing.TB, state engine.State, limit int64, batch func() int) (*analysis.Watcher, engine.Universe) {
	t.Helper()
	u := must(engine.New(state, engine.Options{}))
	watcher := analysis.NewWatcher(u)
	var buffer [1024]int64
	for end := state.Generation + limit; !watcher.Verdict().Final() && u.Generation() < end; {
		populations := buffer[:min(batch(), watcher.Due(), int(end-u.Generation()))]
		must(u.Step(populations))
		watcher.Observe(t.Context(), u, populations)
	}
	return watcher, u
}

func watch(t testing.TB, state engine.State, limit int64) (analysis.Verdict, engine.Universe) {
	t.Helper()
	watcher, u := watchBy(t, state, limit, func() int { return 1024 })
	return watcher.Verdict(), u
}

// counts returns a census by name.
func counts(t testing.TB, state engine.State) map[string]int {
	t.Helper()
	byName := map[string]int{}
	for _, tally := range must(analysis.Census(t.Context(), state)) {
		byName[tally.Name] += tally.Count
	}
	return byName
}

// table returns the rows of a file of tab-separated values.
func table(path string) (rows [][]string) {
	for line := range strings.Lines(string(must(os.ReadFile(path)))) {
		rows = append(rows, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
	}
	return rows
}

func corpusPattern(t testing.TB, file string) *patterns.Pattern {
	t.Helper()
	return must(patterns.ReadFile(t.Context(), filepath.Join(lifetest.Shared(t, "corpus", "lifewiki"), file), patterns.ReadOptions{}))
}
