package pages

import "runtime/debug"

// Reclaim gives garbage back to the system, if so many bytes, which have just
// been dropped or are about to be allocated, are much of a budget. The collector
// would start only after a large allocation had passed the budget. What is then allocated
// comes fresh from the system, and takes no memory until it is written.
func Reclaim(bytes, budget int64) {
	const share, least = 16, 2 << 20
	if bytes >= max(budget/share, least) {
		debug.FreeOSMemory()
	}
}
