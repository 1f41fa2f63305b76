package setup_test

import (
	"context"
	"fmt"
	"image"
	"log"
	"os"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/patterns/setup"
)

// Build the board of "lifeline acorn --size 80x40".
func Example() {
	pattern, err := setup.Resolve(context.Background(), "acorn", os.Stdin, patterns.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	board, err := setup.Build(pattern, setup.Settings{Size: image.Pt(80, 40)}, engine.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(board.Topology.Edges, board.Cells.Bounds())
	// Output: dead (-3,-1)-(4,2)
}
