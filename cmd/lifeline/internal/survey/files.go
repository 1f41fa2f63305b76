package survey

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/cmd/lifeline/internal/output"
	"lifeline/engine"
	"lifeline/tui/picture"
)

// Files are the paths for a survey's curves. An empty one is not written.
type Files struct {
	Mean, Plot string

	PlotUntilSettled bool // rather than to the last generation; only with a Plot
}

// paths returns those of the files to write, each with its flag.
func (j Job) paths() []output.NamedPath {
	all := []output.NamedPath{{Name: "--mean", Path: j.Files.Mean}, {Name: "--plot", Path: j.Files.Plot}, {Name: "--outcome", Path: j.Outcome}}
	return slices.DeleteFunc(all, func(file output.NamedPath) bool { return file.Path == "" })
}

// UsesStdout reports whether one of the files is standard output.
func (j Job) UsesStdout() bool {
	return slices.ContainsFunc(j.paths(), func(file output.NamedPath) bool { return file.Path == output.Stdout })
}

// CheckFiles reports a file that would fail, so that no survey is wasted on it, or that would destroy another.
func (j Job) CheckFiles(settings string) error {
	if j.Files.Plot != "" {
		if _, err := picture.ChartFormatFor(j.Files.Plot); err != nil {
			return command.Misusef("--plot: %w", err)
		} else if len(j.Vary.Values) > picture.MaxSpreads {
			return command.Misusef("--plot holds %d curves, not %d; --mean takes any number", picture.MaxSpreads, len(j.Vary.Values))
		}
	}
	if _, err := outcomeFormat(j.Outcome); err != nil && j.Outcome != "" {
		return command.Misusef("--outcome: %w", err)
	}
	if err := output.CheckOverwrites(j.paths(), []output.NamedPath{{Name: "the settings file", Path: settings}}); err != nil {
		return command.Misuse(err)
	}
	for _, file := range j.paths() {
		if output.ReplacesStdout(file.Path) {
			return command.Misusef("%s and the soups' lines both write to %q: give each a path of its own", file.Name, file.Path)
		}
		if err := output.Check(file.Path); err != nil {
			return fmt.Errorf("%s: %w", file.Name, err)
		}
	}
	budget := cmp.Or(j.Engine.MaxMemory, engine.DefaultMaxMemory)
	curves := int64(max(1, len(j.Vary.Values)))
	most := budget / 2 / bytesPerGeneration / curves // generations; the other half is for the soups
	if j.Files != (Files{}) && j.Generations > most {
		return fmt.Errorf("in %s the curves have room for %s generations: lower -n, or raise --max-memory", engine.FormatMemory(budget), engine.FormatCount(most))
	}
	return nil
}

// writeFiles writes the outcome and the curves of the soups that were run, if there were any.
func (j Job) writeFiles(result Result) error {
	summaries := result.withSoups()
	if len(summaries) == 0 {
		return nil
	}
	outcomeErr := write(j.Outcome, func(w io.Writer) error { return j.writeOutcome(w, summaries) })
	summaries = slices.DeleteFunc(summaries, func(s *Summary) bool { return len(s.curve.generations) == 0 })
	if len(summaries) == 0 {
		return outcomeErr
	}
	return errors.Join(
		outcomeErr,
		write(j.Files.Mean, func(w io.Writer) error { return writeMeans(w, summaries) }),
		write(j.Files.Plot, func(w io.Writer) error { return j.plot(w, summaries) }),
	)
}

func (j Job) plot(w io.Writer, summaries Result) error {
	first, last := summaries[0], summaries[len(summaries)-1]
	title := "Mean population of " + soups(first.soups)
	if last.soups != first.soups {
		title += fmt.Sprintf(" (%d for the last curve)", last.soups)
	} else if len(summaries) > 1 {
		title += ", by " + j.Vary.Flag
	}
	plot := picture.SpreadPlot{Title: cmp.Or(j.Title, title), Caption: first.board.String()}
	if len(summaries) > 1 {
		plot.Caption = summaries.inCommon()
	}
	plot.Caption += "  ·  shaded: ±1 standard deviation"
	var end int64
	for _, s := range summaries {
		end = max(end, s.lastPlotted())
	}
	for _, s := range summaries {
		spread := s.curve.spread()
		length := min(int64(len(spread.Mean)), end+1)
		spread.Mean, spread.SD = spread.Mean[:length], spread.SD[:length]
		spread.Label = j.Vary.Flag + " " + s.value
		plot.Spreads = append(plot.Spreads, spread)
	}
	format, err := picture.ChartFormatFor(j.Files.Plot)
	if err != nil {
		return err
	}
	return plot.Write(w, format, j.Style)
}

// lastPlotted returns the generation up to which a chart must show the series.
// A few soups that never settle, such as switch engines, do not stretch it.
func (s *Summary) lastPlotted() int64 {
	const least, marginShare = 10, 20 // the margin shows that the curve has levelled off
	if !s.Files.PlotUntilSettled || 2*s.unsettled() > s.soups {
		return s.Generations
	}
	settled := s.longest[0].Lifespan
	return max(least, settled+settled/marginShare+1)
}

func write(path string, content func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	file, err := output.Create(path)
	if err != nil {
		return err
	}
	defer file.Discard()
	if err := content(file); err != nil {
		return err
	}
	return file.Commit()
}
