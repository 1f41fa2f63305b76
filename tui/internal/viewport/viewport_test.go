package viewport

import (
	"image"
	"math/rand/v2"
	"testing"
)

func randomViewports(check func(v Viewport, random *rand.Rand)) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		check(Viewport{
			Size:      image.Pt(4+random.IntN(200), 2+random.IntN(50)),
			Center:    image.Pt(random.IntN(2001)-1000, random.IntN(1<<30)-1<<29),
			Zoom:      random.IntN(1 + random.IntN(Farthest+1)),
			NoBraille: random.IntN(2) == 0,
		}, random)
	}
}

func TestScales(t *testing.T) {
	for zoom, want := range []struct {
		scale string
		cells image.Point
	}{{"2:1", image.Pt(20, 10)}, {"1:1", image.Pt(40, 20)}, {"1:2", image.Pt(80, 40)}, {"1:4", image.Pt(160, 80)}} {
		for _, noBraille := range []bool{false, true} {
			if v := (Viewport{Size: image.Pt(40, 10), Zoom: zoom, NoBraille: noBraille}); v.Scale() != want.scale || v.Cells().Size() != want.cells {
				t.Errorf("%+v is %s and shows %v", v, v.Scale(), v.Cells())
			}
		}
	}
}

func TestZoomKeepsTheCellUnderItsCharacter(t *testing.T) {
	randomViewports(func(v Viewport, random *rand.Rand) {
		char := image.Pt(random.IntN(v.Size.X/2)*2, random.IntN(v.Size.Y))
		cell := Middle(v.CellsAt(char))
		if v.CharOf(cell) != char {
			t.Fatalf("%+v: %v shows %v, which is at %v", v, char, cell, v.CharOf(cell))
		}
		v.ZoomAt(random.IntN(8), cell)
		if !cell.In(v.CellsAt(char)) {
			t.Fatalf("%+v: %v has left %v", v, cell, char)
		}
	})
}

func TestFitAndFollowShowTheWholeArea(t *testing.T) {
	randomViewports(func(v Viewport, random *rand.Rand) {
		area := image.Rect(0, 0, 1+random.IntN(3000), 1+random.IntN(300)).Add(image.Pt(random.IntN(1<<40), -random.IntN(99)))
		followed := v
		followed.Follow(area)
		if !area.In(followed.Cells()) {
			t.Fatalf("%+v followed %v to %v", v, area, followed.Cells())
		}
		v.Fit(area)
		closer := v
		closer.Zoom--
		if !area.In(v.Cells()) || closer.Zoom >= Squares && area.In(closer.Cells()) {
			t.Fatalf("%+v does not fit %v", v, area)
		}
	})
}
