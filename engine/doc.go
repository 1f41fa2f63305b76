// Package engine steps Conway's Game of Life, any other rule of two states on the 3x3 neighbourhood,
// and rules of more states or a larger range, on the infinite plane or on any of Golly's grids.
//
// A [State] says what to run: a [Rule], a [Topology] and some [Cells]. [New]
// turns it into a [Universe], which steps, counts and draws itself.
// [Advance] takes it to a far generation, by HashLife where that is quicker.
// Coordinates follow Golly's: y grows downward and a bounded grid is centred
// on the origin. The package does no I/O.
//
// # How it works
//
// This package has the types that users see, and checks their arguments. The
// work is done in internal packages, which speak in blocks of 64x64 cells and
// in compiled rules:
//
//	Rule       notation reads and prints it, and kernel compiles it; or it is an automaton.Rule
//	Topology   surface has its geometry
//	Cells      cellset holds them, as blocks or as a quadtree
//	Universe   a stepper.Stepper holds its cells, and raster draws them
//
// New takes the stepper from the table in steppers.go. A finite grid is a
// tiles.Grid, and a strip or a tube is a tiles.Plane. The infinite plane is a
// hybrid (hybrid.go), which moves between a tiles.Plane and a tree.Stepper by
// the time that each is measured to take (time_budget.go). Tiles step every
// generation but skip what has settled; the tree remembers what it has seen,
// and so can leap. No result depends on the choice. A rule that is not plain has
// a bytetiles.Board in place of either kind of tiles.
package engine
