package pages

import "runtime/debug"

// Untouched returns zeros that, where the system allows, take no memory until they are written.
func Untouched(words int) []uint64 {
	const least = 1 << 17 // words; fewer are not worth a system call
	buffer := make([]uint64, words)
	if words >= least {
		Discard(buffer) // the runtime clears, and so touches, memory that it has used before
	}
	return buffer
}

// Reclaim gives garbage back to the system, if so many bytes, which have just
// been dropped or are about to be allocated, are much of a budget. The collector
// would start only after a large allocation had passed the budget.
func Reclaim(bytes, budget int64) {
	const share, least = 16, 2 << 20
	if bytes >= max(budget/share, least) {
		debug.FreeOSMemory()
	}
}
