package editor

import (
	"errors"
	"flag"
	"image"
	"os"
	"testing"

	"pgregory.net/rapid"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "5") // a flag on the command line still wins
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

type failer interface{ Fatal(...any) }

func must(t failer, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func openState(t failer, state engine.State, memory int64) *Document {
	d, err := Open(Start{State: state}, engine.Options{MaxMemory: memory, Threads: 1})
	must(t, err)
	return d
}

func toggle(d *Document, p image.Point) error {
	return d.Draw("toggle", engine.CellsAt(p), d.State(p) == 0)
}

func cellsOf(d *Document) *engine.Cells { return d.Universe().State().Cells }

func drawPoint(t *rapid.T) image.Point {
	return image.Pt(rapid.IntRange(-12, 11).Draw(t, "x"), rapid.IntRange(-12, 11).Draw(t, "y"))
}

func drawArea(t *rapid.T) image.Rectangle { return span(drawPoint(t), drawPoint(t)) }

func drawState(t *rapid.T) engine.State {
	state := engine.State{Cells: engine.Soup(rapid.Uint64().Draw(t, "seed"), image.Pt(24, 24), 0.3)}
	if edges := engine.Edges(rapid.IntRange(0, 2).Draw(t, "edges")); edges != engine.EdgesNone {
		state.Topology = engine.Topology{Edges: edges, Size: image.Pt(24, 24)}
	}
	return state
}

func editAtRandom(t *rapid.T, d *Document) error {
	switch rapid.IntRange(0, 10).Draw(t, "edit") {
	case 0:
		return toggle(d, drawPoint(t))
	case 1:
		d.BeginStroke()
		must(t, d.Paint(Line(drawPoint(t), drawPoint(t)), true))
		must(t, d.timeline.Seek(t.Context(), d.Universe().Generation()+1, nil))
		return d.Paint(Line(drawPoint(t), drawPoint(t)), rapid.Bool().Draw(t, "alive"))
	case 2:
		return d.Clear(drawArea(t))
	case 3:
		return d.Fill(drawArea(t), 1, 0.5)
	case 4:
		return d.Land(Drop{Piece: d.Copy(drawArea(t)), At: drawPoint(t), Landing: Landing(rapid.IntRange(0, 2).Draw(t, "landing"))})
	case 5:
		area := drawArea(t)
		return d.Land(Drop{Piece: d.Copy(area), At: drawPoint(t), From: area})
	case 6:
		_, err := d.Transform(drawArea(t), engine.Transform(rapid.IntRange(0, 7).Draw(t, "transform")))
		return err
	case 8:
		_, err := d.StepArea(t.Context(), drawArea(t), false)
		return err
	case 9:
		return d.StartHere()
	case 7:
		return d.Reshape(t.Context(), Reshaping{Topology: drawState(t).Topology, MayCut: true})
	}
	return d.Replace("opening", Start{State: drawState(t)})
}

func TestUndoGivesBackTheFirstBoardAndRedoTheLast(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first := drawState(t)
		d := openState(t, first, 0)
		var lastEdit int64
		for range rapid.IntRange(1, 12).Draw(t, "edits") {
			must(t, d.timeline.Seek(t.Context(), d.timeline.First()+rapid.Int64Range(0, 6).Draw(t, "generation"), nil))
			if err := editAtRandom(t, d); !errors.Is(err, ErrOffGrid) {
				must(t, err)
			}
			lastEdit = max(lastEdit, d.Universe().Generation())
		}
		at := func(generation int64) engine.State {
			must(t, d.timeline.Seek(t.Context(), generation, nil))
			return d.Universe().State()
		}
		last := at(lastEdit)
		steps := len(d.undo)
		for range steps {
			_, err := d.Undo(t.Context())
			must(t, err)
		}
		if got := at(3); !got.Cells.Equal(lifetest.Run(first, 3).Cells) || got.Topology != first.Topology || d.Unsaved() {
			t.Fatal("undoing did not give back the first board")
		}
		for range steps {
			_, err := d.Redo(t.Context())
			must(t, err)
		}
		if got := at(lastEdit); !got.Cells.Equal(last.Cells) || got.Topology != last.Topology {
			t.Fatal("redoing did not give back the last board")
		}
	})
}

