// Package analysis says what a run has become and what is on the board.
//
// A [Watcher] follows a running universe to its [Verdict], and [Run] does the
// stepping too. [Census] and [Identify] name objects, and [Explain] and
// [Changes] show what the rule is about to do.
//
// A watcher reads only populations until they are periodic. That says when to
// try a proof, of which there are two, and both end by comparing cells:
//
//   - A cycle search finds that the whole board repeats (internal/period).
//   - A separation divides the board into bodies that each repeat alone
//     (internal/objects), and shows that they never meet (internal/escape).
//
// It then replays the run from a checkpoint, to find the first generation of
// which the verdict is true. A census is a separation too, whose bodies are
// split into objects and named.
package analysis
