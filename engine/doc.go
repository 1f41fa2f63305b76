// Package engine steps Conway's Game of Life, and any other Life-like rule,
// on a bounded grid or on the infinite plane.
//
// A [State] says what to run: a [Rule], a [Topology] and some [Cells]. [New]
// turns it into a [Universe], which steps, counts and draws itself.
// [Advance] takes it to a far generation, by HashLife where that is quicker.
// Coordinates follow Golly's: y grows downward and a bounded grid is centred
// on the origin. The package does no I/O.
package engine
