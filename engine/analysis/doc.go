// Package analysis says what a run has become and what is on the board.
//
// A [Watcher] follows a running universe to its [Verdict]. [Census] and
// [Identify] name objects, and [Explain] and [Changes] show what the rule is
// about to do.
//
// The watcher and the census rest on the same few ideas:
//
//	trend       a stretch of periodic populations, which says when to try a proof
//	hunt        a search for a cycle of the whole board
//	orbit       every phase of some cells that repeat when left alone
//	body        an orbit at a place
//	separation  a board divided into bodies, with the meetings that they will have
//	object      a piece of a body that depends on no other
package analysis
