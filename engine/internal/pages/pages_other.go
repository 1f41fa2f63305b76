//go:build !linux

package pages

// PreferHuge does nothing on this system.
func PreferHuge[T any]([]T) {}

// Discard leaves the buffer to the collector on this system.
func Discard[T any]([]T) {}
