// Package e2e tests the lifeline executable in real terminals: a bare
// pseudo-terminal for what it writes, and tmux for what the user then sees.
package e2e
