// Package tiles steps cells one generation at a time, as tiles that are 64 cells
// wide and as high as the kernel likes. It has two steppers: a [Grid] has all its
// tiles from the start, and a [Plane] makes and frees them as life moves. What
// they share is a board.
//
// A tile has two buffers, for this generation and the one before, and a link to
// each neighbour (links.go). Links cannot mirror, turn or shift, so a tile at
// such a seam is linked to ghosts: copies of the cells across it (seams.go).
//
// A step overwrites the generation before last, and so sees what differs from
// it. Where nothing does, the other buffer already holds the next generation,
// and the tile sleeps. That covers empty space, still lifes and period 2.
//
// Stepping goes in batches of up to eight generations (step.go):
//
//	prepare   wake the tiles that a change can reach, and put the rest to sleep (sleep.go);
//	          shorten the batch if life is near a dead edge (edge.go)
//	advance   run the kernel over the awake tiles, in the order that package sweep gives
//
// Cells are read in read.go and render.go, flipped in edit.go, and saved in copy.go. The plane hands
// lone ships to package ships (load.go, scan.go, lift.go), takes them back (fleet_tiles.go), and adds
// them to whatever is read (flight.go). A place counts tiles, where all other points count cells.
package tiles
