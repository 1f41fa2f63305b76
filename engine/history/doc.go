// Package history steps a universe and records its run, so that the run can
// be plotted, rewound and edited.
//
// A run is fully given by its first state and its edits. A [Timeline] keeps
// those, and all else that it holds only saves time:
//
//	first state      edit            present         Last
//	o--------o--------x----o----o--o-o-|-o---o--------|
//	         checkpoints: close together near the present
//
// It reaches any generation by replaying from the checkpoint before it, and
// gives up checkpoints to stay inside its memory budget. Its [Series]
// summarises the population of the whole run in bounded memory. A [Recording]
// replays a part of the run elsewhere, on any goroutine, and a [Counter] counts
// its births, deaths and states there, or the cells in which it differs from another.
//
// It can go forward in three ways. Step records every population. Advance does
// too, but skips by arithmetic once a verdict has proved the future. Leap takes
// the quickest means, and may leave only a sample. Seek chooses among them.
package history
