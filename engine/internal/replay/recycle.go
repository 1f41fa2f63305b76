package replay

import (
	"lifeline/engine"
	"lifeline/engine/internal/tiled"
)

// Recycle lets a later universe have the memory of u, which may be nil. It must not be used again.
func Recycle(u engine.Universe) {
	if board, ok := u.(tiled.Universe); ok {
		board.Release()
	}
}
