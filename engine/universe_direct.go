package engine

import "lifeline/engine/internal/tiles"

// Direct returns the stepper that has the cells, if it is a [tiles.Direct], or else nil.
// It is for package replay, and no part of a Universe.
func (u *universe) Direct() tiles.Direct {
	direct, _ := u.holder().(tiles.Direct)
	return direct
}