func TestFourTurnsOrTwoMirrorsChangeNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state := drawState(t)
		start := drawArea(t)
		state.Topology = engine.Topology{}
		for transform, times := range map[engine.Transform]int{engine.RotateRight: 4, engine.RotateLeft: 4, engine.MirrorX: 2, engine.MirrorY: 2} {
			d := openState(t, state, 0)
			area := start
			piece := d.Copy(area)
			for range times {
				var err error
				area, err = d.Transform(area, transform)
				must(t, err)
				piece = piece.Transform(transform)
			}
			if area != start || !cellsOf(d).Equal(state.Cells) || !piece.Cells.Equal(d.Copy(start).Cells) {
				t.Fatalf("%d times transform %d changed something", times, transform)
			}
		}
	})
}

func TestTurnIsClockwise(t *testing.T) {
	if got := PieceOf("", lifetest.Cells("3o$o!")).Transform(engine.RotateRight); !got.Cells.Equal(lifetest.Cells("2o$bo$bo!")) || got.Size != image.Pt(2, 3) {
		t.Errorf("got %+v", got)
	}
}

func TestLineHasNoGaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, to := drawPoint(t), drawPoint(t)
		cells := Line(from, to)
		box := span(from, to)
		if !cells.Alive(from) || !cells.Alive(to) || cells.Bounds() != box || cells.Population() != int64(max(box.Dx(), box.Dy())) {
			t.Fatalf("%d cells in %v", cells.Population(), cells.Bounds())
		}
		for p := range cells.Points() {
			if touching := cells.Crop(span(p, p).Inset(-1)).Population() - 1; p != from && p != to && touching < 2 {
				t.Fatalf("a gap beside %v", p)
			}
		}
	})
}

func TestUndoMemoryFollowsTheChangeAndStaysInsideTheBudget(t *testing.T) {
	const budget = 4 << 20
	size := image.Pt(512, 512)
	d := openState(t, engine.State{Cells: engine.Soup(1, size, 0.5)}, budget)
	must(t, toggle(d, image.Point{}))
	if board := cellsOf(d).Memory(); d.stepMemory > board/10 {
		t.Errorf("a toggle holds %d bytes, and the board %d", d.stepMemory, board)
	}
	for seed := range uint64(100) {
		must(t, d.Replace("new soup", Start{State: engine.State{Cells: engine.Soup(seed, size, 0.5)}}))
		if held := d.stepMemory + d.timeline.Memory(); held > budget {
			t.Fatalf("%d bytes are held", held)
		}
	}
	if len(d.undo) == 0 || len(d.undo) > 50 {
		t.Errorf("%d steps are left", len(d.undo))
	}
	if _, ok := errors.AsType[*engine.MemoryError](d.Fill(image.Rect(-1<<40, -1<<40, 1<<40, 1<<40), 1, 0.5)); !ok {
		t.Error("a fill of the whole plane was not refused")
	}
}

func TestUnsavedFollowsUndoAndSaving(t *testing.T) {
	d := openState(t, engine.State{Cells: new(engine.Cells)}, 0)
	expect := func(when string, unsaved bool, err error) {
		t.Helper()
		must(t, err)
		if d.Unsaved() != unsaved {
			t.Errorf("%s: unsaved is %v", when, !unsaved)
		}
	}
	expect("after an edit", true, toggle(d, image.Point{}))
	d.Saved("a.rle", d.Universe().Generation())
	expect("after saving", false, nil)
	_, err := d.Undo(t.Context())
	expect("after undoing what was saved", true, err)
	_, err = d.Redo(t.Context())
	expect("after redoing it", false, err)
}

func TestDrawingIsTheBoardAtItsLatestEdit(t *testing.T) {
	d := openState(t, engine.State{Cells: lifetest.Cells("2o!")}, 0)
	must(t, toggle(d, image.Pt(2, 0)))
	must(t, d.timeline.Seek(t.Context(), 5, nil))
	must(t, d.Replace("new board", Start{State: engine.State{Cells: new(engine.Cells)}}))
	drawings := d.TakeDrafts()
	if len(drawings) != 1 || len(d.TakeDrafts()) != 0 {
		t.Fatalf("%d drawings", len(drawings))
	}
	player, err := drawings[0].Recording.Play(t.Context())
	must(t, err)
	if !player.Universe().State().Cells.Equal(lifetest.Cells("3o!")) {
		t.Error("the drawing is another board")
	}
}

func TestASeriesOfBoardsIsOneStep(t *testing.T) {
	first := lifetest.Cells("3o!")
	d := openState(t, engine.State{Cells: first}, 0)
	for seed := range uint64(5) {
		must(t, d.ReplaceInSeries("soups", Start{State: engine.State{Cells: engine.Soup(seed, image.Pt(8, 8), 0.5)}}))
	}
	_, err := d.Undo(t.Context())
	must(t, err)
	if !cellsOf(d).Equal(first) {
		t.Error("one undo did not bring back the first board")
	}
}
