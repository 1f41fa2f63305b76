// Package ships moves lone spaceships by arithmetic, so that they keep no tile awake.
//
// A plane is two layers: its tiles, and a [Fleet] of ships in flight. Their union
// is the true board for as long as no ship comes within two cells of anything
// else, as no cell then has neighbours in both. So a ship is lifted out of the
// tiles when it is alone, and lands in them just before it can touch anything.
// Landing too early is always safe.
//
// Any pattern that fits in 8x8 cells and moves within 16 generations is a ship.
// The kinds are found by stepping what is seen (kind.go), so each rule has its own.
//
// Every ship is due for a check at some time, and is safe until then. A check
// looks for three things:
//
//	other ships   those of one velocity never meet. Between two velocities, all that
//	              matters is a lane and a place along it (lanes.go). The ship that
//	              was lifted later looks out for both.
//	regions       the squares of 128 cells that have any tile. They are movers of no
//	              velocity, so the same lanes serve. A new one looks out for the
//	              ships that are coming, and makes them due when they arrive.
//	cells         inside a region, a ship looks at the tiles around it every 8 to 64
//	              generations. Ash need only be off its path. Whatever changes may
//	              spread at the speed of light, but for ships that are sure to miss it
//	              and each other (clearance.go). Without that exception, landing one
//	              ship would land its whole stream.
//
// Time counts generations from the making of the fleet. Cells are exact; hulls
// and meetings are floats, and err on the side of landing.
package ships
