package engine_test

import (
	"context"
	"fmt"
	"image"
	"log"
	"slices"

	"lifeline/engine"
)

// The R-pentomino, on the infinite plane.
func Example() {
	cells := engine.CellsAt(image.Pt(1, 0), image.Pt(2, 0), image.Pt(0, 1), image.Pt(1, 1), image.Pt(1, 2))
	universe, err := engine.New(engine.State{Cells: cells}, engine.Options{})
	if err != nil {
		log.Fatal(err)
	}
	populations := make([]int64, 1103)
	if _, err := universe.Step(populations); err != nil {
		log.Fatal(err)
	}
	fmt.Println("peak:", slices.Max(populations))
	fmt.Println("generation", universe.Generation(), "has", universe.Population(), "cells")
	// Output:
	// peak: 319
	// generation 1103 has 116 cells
}

// A glider goes round an 8x8 torus in 32 generations.
func ExampleTopology() {
	glider := engine.CellsAt(image.Pt(1, 0), image.Pt(2, 1), image.Pt(0, 2), image.Pt(1, 2), image.Pt(2, 2))
	torus := engine.Topology{Edges: engine.EdgesWrap, Size: image.Pt(8, 8)}
	universe, err := engine.New(engine.State{Topology: torus, Cells: glider}, engine.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if _, err := universe.Step(make([]int64, 32)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(universe.State().Cells.Equal(glider))
	// Output: true
}

func ExampleCells_Next() {
	blinker := new(engine.Cells)
	blinker.AddRun(image.Pt(-1, 0), 3)
	fmt.Println(slices.Collect(blinker.Next(engine.Rule{}).Points()))
	// Output: [(0,-1) (0,0) (0,1)]
}

func ExampleParseRule() {
	rule, err := engine.ParseRule("highlife")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rule, rule.Next(false, 6))
	// Output: B36/S23 true
}

func ExampleAdvance() {
	rPentomino := engine.CellsAt(image.Pt(1, 0), image.Pt(2, 0), image.Pt(0, 1), image.Pt(1, 1), image.Pt(1, 2))
	u, err := engine.New(engine.State{Cells: rPentomino}, engine.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := engine.Advance(context.Background(), u, 1103); err != nil {
		log.Fatal(err)
	}
	fmt.Println(u.Generation(), u.Population())
	// Output: 1103 116
}
