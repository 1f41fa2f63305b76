package headless

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"lifeline/cmd/lifeline/internal/output"
	"lifeline/cmd/lifeline/internal/progress"
	"lifeline/patterns"
	"lifeline/tui/picture"
)

// writeFiles writes every file that it can, whichever others fail.
func (r *run) writeFiles(ctx context.Context) (closedPipe bool, err error) {
	var failures []error
	for _, file := range r.Files.asked() {
		notes, err := r.write(ctx, file)
		for _, note := range notes {
			r.Note(fmt.Sprintf("--%s %s: %s", file.flag, file.path, note))
		}
		if output.IsClosedPipe(err) {
			closedPipe = true
		} else if err != nil {
			failures = append(failures, fmt.Errorf("--%s: %w", file.flag, err))
		}
	}
	return closedPipe, errors.Join(failures...)
}

func (r *run) write(ctx context.Context, f file) (notes []string, err error) {
	switch f.flag {
	case "out":
		return output.Pattern(f.path, r.pattern())
	case "csv":
		return nil, r.table.finish()
	}
	err = output.Write(f.path, func(w io.Writer) (err error) {
		switch f.flag {
		case "plot":
			err = r.writeChart(w)
		case "image":
			notes, err = picture.Image(w, r.timeline.Universe(), r.Style)
		case "gif":
			notes, err = r.writeGIF(ctx, w)
		}
		return err
	})
	return notes, err
}

// pattern returns the board as a file that continues the run.
func (r *run) pattern() *patterns.Pattern {
	pattern := r.board.Pattern
	pattern.State, pattern.Positioned = r.timeline.Universe().State(), true
	if soup := r.board.Soup; soup != nil {
		pattern.Comments = append(slices.Clip(pattern.Comments),
			fmt.Sprintf("From the soup of --seed %d --size %dx%d --density %v", soup.Seed, soup.Size.X, soup.Size.Y, soup.Density))
	}
	return &pattern
}

func (r *run) writeChart(w io.Writer) error {
	format, err := picture.ChartFormatFor(r.Files.Plot)
	if err != nil {
		return err
	}
	return picture.Chart(w, format, cmp.Or(r.Title, r.defaultTitle()), r.timeline.Series(), r.Style)
}

// defaultTitle names what a reader needs to repeat the run.
func (r *run) defaultTitle() string {
	subject := cmp.Or(r.board.Name, "Population")
	if soup := r.board.Soup; soup != nil {
		subject = fmt.Sprintf("Soup %d, density %v", soup.Seed, soup.Density)
	}
	return fmt.Sprintf("%s (%v, %s)", subject, r.board.Rule, r.board.Topology.Name())
}

func (r *run) writeGIF(ctx context.Context, w io.Writer) ([]string, error) {
	var bar *progress.Bar
	defer func() { bar.Finish() }()
	r.animation.Progress = func(done, total int) {
		if bar == nil {
			bar = r.Progress.Start(uint64(total), "frames")
		}
		bar.Update(uint64(done))
	}
	return r.animation.Write(ctx, w, r.timeline.Universe())
}
