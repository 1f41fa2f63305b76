package tui

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/patterns/atomicfile"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/paths"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// saving writes the board to a pattern file.
type saving struct {
	jobs    *job.Queue
	frame   frameFunc
	notice  *widget.Notice
	dialogs *dialog.Stack
}

// saveThen asks where to save the board, and calls then once it is saved.
func (c *saving) saveThen(then func()) {
	const mostAsRLE = 1 << 26 // cells
	extension := ".rle"
	if c.frame().Population > mostAsRLE && !c.frame().Topology.Bounded() {
		extension = ".mc"
	}
	choice := dialog.FileChoice{
		Title: "Save",
		Verb:  "save",
		Offer: fileStem(c.frame().About) + extension,
		Note:  "Format, by extension: " + strings.Join(patterns.Extensions(), " "),
	}
	if path := c.frame().About.Path; path != "" && paths.IsDir(filepath.Dir(path)) { // not a zip
		if _, err := patterns.FormatFor(path); err == nil {
			choice.Offer = paths.Short(path)
		}
	}
	choice.Choose = func(path string) {
		path = paths.WithExtension(path, extension)
		if _, err := patterns.FormatFor(path); err != nil {
			c.notice.Fail(err)
			return
		}
		c.beforeWriting(path, func() { c.save(path, then) })
	}
	dialog.ChooseFile(c.dialogs, choice)
}

// save writes in the background, while the board may run on.
func (c *saving) save(path string, then func()) {
	var pattern *patterns.Pattern
	var revision int64
	var notes []string
	take := func(s *runner.Session) {
		pattern = s.Pattern(s.Universe().State())
		revision = s.Revision()
	}
	write := func(j *job.Job) error {
		dropped, err := patterns.WriteFile(j, path, pattern)
		if len(dropped) > 0 {
			notes = append(notes, "this format does not hold the "+strings.Join(dropped, ", ")+", as .rle does")
		}
		format, _ := patterns.FormatFor(path)
		if caveat := patterns.Caveat(pattern, format); caveat != "" {
			notes = append(notes, caveat)
		}
		if errors.Is(err, patterns.ErrLargeFile) {
			notes = append(notes, err.Error())
			err = nil
		}
		return err
	}
	record := func(s *runner.Session) {
		if s.Revision() == revision { // a new soup may have come meanwhile
			s.Saved(path, pattern.Generation)
		}
	}
	report := func() {
		if slices.ContainsFunc(c.frame().Edits, func(edit int64) bool { return edit > pattern.Generation }) {
			notes = append(notes, "it lacks the edits of later generations")
		}
		done := "Saved " + paths.Short(path)
		if pattern.Generation != c.frame().First {
			done += ", at generation " + engine.FormatCount(pattern.Generation)
		}
		c.dialogs.CloseAll()
		c.notice.Report(done+".", notes)
		then()
	}
	c.jobs.Start(job.Task{
		Label:      "Saving",
		MustFinish: true,
		OnRunner:   job.Quick(take),
		Background: write,
		Then:       func() { c.jobs.Do(record, report) },
	})
}

// beforeWriting checks a path, and asks before replacing a file.
func (c *saving) beforeWriting(path string, write func()) {
	info, missing := os.Stat(path)
	if missing == nil && info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) != 0 {
		c.notice.Warn(path + " is not a regular file")
	} else if err := atomicfile.Check(path); err != nil {
		c.notice.Fail(err)
	} else if missing == nil {
		yes := dialog.Binding{Keys: "y", Label: "replace it", Do: write}
		dialog.Ask(c.dialogs, "Replace the file?", paths.Short(path)+" already exists.", yes)
	} else {
		write()
	}
}

// fileStem returns a name for a board's files that any system accepts.
func fileStem(about editor.About) string {
	const longest = 40
	name := words.SeededName(about)
	if about.Path != "" {
		name = paths.Stem(about.Path)
	}
	parts := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	stem := []rune(cmp.Or(strings.Join(parts, "-"), "untitled"))
	return string(stem[:min(len(stem), longest)])
}
