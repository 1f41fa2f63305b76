//go:build !unix

package term

// JobControl does nothing on this system.
type JobControl struct{}

// Watch does nothing.
func (*JobControl) Watch(_, _ func()) {}

// Close does nothing.
func (*JobControl) Close() {}

// Stop reports that there is no job control.
func (*JobControl) Stop(func(stop func()) error) error { return errNoJobControl }
