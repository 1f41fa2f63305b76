package flags

import (
	"lifeline/cmd/lifeline/internal/command"
	"lifeline/engine"
	"lifeline/patterns/setup"
)

const maxThreads = 4096

// Engine returns the flags that say how the work is done.
func Engine(options *engine.Options) []command.Flag {
	return []command.Flag{
		{
			Name: "threads", Value: "N", Default: "all",
			Usage: "the most cores to use; it changes no result",
			Set:   Into(&options.Threads, OrWord("all", 0, Whole(1, maxThreads))),
		},
		{
			Name: "kernel", Value: "NAME", Default: "the best that the CPU has",
			Usage:      "the code that steps the cells; it changes no result",
			Completion: command.Completion{Choices: engine.Kernels},
			Set: func(name string) error {
				options.Kernel = name
				return engine.Check(engine.Topology{}, engine.Options{Kernel: name})
			},
		},
		MaxMemory(&options.MaxMemory),
	}
}

// MaxMemory returns --max-memory.
func MaxMemory(bytes *int64) command.Flag {
	return command.Flag{
		Name: "max-memory", Value: "SIZE", Default: "2GiB",
		Usage: "one budget for cells and history, such as 512MiB",
		Set:   Into(bytes, setup.ParseMemory),
	}
}
