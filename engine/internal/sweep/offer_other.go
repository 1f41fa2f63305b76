//go:build !linux

package sweep

// offerCore does nothing here. A helper that loses its core in mid-piece
// gets the caller's, once the caller has run out of pieces and gone to sleep.
func offerCore() {}
