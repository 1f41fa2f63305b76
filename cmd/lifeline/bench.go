package main

import (
	"cmp"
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
		board   setup.Settings
	)
	size := image.Pt(2048, 2048)
	benchFlags := append([]command.Flag{{
		Name: "size", Value: "WxH", Usage: "the soup's size; N is NxN", Default: "2048",
		Set: flags.Into(&size, setup.ParseSize),
	}, flags.Rules(&board.Rules), flags.Rule(&board, "B3/S23"), flags.JSON(&asJSON)}, flags.Engine(&options)...)
	for i := range benchFlags {
		name := benchFlags[i].Name
		benchFlags[i].TypedOnly = name != "max-memory" && name != "rules" // a setting must not narrow the comparison
	}
	return &command.Command{
		Name:    "bench",
		Summary: "measure this machine's speed, kernel by kernel",
		About: `Times the first 200 generations of a soup, with every kernel that the CPU has and with
			one thread up to all cores. --kernel and --threads keep to one of each.`,
		Examples: []command.Example{
			{Line: "lifeline bench", Purpose: "every kernel and thread count"},
			{Line: "lifeline bench --size 256 --threads 1 --json", Purpose: "a small grid, for a script"},
			{Line: "lifeline bench --size 256 --rule brians-brain", Purpose: "another rule"},
		},
		Flags: benchFlags,
		Run: interruptible(func(ctx context.Context, call command.Call) error {
			rule := *cmp.Or(board.Rule, new(engine.Rule))
			grid := engine.Topology{Edges: engine.EdgesDead, Size: size}
			if board.RuleGrid.Bounded() {
				if call.Typed("size") || !board.RuleGrid.Finite() {
					return command.Misusef("give the grid by --size, or by a rule's suffix with two sides, such as :T1024,1024")
				}
				grid = board.RuleGrid
			}
			results, err := speed.Measure(ctx, rule, grid, options)
			if err != nil {
				return err
			}
			return report.Print(output.Out, report.NewBench(rule, grid.Size, results), asJSON)
		}),
	}
}
