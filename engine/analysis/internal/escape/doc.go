// Package escape says where the bodies of a separated board are going.
//
// [Settle] shows that they will never meet. They are then [Ash], whose every
// generation is arithmetic: either a cycle of the whole board, or ships that
// leave the rest for good. [FindSources] looks among the cells that do not repeat
// for the guns and puffers that make a pattern grow. [Core] finds what is left
// of a pattern without the ships that are leaving it.
//
// It rests on package objects, and holds for the same rules.
package escape
