//go:build !unix

package display

type job struct{}

func (*job) watch(*Screen) {}

func (*job) close() {}

// StopProcess reports that there is no job control.
func (*Screen) StopProcess() error { return errNoJobControl }
