package picture

import (
	"image"
	"io"
	"math/rand/v2"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/tui/theme"
)

func TestImageShowsTheReferenceCells(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(40) {
		size := image.Pt(1+random.IntN(140), 1+random.IntN(70))
		start := soup(seed, size, []engine.Edges{engine.EdgesDead, engine.EdgesWrap}[seed%2])
		style := Style{CellSize: 1 + random.IntN(6)}
		style.Grid = style.CellSize >= 3 && seed%3 == 0
		u := universe(t, start)
		advance(t, u, 3)
		img, notes := decodedImage(t, u, style)
		wantNotes(t, notes)

		before := lifetest.Run(start, 2)
		want := onGrid(lifetest.Next(before))
		if !liveIn(img, style.CellSize).Equal(want) {
			t.Fatalf("seed %d, %v, %+v: wrong cells", seed, size, style)
		}
		want.Remove(onGrid(before))
		if !cellsIn(img, style.CellSize, theme.Default().Newborn).Equal(want) {
			t.Fatalf("seed %d, %v, %+v: wrong newborn cells", seed, size, style)
		}
		if got := img.Bounds().Size(); !style.Grid && got != size.Mul(style.CellSize) {
			t.Fatalf("%v cells of %d pixels gave %v", size, style.CellSize, got)
		}
	}
}

func TestImageOfThePlaneFindsThePattern(t *testing.T) {
	far := engine.MaxCoordinate - 100
	for _, offset := range []image.Point{{}, {-70, -1}, {far, -far}} {
		u := universe(t, engine.State{Cells: lifetest.Cells(diehard).Translate(offset)})
		img, notes := decodedImage(t, u, Style{CellSize: 5})
		wantNotes(t, notes)
		if !liveIn(img, 5).Equal(lifetest.Cells(diehard).Translate(image.Pt(2, 2))) {
			t.Errorf("at %v: wrong cells", offset)
		}
	}
}

func TestImageUsesChosenColoursAndGridLines(t *testing.T) {
	colors, _ := theme.Named("light")
	if err := colors.Set("survivor", "tomato"); err != nil {
		t.Fatal(err)
	}
	state := engine.State{Cells: engine.CellsAt(image.Pt(-1, -1)), Topology: engine.Topology{Edges: engine.EdgesDead, Size: image.Pt(2, 2)}}
	img, _ := decodedImage(t, universe(t, state), Style{Theme: colors, CellSize: 3, Grid: true})
	want := []string{"+++++++", "+oo+..+", "+oo+..+", "+++++++", "+..+..+", "+..+..+", "+++++++"}
	if img.Bounds().Size() != image.Pt(7, 7) {
		t.Fatalf("size is %v", img.Bounds().Size())
	}
	for y, row := range want {
		for x, mark := range row {
			got := colorAt(img, x, y)
			if mark == '+' && got != colors.Grid || mark == 'o' && got != colors.Survivor || mark == '.' && got != colors.Background {
				t.Errorf("pixel %d,%d is %v, want %c", x, y, got, mark)
			}
		}
	}
	_, notes := decodedImage(t, universe(t, state), Style{CellSize: 2, Grid: true})
	wantNotes(t, notes, "no grid lines")
}

// boxOf returns the box around the pixels in the colour of a grid's edge.
func boxOf(img image.Image) image.Rectangle { return cellsIn(img, 1, theme.Default().Edge).Bounds() }

func TestAxesMarkTheRightCells(t *testing.T) {
	const cell = 10
	state := engine.State{Cells: engine.CellsAt(image.Pt(10, -5)), Topology: engine.Topology{Edges: engine.EdgesDead, Size: image.Pt(41, 23)}}
	img, _ := decodedImage(t, universe(t, state), Style{CellSize: cell, Axes: true})
	frame := boxOf(img) // with its ticks, to the left and below
	board := image.Rectangle{Min: image.Pt(frame.Max.X-1-41*cell, frame.Min.Y+1)}
	board.Max = board.Min.Add(image.Pt(41, 23).Mul(cell))
	middle := board.Min.Add(image.Pt(20+10, 11-5).Mul(cell)).Add(image.Pt(cell/2, cell/2))

	colors := theme.Default()
	if colorAt(img, middle.X, middle.Y) != colors.Survivor {
		t.Errorf("the cell is not at %v", middle)
	}
	if colorAt(img, middle.X, frame.Max.Y-1) != colors.Edge || colorAt(img, frame.Min.X, middle.Y) != colors.Edge {
		t.Errorf("no ticks point at the cell 10,-5")
	}
	text := cellsIn(img, 1, colors.Text)
	text.Remove(text.Crop(board))
	if around := text.Bounds(); !frame.In(around.Union(board.Inset(-1))) || !around.In(img.Bounds().Inset(1)) {
		t.Errorf("labels span %v, around a frame at %v in %v", around, frame, img.Bounds())
	}
}

