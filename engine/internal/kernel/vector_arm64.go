package kernel

// Every arm64 CPU has NEON.
func vectorKernels() []Kernel { return []Kernel{{"neon", 2, stepNEON}} }

//go:noescape
func stepNEON(b *Board, rule *Rule, source, target *uint64, list []uint32, track bool) int64
