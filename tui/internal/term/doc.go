// Package term is the tty: what terminal is on it, its input, the escape
// sequences that draw on it, and the speed of the link to it. It knows nothing
// of what is drawn.
//
//	tty → ttyConn → decode → events → Terminal.PollEvent
//	tty ← ttyConn ← output ← Frame  ← Terminal.WriteFrames
//
// tcell sets and restores the terminal's modes and knows its keys. Wherever this
// package does a job in tcell's place, the type or function that does it says why.
//
// No answer of the terminal's is waited for. Questions go out with a frame, the
// answers are noted as they come, and what is chosen from them may then change.
package term
