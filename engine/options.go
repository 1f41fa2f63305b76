package engine

import (
	"fmt"
	"runtime"
	"strings"

	"lifeline/engine/internal/kernel"
)

// Options say how a universe does its work. None of them changes a result.
type Options struct {
	Threads   int    // the most to use; 0 means one for each core
	Kernel    string // one of Kernels(); "" means the best
	MaxMemory int64  // in bytes; 0 means DefaultMaxMemory
}

// Kernels lists the implementations of the step that this CPU can run, best first.
func Kernels() []string {
	var names []string
	for _, k := range kernel.Available() {
		names = append(names, k.Name)
	}
	return names
}

func (o Options) kernel() (kernel.Kernel, error) {
	for _, k := range kernel.Available() {
		if o.Kernel == "" || o.Kernel == k.Name {
			return k, nil
		}
	}
	return kernel.Kernel{}, fmt.Errorf("this CPU has no kernel %q: use %s", o.Kernel, strings.Join(Kernels(), " or "))
}

// threads is never more than can run at once, as they wait for each other by polling.
func (o Options) threads() int {
	if o.Threads == 1 {
		return 1 // GOMAXPROCS takes a lock that all goroutines share
	}
	cores := runtime.GOMAXPROCS(0)
	if o.Threads <= 0 {
		return cores
	}
	return min(o.Threads, cores)
}

func (o Options) maxMemory() int64 {
	if o.MaxMemory <= 0 {
		return DefaultMaxMemory
	}
	return o.MaxMemory
}
