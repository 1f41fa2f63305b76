package searching

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"lifeline/cmd/lifeline/internal/output"
	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/tui/picture"
)

// DefaultFPS is slow, as an animation of a search has few generations.
const DefaultFPS = 2

// write writes every file that it can, whichever other fails.
func (j Job) write(ctx context.Context, answer *patterns.Pattern, generations int) error {
	var failures []error
	tell := func(flag, path string, notes []string, err error) {
		for _, note := range notes {
			j.Note(fmt.Sprintf("%s %s: %s", flag, path, note))
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", flag, err))
		}
	}
	if j.Files.Out != "" {
		notes, err := output.Pattern(context.WithoutCancel(ctx), j.Files.Out, answer)
		tell("--out", j.Files.Out, notes, err)
	}
	if j.Files.GIF != "" {
		notes, err := j.animate(ctx, answer.State, generations)
		tell("--gif", j.Files.GIF, notes, err)
	}
	return errors.Join(failures...)
}

// animate shows an ancestor becoming the pattern, and rests on that before it loops.
func (j Job) animate(ctx context.Context, ancestor engine.State, generations int) (notes []string, err error) {
	const restingFrames = 3
	u, err := engine.New(ancestor, j.Engine)
	if err != nil {
		return nil, err
	}
	style := j.Style
	style.FPS = cmp.Or(style.FPS, DefaultFPS)
	animation := picture.NewAnimation(u, int64(generations+restingFrames), style, j.Engine)
	for range generations {
		if _, err := u.Step(make([]int64, 1)); err != nil {
			return nil, err
		}
		animation.Sample(u)
	}
	for range restingFrames {
		animation.Sample(u)
	}
	file, err := output.Create(j.Files.GIF)
	if err != nil {
		return nil, err
	}
	defer file.Discard()
	notes, err = animation.Write(ctx, file, u)
	if err != nil {
		return nil, err
	}
	return notes, file.Commit()
}
