package engine_test

import (
	"fmt"
	"image"

	"lifeline/engine"
)

func ExampleFormatCountOf() {
	fmt.Println(engine.FormatCountOf(1, "cell"), "and", engine.FormatCountOf(1024, "ship"))
	// Output: 1 cell and 1,024 ships
}

func ExampleFormatSize() {
	fmt.Println(engine.FormatSize(image.Pt(80, 40)))
	// Output: 80x40
}