func TestFarShipsStayVisible(t *testing.T) {
	for _, offset := range []image.Point{{1e9, 1e9}, {1e9, 0}, {0, -1e12}} {
		cells := lifetest.Cells(glider)
		cells.Add(cells.Translate(offset))
		img, notes := decodedImage(t, universe(t, engine.State{Cells: cells}), Style{})
		wantNotes(t, notes, "scaled down")
		wantNotes(t, notes, "mostly empty")
		lit := liveIn(img, 1)
		if lit.Population() < 8 || longerSide(lit.Bounds()) < longerSide(img.Bounds())*9/10 || longerSide(img.Bounds()) > 1200 {
			t.Errorf("%v apart: %d pixels are lit, in %v of %v", offset, lit.Population(), lit.Bounds(), img.Bounds())
		}
	}
}

func TestSparseCellsGetHaloesAndStayExact(t *testing.T) {
	cells := lifetest.Cells(glider)
	cells.Add(cells.Translate(image.Pt(2000, 500)))
	u := universe(t, engine.State{Cells: cells})
	for style, wantHalo := range map[Style]bool{{}: true, {CellSize: 1}: false} {
		img, notes := decodedImage(t, u, style)
		if !atOrigin(liveIn(img, 1)).Equal(atOrigin(cells)) {
			t.Errorf("%+v: wrong cells", style)
		}
		size := img.Bounds().Size()
		marked := int64(size.X*size.Y) - cellsIn(img, 1, theme.Default().Background).Population()
		if (marked >= 10*cells.Population()) != wantHalo || (len(notes) == 1) != wantHalo {
			t.Errorf("%+v: %d pixels are marked, with the notes %q", style, marked, notes)
		}
	}
}

func TestScaledImageLightsEveryDotWithALiveCell(t *testing.T) {
	size := image.Pt(3_000_000, 8) // too long for a PNG, and quick to decode
	state := engine.State{Cells: engine.Soup(3, image.Pt(5000, 8), 0.02), Topology: engine.Topology{Edges: engine.EdgesDead, Size: size}}
	img, notes := decodedImage(t, universe(t, state), Style{CellSize: 1})
	wantNotes(t, notes, "each dot covers 4x4 cells")
	want := new(engine.Cells)
	for p := range onGrid(state).Points() {
		want.Set(p.Div(4), true)
	}
	if !liveIn(img, 1).Equal(want) {
		t.Error("wrong dots")
	}
}

func TestEveryLayoutKeepsToTheLimit(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	limit := limits{pixels: 64_000_000, side: 65535}
	for range 5000 {
		size := image.Pt(1+random.IntN(1<<random.IntN(42)), 1+random.IntN(1<<random.IntN(42)))
		s := subject{area: engine.Centered(size), exact: random.IntN(2) == 0, reach: max(size.X, size.Y), cells: random.Int64N(1 << random.IntN(30))}
		style := Style{CellSize: random.IntN(2) * random.IntN(MaxCellSize+1), Grid: random.IntN(2) == 0, Axes: random.IntN(2) == 0}
		l := fit(s, style, limit)
		if l.size.X > 65535 || l.size.Y > 65535 || l.size.X*l.size.Y > 64_000_000 || !l.board.In(image.Rectangle{Max: l.size}) {
			t.Fatalf("%+v, %+v: %+v", s, style, l)
		}
		if shrunk := l.shift > 0 || l.cell < style.CellSize; shrunk && len(l.notes(s, style, limit)) == 0 {
			t.Fatalf("%+v, %+v: scaled in silence", s, style)
		}
	}
	for side, shift := range map[int]int{8000: 0, 8001: 1} {
		full := subject{area: engine.Centered(image.Pt(side, side)), exact: true, cells: 1e6}
		if got := fit(full, Style{}, limit).shift; got != shift {
			t.Errorf("a grid of %d has shift %d, want %d", side, got, shift)
		}
	}
}

func TestEmptyBoardsGiveBlankPictures(t *testing.T) {
	for _, topology := range []engine.Topology{{}, {Edges: engine.EdgesWrap, Size: image.Pt(1, 1)}} {
		state := engine.State{Topology: topology}
		img, notes := decodedImage(t, universe(t, state), Style{Grid: true})
		wantNotes(t, notes)
		if img.Bounds().Empty() || !liveIn(img, 1).Empty() {
			t.Errorf("%v: the picture is not blank", topology)
		}
		if g, _ := animated(t, state, 3, Style{Axes: true}); len(g.Image) != 4 {
			t.Errorf("%v: %d frames", topology, len(g.Image))
		}
	}
}

func TestBadStylesAreRefused(t *testing.T) {
	u := universe(t, onPlane(glider))
	for _, style := range []Style{{CellSize: -1}, {CellSize: MaxCellSize + 1}, {CellSize: 1 << 62}, {FPS: -1}} {
		if _, err := Image(io.Discard, u, style); err == nil {
			t.Errorf("Image took %+v", style)
		}
		if _, err := NewAnimation(u, 0, style, engine.Options{}).Write(t.Context(), io.Discard, u); err == nil {
			t.Errorf("Write took %+v", style)
		}
	}
}

func BenchmarkImage(b *testing.B) {
	u := universe(b, soup(1, image.Pt(4096, 4096), engine.EdgesWrap))
	advance(b, u, 2)
	for b.Loop() {
		if _, err := Image(io.Discard, u, Style{}); err != nil {
			b.Fatal(err)
		}
	}
}
