package engine

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// preferHugePages asks for a large buffer to be backed by huge pages. Its first
// step otherwise spends more time on page faults than on cells.
func preferHugePages(words []uint64) {
	const hugePage, large = 2 << 20, 16 << 20
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), 8*len(words))
	if len(bytes) >= large {
		aligned := bytes[-uintptr(unsafe.Pointer(&bytes[0]))%hugePage:]
		_ = unix.Madvise(aligned[:len(aligned)/hugePage*hugePage], unix.MADV_HUGEPAGE) // only a hint
	}
}
