package runner

import (
	"image"
	"math/rand/v2"
	"testing"

	"lifeline/engine"
)

func TestLiveCellNearFindsALiveCellAtAnyScale(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for shift := 2; shift < 38; shift += 3 {
		point := func() image.Point { return image.Pt(random.IntN(2<<shift)-1<<shift, random.IntN(2<<shift)-1<<shift) }
		cells := engine.CellsAt(point(), point(), point())
		u, err := engine.New(engine.State{Cells: cells}, engine.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if cell, found := LiveCellNear(u, cells.Bounds(), point()); !found || !cells.Alive(cell) {
			t.Errorf("within 2^%d it finds %v, %v", shift, cell, found)
		}
		if cell, found := LiveCellNear(u, cells.Bounds().Add(image.Pt(4<<shift, 0)), point()); found {
			t.Errorf("it finds %v in an empty area", cell)
		}
	}
}

func TestLiveCellNearPrefersACrowdToANearerStray(t *testing.T) {
	crowd := engine.Soup(1, image.Pt(30, 30), 0.5).Translate(image.Pt(3000, 0))
	cells := engine.CellsAt(image.Pt(-1000, 0))
	cells.Add(crowd)
	u, err := engine.New(engine.State{Cells: cells}, engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if cell, _ := LiveCellNear(u, cells.Bounds(), image.Point{}); !crowd.Alive(cell) {
		t.Errorf("it finds %v", cell)
	}
}
