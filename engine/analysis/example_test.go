package analysis_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

// Follow the R-pentomino to its end, and count what it leaves.
func ExampleWatcher() {
	ctx := context.Background()
	cells := engine.CellsAt(image.Pt(1, 0), image.Pt(2, 0), image.Pt(0, 1), image.Pt(1, 1), image.Pt(1, 2))
	universe, err := engine.New(engine.State{Cells: cells}, engine.Options{})
	if err != nil {
		log.Fatal(err)
	}

	watcher := analysis.NewWatcher(universe)
	// A gun never gets a final verdict, and other patterns never get any.
	for watcher.Verdict().Kind == analysis.Unsettled && universe.Generation() < 100_000 {
		populations := make([]int64, watcher.Due())
		if _, err := universe.Step(populations); err != nil {
			log.Fatal(err)
		}
		watcher.Observe(ctx, universe, populations)
	}
	fmt.Println(watcher.Verdict())

	tallies, err := analysis.Census(ctx, universe.State())
	if err != nil {
		log.Fatal(err)
	}
	for _, tally := range tallies {
		fmt.Println(tally.Count, tally.Name, tally.Apgcode)
	}
	// Output:
	// settled at 1,103; 6 gliders escaping
	// 8 block xs4_33
	// 6 glider xq4_153
	// 4 beehive xs6_696
	// 4 blinker xp2_7
	// 1 boat xs5_253
	// 1 loaf xs7_2596
	// 1 ship xs6_356
}

func ExampleRun() {
	soup := engine.State{Cells: engine.Soup(2639, image.Pt(16, 16), 0.5)}
	outcome, err := analysis.Run(context.Background(), soup, 100_000, engine.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(outcome.Verdict.Kind, outcome.Verdict.Since)
	// Output: settled 295
}

func ExampleApgcode() {
	blinker := engine.CellsAt(image.Pt(0, 0), image.Pt(1, 0), image.Pt(2, 0))
	fmt.Println(analysis.Apgcode(context.Background(), engine.State{Cells: blinker}))
	// Output: xp2_7 <nil>
}

func ExampleIdentify() {
	cells := engine.CellsAt(image.Pt(1, 0), image.Pt(2, 1), image.Pt(0, 2), image.Pt(1, 2), image.Pt(2, 2))
	object, found, err := analysis.Identify(context.Background(), engine.State{Cells: cells}, image.Pt(1, 0))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(found, object)
	// Output: true glider (xq4_153): spaceship, c/4 diagonal, period 4, 5 cells
}

func ExampleExplain() {
	blinker := engine.CellsAt(image.Pt(-1, 0), image.Pt(0, 0), image.Pt(1, 0))
	universe, err := engine.New(engine.State{Cells: blinker}, engine.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(analysis.Explain(universe, image.Pt(1, 0)))
	fmt.Println(analysis.Explain(universe, image.Pt(0, 1)))
	// Output:
	// alive with 1 live neighbour: dies (underpopulation)
	// dead with 3 live neighbours: is born (reproduction)
}
