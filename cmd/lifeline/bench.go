package main

import (
	"context"
	"image"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/cmd/lifeline/internal/flags"
	"lifeline/cmd/lifeline/internal/output"
	"lifeline/cmd/lifeline/internal/report"
	"lifeline/cmd/lifeline/internal/speed"
	"lifeline/engine"
	"lifeline/patterns/setup"
)

func benchCommand() *command.Command {
	var (
		asJSON  bool
		options engine.Options
	)
	size := image.Pt(2048, 2048)
	benchFlags := append([]command.Flag{{
		Name: "size", Value: "WxH", Usage: "the soup's size; N is NxN", Default: "2048",
		Set: flags.Into(&size, setup.ParseSize),
	}, flags.JSON(&asJSON)}, flags.Engine(&options)...)
	for i := range benchFlags {
		benchFlags[i].TypedOnly = benchFlags[i].Name != "max-memory" // a setting must not narrow the comparison
	}
	return &command.Command{
		Name:    "bench",
		Summary: "measure this machine's speed, kernel by kernel",
		About: `Times the first 200 generations of a soup, with every kernel that the CPU has and with
			one thread up to all cores. --kernel and --threads keep to one of each.`,
		Examples: []command.Example{
			{Line: "lifeline bench", Purpose: "every kernel and thread count"},
			{Line: "lifeline bench --size 256 --threads 1 --json", Purpose: "a small grid, for a script"},
		},
		Flags: benchFlags,
		Run: interruptible(func(ctx context.Context, _ command.Call) error {
			results, err := speed.Measure(ctx, size, options)
			if err != nil {
				return err
			}
			return report.Print(output.Out, report.NewBench(size, results), asJSON)
		}),
	}
}
