package patterns_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"lifeline/engine"
	"lifeline/patterns"
)

// Read a glider, run it, and save it where it got to.
func Example() {
	p, err := patterns.Read(context.Background(), strings.NewReader("!Name: Glider\n.O.\n..O\nOOO\n"), patterns.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	universe, err := engine.New(p.State, engine.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if _, err := universe.Step(make([]int64, 100)); err != nil {
		log.Fatal(err)
	}
	p.State = universe.State()
	if _, err := patterns.Write(os.Stdout, p, patterns.RLE); err != nil {
		log.Fatal(err)
	}
	// Output:
	// #CXRLE Pos=25,25 Gen=100
	// #N Glider
	// x = 3, y = 3, rule = B3/S23
	// bo$2bo$3o!
}

func ExampleRead_doubtfulInput() {
	p, _ := patterns.Read(context.Background(), strings.NewReader("x = 3, y = 3\nbo$2bo$"), patterns.ReadOptions{})
	fmt.Println(p.Warnings[0])

	_, err := patterns.Read(context.Background(), strings.NewReader("x = 3, y = 3\nbo$2b?$3o!"), patterns.ReadOptions{})
	fmt.Println(err)
	// Output:
	// the pattern has no closing "!": it may be cut short
	// line 2, column 6: unexpected '?' in RLE, which has only counts, b, o, $ and a closing !
}

func ExampleWrite() {
	p, _ := patterns.Read(context.Background(), strings.NewReader("x = 3, y = 2, rule = HighLife\nbo$3o!"), patterns.ReadOptions{})
	dropped, _ := patterns.Write(os.Stdout, p, patterns.Plaintext)
	fmt.Println("dropped:", dropped)
	// Output:
	// .O.
	// OOO
	// dropped: [rule]
}

func ExampleParseRule() {
	rule, grid, _ := patterns.ParseRule("23/36:T80,40")
	fmt.Println(rule, grid.Edges, grid.Size)
	// Output: B36/S23 wrap (80,40)
}
