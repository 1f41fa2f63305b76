package main

import (
	"cmp"
	"context"
	"image"
	"slices"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/cmd/lifeline/internal/flags"
	"lifeline/cmd/lifeline/internal/searching"
	"lifeline/engine"
	"lifeline/engine/search"
	"lifeline/patterns/setup"
)

func searchCommand() *command.Command {
	var (
		o     searchOptions
		cycle search.Cycle
	)
	symmetry := o.boardFlags("symmetry")[0]
	symmetry.Usage = "the answer's symmetry, by Catagolue's names from C1 to D8_4"
	symmetry.Set = flags.Into(&cycle.Symmetry, engine.ParseSymmetry)
	symmetry.TypedOnly = true // a setting is meant for soups, as is one of size
	return &command.Command{
		Name:      "search",
		Arguments: []command.Argument{flags.Pattern("PATTERN", true)},
		Summary:   "find an oscillator or a ship in a box, or a still life round a pattern",
		About: `Without a PATTERN, this finds an oscillator or a ship of exactly that period, with every
			phase inside the box. Only small boxes are quick. With one, it adds cells until the pattern is a still life.

			` + aboutPatterns + `

			The result is found; none, if there is proved to be none within the box; or timeout.
			All but found end with status 1.`,
		Examples: []command.Example{
			{Line: "lifeline search --period 4 --move 2,0 --size 7x5", Purpose: "the lightweight spaceship"},
			{Line: "lifeline search --period 2 --size 9 --symmetry D8_1 --rule highlife", Purpose: "a symmetric oscillator in another rule"},
			{Line: "lifeline search --text HI --period 1 --out hi.rle", Purpose: "a word that stays"},
		},
		Flags: slices.Concat(
			[]command.Flag{
				{
					Name: "period", Value: "P", Usage: "the generations after which it first comes back; 1 for a still life", TypedOnly: true,
					Set: flags.Into(&cycle.Period, flags.Whole(1, search.MaxGenerations)),
				},
				{
					Name: "move", Value: "DX,DY", Usage: "how far a ship goes in a period, right and down", Default: "0,0", TypedOnly: true,
					Set: flags.Into(&cycle.Move, searching.ParseMove),
				},
				{
					Name: "size", Value: "WxH", Usage: "the box, or N for a square", Default: "with a PATTERN, up to 8 cells round it", TypedOnly: true,
					Set: flags.Into(&cycle.Size, setup.ParseSize),
				},
				symmetry,
			},
			o.boardFlags("rules", "rule"),
			o.jobFlags(),
		),
		Run: interruptible(func(ctx context.Context, call command.Call) error {
			if err := o.prepare(call); err != nil {
				return err
			}
			if len(call.Arguments) == 0 {
				return o.findCycle(ctx, call, cycle)
			}
			if cycle.Period > 1 || cycle.Move != (image.Point{}) {
				return command.Misusef("a PATTERN can only be made into a still life: give --period 1 and no --move, or leave out the PATTERN")
			}
			pattern, err := o.pattern(ctx, call)
			if err != nil {
				return err
			}
			return o.job.Run(ctx, searching.StillLife(pattern, cycle.Size, cycle.Symmetry))
		}),
	}
}

func (o *searchOptions) findCycle(ctx context.Context, call command.Call, cycle search.Cycle) error {
	switch {
	case !call.Typed("period") || !call.Typed("size"):
		return command.Misusef("give --period and --size, as in --period 3 --size 7x7, or a PATTERN to make into a still life")
	case call.Typed("rule") && o.board.RuleGrid.Bounded():
		return command.Misusef("--rule names a %s, and oscillators and ships are looked for on the plane: --size gives the box", o.board.RuleGrid.Kind())
	}
	if err := cycle.Check(); err != nil {
		return command.Misuse(err)
	}
	rule := cmp.Or(o.board.Rule, new(engine.Rule))
	return o.job.Run(ctx, searching.Periodic(rule.WithoutMarks(), cycle))
}
