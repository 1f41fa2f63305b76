//go:build !amd64

package larger

import (
	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/kernel"
)

func (t *transition) wholeKernel(kernel.Kernel) automaton.Kernel { return t.portableKernel() }
