// Package hashlife holds cells as a quadtree in which equal squares are one
// node, and steps it by Gosper's HashLife.
//
// # Nodes
//
// A node of level n is 2^n cells on a side. Leaves are of level 5, so that the
// smallest branch is the 64x64 square that a kernel steps. A [Store] makes each
// distinct node once (store.go), so equal squares have equal IDs. Nodes lie in
// pages without pointers, which Go's collector never reads (pool.go). A [Tree]
// is a root with its place on the plane.
//
// # Stepping
//
// A change travels a cell a generation at most. So a node of level n decides its
// own middle, half as wide, up to 2^(n-2) generations later. That is its result.
// It is worked out from the results of smaller nodes (step.go) and remembered
// in the node, so a square that recurs, in space or in time, is stepped once.
//
// A step unwinds when it is interrupted or the store is full, and pins the nodes
// that it was working on. The [Engine] then grows the store or collects its
// garbage (collect.go), and starts again from the root, where the remembered
// results bring it quickly to the same place. Every thread takes on the whole
// step, in its own order, and passes over what another has begun.
//
// # More states
//
// A board of a byte to a cell is held magnified, with 8x8 bits to each (bytes.go).
// Only the stepping and the counting of leaves know of that. planes.go converts it
// from and to a tree for each bit of the states.
//
// # Reading and editing
//
// These too visit each distinct node once. build.go makes trees, combine.go
// makes one from others, read.go gives their cells, and part.go and window.go
// cut them along a lattice that need not line up with their nodes.
package hashlife
