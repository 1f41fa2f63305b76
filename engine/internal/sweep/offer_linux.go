package sweep

import "syscall"

// offerCore lets any thread that is waiting for this core have it. With none, it takes a fraction of a microsecond.
func offerCore() {
	_, _, _ = syscall.RawSyscall(syscall.SYS_SCHED_YIELD, 0, 0, 0) // it cannot fail
}
