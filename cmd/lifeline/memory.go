package main

import (
	"cmp"
	"os"
	"runtime/debug"

	"lifeline/engine"
)

// setMemoryLimit has the collector keep the process near the budget, rather than twice what is in use.
func setMemoryLimit(budget int64) {
	const program = 8 << 20 // the runtime and buffers
	const least = 32 << 20  // below which a screen or a picture would keep the collector busy
	if os.Getenv("GOMEMLIMIT") == "" {
		budget = cmp.Or(budget, engine.DefaultMaxMemory)
		debug.SetMemoryLimit(max(least, budget, budget+program)) // the sum may overflow
	}
}
