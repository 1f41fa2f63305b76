// Package bytetiles steps any automaton.Rule on any surface, as square tiles of a byte
// to a cell. A tile is made when a change comes near, and freed when it falls asleep empty.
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
//	       to the rule's kernel; in the last generation, find the changes (step.go)
//
// A halo is copied from a list of sources, which the surface's patches give. So seams
// and ranges need no code of their own. The side of a tile grows with the range, to keep
// the halo in proportion. Cells are read in read.go and render.go, and flipped in edit.go.
package bytetiles
