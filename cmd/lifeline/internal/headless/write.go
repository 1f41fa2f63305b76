package headless

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"lifeline/cmd/lifeline/internal/interrupt"
	"lifeline/cmd/lifeline/internal/output"
	"lifeline/cmd/lifeline/internal/progress"
	"lifeline/patterns"
	"lifeline/tui/export"
)

// record starts on the files that tui/export writes, which are all but the pattern.
func (r *run) record(ctx context.Context) (err error) {
	job := export.Job{
		Title: cmp.Or(r.Title, r.defaultTitle()), Style: r.Style, Engine: r.Engine, Every: r.Every,
		Series: r.Series, OpenEnded: r.UntilStable,
		// The context is ignored, so that an interrupted run still writes its files.
		Create: func(_ context.Context, path string) (export.Output, error) { return output.Create(path) },
	}
	for _, file := range r.Files.asked() {
		if file.flag != patternFlag {
			job.Files = append(job.Files, file.File)
		}
	}
	if r.Leap && !r.UntilStable {
		job = job.Leaping(r.Generations)
	} else {
		job.Period = r.timeline.Period
	}
	r.recorder, err = job.Record(ctx, r.timeline.Universe(), r.Generations)
	return err
}

// writeFiles writes every file that it can, whichever others fail.
func (r *run) writeFiles(ctx context.Context) (closedPipe bool, err error) {
	var failures []error
	for _, file := range r.Files.asked() {
		notes, err := r.write(ctx, file)
		for _, note := range notes {
			r.Note(fmt.Sprintf("%s %s: %s", file.flag, file.Path, note))
		}
		switch {
		case output.IsClosedPipe(err):
			closedPipe = true
		case errors.Is(err, interrupt.ErrBlocked):
			r.Note(fmt.Sprintf("%s %s: cut short, as nothing was reading it", file.flag, file.Path))
		case err != nil:
			failures = append(failures, fmt.Errorf("%s: %w", file.flag, err))
		}
	}
	return closedPipe, errors.Join(failures...)
}

func (r *run) write(ctx context.Context, f file) (notes []string, err error) {
	if f.flag == patternFlag {
		return output.Pattern(context.WithoutCancel(ctx), f.Path, r.pattern())
	}
	var bar *progress.Bar
	defer func() { bar.Finish() }()
	r.recorder.Progress = func(done, total int) {
		if bar == nil {
			bar = r.Progress.Start(uint64(total), "frames")
		}
		bar.Update(uint64(done))
	}
	return r.recorder.Write(ctx, f.File, r.timeline.Universe(), r.timeline.Series())
}

// pattern returns the board as a file that continues the run.
func (r *run) pattern() *patterns.Pattern {
	pattern := r.board.Pattern
	pattern.State = r.timeline.Universe().State()
	pattern.Positioned = true
	if soup := r.board.Soup; soup != nil {
		pattern.Comments = append(slices.Clip(pattern.Comments),
			fmt.Sprintf("From the soup of --seed %d --size %dx%d --density %v", soup.Seed, soup.Size.X, soup.Size.Y, soup.Density))
	}
	return &pattern
}

// defaultTitle names what a reader needs to repeat the run.
func (r *run) defaultTitle() string {
	subject := cmp.Or(r.board.Name, "Pattern")
	if soup := r.board.Soup; soup != nil {
		subject = fmt.Sprintf("Soup %d, density %v", soup.Seed, soup.Density)
	}
	return fmt.Sprintf("%s (%v, %s)", subject, r.board.Rule, r.board.Topology.Name())
}
