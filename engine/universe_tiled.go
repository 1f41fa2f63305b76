package engine

import "lifeline/engine/internal/tiled"

// This file makes a universe a [tiled.Universe], for analysis.

// asTiles returns the stepper that has the cells just now, if it has them as tiles.
func (u *universe) asTiles() (tiled.Universe, bool) {
	if h := u.hybrid(); h != nil {
		return h.plane, h.plane != nil
	}
	board, ok := u.stepper.(tiled.Universe)
	return board, ok
}

func (u *universe) CopyTiles(c *tiled.Copy) bool {
	board, ok := u.asTiles()
	return ok && board.CopyTiles(c)
}

func (u *universe) ToggleTiles(c *tiled.Copy) error {
	board, _ := u.asTiles() // there are tiles, as the copy is of this universe or one like it
	return publicError(board.ToggleTiles(c))
}

func (u *universe) Release() {
	if board, ok := u.asTiles(); ok {
		board.Release()
	}
}
