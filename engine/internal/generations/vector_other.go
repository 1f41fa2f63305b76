//go:build !amd64

package generations

import (
	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/kernel"
)

func (t *transition) vectorKernel(kernel.Kernel) automaton.Kernel { return nil }
