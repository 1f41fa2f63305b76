package tui

import (
	"cmp"
	"errors"
	"fmt"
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
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/kept"
	"lifeline/tui/internal/paths"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/words"
)

// files opens, saves and exports.
type files struct {
	*desk
	boards    *boards
	clipboard clipboard
	study     *study
	looks     *looks
	store     kept.Store
}

func (f files) showLibrary() {
	dialog.Library(f.dialogs, func(p *patterns.Pattern) { f.boards.open(p, "", false) }, func(p *patterns.Pattern) { f.clipboard.holdPattern(p, "") })
}

func (f files) read(path string, then func(*patterns.Pattern)) {
	var pattern *patterns.Pattern
	f.jobs.Start(job.Task{Label: "Reading", Aside: func(j *job.Job) (err error) {
		// A pipe or a terminal could keep the reader waiting where Esc cannot reach it.
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
			return fmt.Errorf("%s is not a regular file", path)
		}
		pattern, err = patterns.ReadFile(j, path, f.readOptions(j))
		return err
	}, Then: func() { then(pattern) }})
}

func (f files) showKept() {
	var boards []kept.Board
	f.jobs.Start(job.Task{Label: "Listing", Aside: func(*job.Job) (err error) {
		boards, err = f.store.Boards()
		return err
	}, Then: func() {
		if len(boards) == 0 {
			f.notice.Say("No board has been kept yet.")
			return
		}
		dialog.Kept(f.dialogs, boards, dialog.KeptActions{
			Read:   func(entry kept.Entry, then func(*patterns.Pattern)) { f.read(entry.Path, then) },
			Open:   func(entry kept.Entry, p *patterns.Pattern) { f.boards.open(p, "", entry.Kind.Unsaved()) },
			Remove: func(entry kept.Entry) error { return os.Remove(entry.Path) },
		})
	}})
}

// saveThen asks where to save the board, and calls then once it is saved.
func (f files) saveThen(then func()) {
	const mostAsRLE = 1 << 26 // cells
	extension := ".rle"
	if f.frame.Population > mostAsRLE && !f.frame.Topology.Bounded() {
		extension = ".mc"
	}
	choice := dialog.FileChoice{Title: "Save", Verb: "save", Offer: f.stem() + extension, Note: "Format, by extension: " + strings.Join(patterns.Extensions(), " ")}
	if path := f.frame.About.Path; path != "" && paths.IsDir(filepath.Dir(path)) { // not a zip
		if _, err := patterns.FormatFor(path); err == nil {
			choice.Offer = paths.Short(path)
		}
	}
	choice.Choose = func(path string) {
		path = paths.WithExtension(path, extension)
		if _, err := patterns.FormatFor(path); err != nil {
			f.notice.Fail(err)
			return
		}
		f.beforeWriting(path, func() { f.save(path, then) })
	}
	dialog.ChooseFile(f.dialogs, choice)
}

func (f files) save(path string, then func()) {
	var pattern *patterns.Pattern
	var revision int64
	var notes []string
	take := func(s *runner.Session) { pattern, revision = s.Pattern(s.Universe().State()), s.Revision() }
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
			notes, err = append(notes, err.Error()), nil
		}
		return err
	}
	record := func(s *runner.Session) {
		if s.Revision() == revision { // a new soup may have come meanwhile
			s.Saved(path, pattern.Generation)
		}
	}
	report := func() {
		if slices.ContainsFunc(f.frame.Edits, func(edit int64) bool { return edit > pattern.Generation }) {
			notes = append(notes, "it lacks the edits of later generations")
		}
		done := "Saved " + paths.Short(path)
		if pattern.Generation != f.frame.First {
			done += ", at generation " + engine.FormatCount(pattern.Generation)
		}
		f.dialogs.CloseAll()
		f.notice.Report(done+".", notes)
		then()
	}
	f.jobs.Start(job.Task{Label: "Saving", Lasting: true, Board: job.Quick(take), Aside: write, Then: func() { f.quickly(record, report) }})
}

// beforeWriting checks a path, and asks before replacing a file.
func (f files) beforeWriting(path string, write func()) {
	info, missing := os.Stat(path)
	if missing == nil && info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) != 0 {
		f.notice.Warn(path + " is not a regular file")
	} else if err := atomicfile.Check(path); err != nil {
		f.notice.Fail(err)
	} else if missing == nil {
		dialog.Ask(f.dialogs, "Replace the file?", paths.Short(path)+" already exists.", dialog.Binding{Keys: "y", Label: "replace it", Do: write})
	} else {
		write()
	}
}

// stem returns a name for the board's files that any system accepts.
func (f files) stem() string {
	const longest = 40
	name := words.SeededName(f.frame.About)
	if path := f.frame.About.Path; path != "" {
		name = paths.Stem(path)
	}
	parts := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	stem := []rune(cmp.Or(strings.Join(parts, "-"), "untitled"))
	return string(stem[:min(len(stem), longest)])
}
