//go:build !unix

package term

// jobControl does nothing on this system.
type jobControl struct{}

// watch does nothing.
func (*jobControl) watch(_, _ func()) {}

// close does nothing.
func (*jobControl) close() {}

// stop reports that there is no job control.
func (*jobControl) stop(func(stop func()) error) error { return errNoJobControl }
