package library_test

import (
	"fmt"

	"lifeline/patterns/library"
)

func ExampleLookup() {
	entry, _ := library.Lookup("Gosper glider gun")
	fmt.Println(entry.Category, entry.Finder, entry.Year, entry.Period)
	fmt.Println(entry.Pattern().Cells.Population(), "cells")
	// Output:
	// gun Bill Gosper 1970 30
	// 36 cells
}

func ExampleSuggest() {
	fmt.Println(library.Suggest("pentadecathalon"))
	// Output: [pentadecathlon]
}
