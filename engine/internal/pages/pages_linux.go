package pages

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

const hugePage = 2 << 20

// PreferHuge asks for huge pages under a buffer, and under what shares one with
// it. They spare most page faults and most misses of the TLB.
func PreferHuge[T any](buffer []T) {
	start, end := span(buffer)
	advise(start&^(hugePage-1), (end+hugePage-1)&^(hugePage-1), unix.MADV_HUGEPAGE)
}

// Discard gives back at once the memory of a buffer that is all zeros, or will not be read again.
func Discard[T any](buffer []T) {
	start, end := span(buffer)
	page := uintptr(unix.Getpagesize())
	advise((start+page-1)&^(page-1), end&^(page-1), unix.MADV_DONTNEED)
	runtime.KeepAlive(buffer)
}

func span[T any](buffer []T) (start, end uintptr) {
	first := unsafe.SliceData(buffer)
	start = uintptr(unsafe.Pointer(first))
	return start, start + uintptr(len(buffer))*unsafe.Sizeof(*first)
}

func advise(start, end uintptr, advice uintptr) {
	if start < end {
		_, _, _ = unix.Syscall(unix.SYS_MADVISE, start, end-start, advice) // only a hint
	}
}
