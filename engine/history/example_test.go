package history_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"lifeline/engine"
	"lifeline/engine/history"
)

// Run a blinker, go back, and spoil it.
func ExampleTimeline() {
	ctx := context.Background()
	blinker := engine.CellsAt(image.Pt(-1, 0), image.Pt(0, 0), image.Pt(1, 0))
	timeline, err := history.New(engine.State{Cells: blinker}, history.Options{Rewind: true, Watch: true})
	if err != nil {
		log.Fatal(err)
	}
	goTo := func(generation int64) {
		if err := timeline.Seek(ctx, generation, nil); err != nil {
			log.Fatal(err)
		}
	}

	goTo(1000)
	goTo(10)
	if _, err := timeline.Edit(engine.CellsAt(image.Pt(0, 0))); err != nil {
		log.Fatal(err)
	}
	goTo(20)
	fmt.Println(timeline.Examine(ctx))
	fmt.Println("peak:", timeline.Series().Peak().Population, "edits:", timeline.Edits())
	// Output:
	// died out at 11
	// peak: 3 edits: [10]
}
