package bytetiles

import (
	"math/bits"

	"lifeline/engine/internal/bytewise"
	"lifeline/engine/internal/kernel"
)

func decayFor(k kernel.Kernel) decayFunc {
	if bytewise.HasAVX2(k) {
		return decayVector
	}
	return decayPortable
}

func decayVector(to, from, lives []uint64, stride, lastAge int) int {
	// The assembly checks no bounds.
	last := bits.Len(uint(lastAge))*stride + len(lives) - 1
	_ = to[last]
	_ = from[last]
	return decayAVX2(&to[0], &from[0], &lives[0], len(lives), stride, lastAge)
}

//go:noescape
func decayAVX2(to, from, lives *uint64, words, stride, lastAge int) int
