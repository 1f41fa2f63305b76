//go:build !amd64

package larger

import "lifeline/engine/internal/kernel"

func routinesFor(kernel.Kernel) (routines[uint16], routines[uint32]) {
	return portable[uint16](), portable[uint32]()
}
