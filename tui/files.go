package tui

import (
	"fmt"
	"os"

	"lifeline/patterns"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/kept"
	"lifeline/tui/internal/widget"
)

// files reads patterns: those of the library, kept boards, and files by their paths.
type files struct {
	jobs    *job.Queue
	notice  *widget.Notice
	dialogs *dialog.Stack

	store   kept.Store
	reading patterns.ReadOptions
	open    func(pattern *patterns.Pattern, path string, unsaved bool)
	hold    func(pattern *patterns.Pattern, fallbackName string)
}

func (f *files) showLibrary() {
	open := func(p *patterns.Pattern) { f.open(p, "", false) }
	stamp := func(p *patterns.Pattern) { f.hold(p, "") }
	dialog.Library(f.dialogs, open, stamp)
}

// read reads a file in the background, and calls then if that succeeds.
func (f *files) read(path string, then func(*patterns.Pattern)) {
	var pattern *patterns.Pattern
	f.jobs.Start(job.Task{Label: "Reading", Background: func(j *job.Job) (err error) {
		// A pipe or a terminal could keep the reader waiting where Esc cannot reach it.
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
			return fmt.Errorf("%s is not a regular file", path)
		}
		options := f.reading
		options.Progress = j
		pattern, err = patterns.ReadFile(j, path, options)
		return err
	}, Then: func() { then(pattern) }})
}

func (f *files) showKept() {
	var boards []kept.Board
	f.jobs.Start(job.Task{Label: "Listing", Background: func(*job.Job) (err error) {
		boards, err = f.store.Boards()
		return err
	}, Then: func() {
		if len(boards) == 0 {
			f.notice.Say("No board has been kept yet.")
			return
		}
		dialog.Kept(f.dialogs, boards, dialog.KeptActions{
			Read:   func(entry kept.Entry, then func(*patterns.Pattern)) { f.read(entry.Path, then) },
			Open:   func(entry kept.Entry, p *patterns.Pattern) { f.open(p, "", entry.Kind.Unsaved()) },
			Remove: func(entry kept.Entry) error { return os.Remove(entry.Path) },
		})
	}})
}
