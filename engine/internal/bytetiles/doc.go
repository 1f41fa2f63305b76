// Package bytetiles steps any automaton.Rule on any surface, as square tiles.
// A tile is made when a change comes near, and freed when it falls asleep empty.
//
// A tile has two buffers, for even and odd generations. A step overwrites the generation
// before last, so where nothing in range differs from that, the other buffer is right
// already. Each tile keeps the box of such changes, and only what they can reach is stepped:
// empty space, still lifes, marks and period 2 cost nothing.
//
// Stepping goes in batches, of as many generations as a change needs to move a few cells:
//
//	plan   give each tile the area that changes can reach, and let the rest sleep (plan.go);
//	       shorten the batch if they are near a dead edge (edge.go)
//	step   gather each area and its halo into one window (gather.go), and hand that
//	       to a kernel (step.go); in the last generation, find the changes
//
// Tiles have one of two formats (format.go). Most rules take a byte to a cell (bytes.go). Generations
// takes bit planes (bits.go), which the two-state kernels step at several times the speed of bytes.
//
// A halo is copied from a list of sources, which the surface's patches give. So seams
// and ranges need no code of their own. The side of a tile grows with the range, to keep
// the halo in proportion. Cells are read in read.go and render.go, and flipped in edit.go.
package bytetiles
