package kernel

// Every arm64 CPU has NEON.
func vectorKernels() []Kernel { return []Kernel{{"neon", 2, oneByOne(stepNEON), squareNEON}} }

//go:noescape
func stepNEON(b *Board, rule *Rule, source, target *uint64, list []uint32, track bool) int64

//go:noescape
func squareNEON(cells *squareCells, first, second *Rule, generations int)
