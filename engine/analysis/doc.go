// Package analysis says what a run has become and what is on the board.
//
// A [Watcher] follows a running universe to its [Verdict]. [Census], [Identify]
// and [Describe] name objects, and [Explain] and [Changes] show what the rule
// is about to do.
package analysis
