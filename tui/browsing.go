package tui

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/patterns/collection"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/folder"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/kept"
	"lifeline/tui/internal/paths"
	"lifeline/tui/internal/widget"
)

// browsing opens the files of a folder: from its dialog, or one after another.
type browsing struct {
	jobs    *job.Queue
	notice  *widget.Notice
	dialogs *dialog.Stack

	store   kept.Store
	reading patterns.ReadOptions
	read    func(path string, then func(*patterns.Pattern))
	open    func(pattern *patterns.Pattern, path string, unsaved bool, done string)
	hold    func(pattern *patterns.Pattern, fallbackName string)

	stopScan, stopPreview context.CancelFunc

	folder  string   // that the dialog last showed; "" until then
	file    string   // that was last opened, or that failed to
	matches []string // of the search that found it
}

// startAt notes the path that Lifeline was started with, if any.
func (b *browsing) startAt(path string) {
	if path != "" {
		b.file, _ = filepath.Abs(path)
		b.folder = filepath.Dir(b.file)
	}
}

func (b *browsing) askToOpen()  { b.show(b.opening(), b.stamping()) }
func (b *browsing) askToStamp() { b.show(b.stamping(), b.opening()) }

// browse starts in the folder or zip that Lifeline was started with.
func (b *browsing) browse() {
	b.folder, b.file = b.file, ""
	b.askToOpen()
}

func (b *browsing) opening() dialog.FileAction {
	return dialog.FileAction{Title: "Open", Label: "open", Do: func(c dialog.Chosen) {
		b.readChosen(c, func(p *patterns.Pattern) {
			b.file = c.Path
			b.matches = c.Matches
			b.open(p, paths.Near(c.Path), false, "")
		})
	}}
}

func (b *browsing) stamping() dialog.FileAction {
	return dialog.FileAction{Title: "Stamp", Label: "take it in hand", Do: func(c dialog.Chosen) {
		b.readChosen(c, func(p *patterns.Pattern) {
			b.hold(p, paths.Stem(c.Path))
		})
	}}
}

// readChosen remembers the folder of a file that can be read.
func (b *browsing) readChosen(c dialog.Chosen, then func(*patterns.Pattern)) {
	b.read(c.Path, func(p *patterns.Pattern) {
		b.folder = c.Folder
		b.jobs.Start(job.Task{Background: func(*job.Job) error {
			b.store.RememberFolder(c.Folder)
			return nil
		}, Then: func() { then(p) }})
	})
}

// show opens the dialog, in which Enter does the first action and Shift-Tab the second.
func (b *browsing) show(first, second dialog.FileAction) {
	place := b.folder
	b.jobs.Start(job.Task{Label: "Listing", Background: func(*job.Job) (err error) {
		place = cmp.Or(place, b.store.Folder())
		if !collection.IsFolder(place) {
			place, err = os.Getwd()
		}
		return err
	}, Then: func() {
		chosen, _ := filepath.Rel(place, b.file)
		dialog.Folder(b.dialogs, place, filepath.ToSlash(chosen), dialog.FolderActions{
			Scan:    b.scan,
			Preview: b.preview,
			Stop: func() {
				b.stopScan()
				b.stopPreview()
			},
			Actions: [...]dialog.FileAction{first, second},
		})
	}})
}

// scan has keys wait for a small folder to be listed whole, and for the start of a large one.
func (b *browsing) scan(place string, index *folder.Index, ready func()) {
	const longestWait = 120 * time.Millisecond
	begun, begin := context.WithCancel(context.Background())
	b.stopScan()
	walk := b.jobs.Start(job.Task{NonBlocking: true, Background: func(j *job.Job) error {
		defer j.Stop()
		defer begin()
		err := collection.Walk(j, place, func(entry collection.Entry) {
			index.Add(entry)
			begin()
		})
		if job.Stopped(err) {
			err = nil
		}
		index.End(err)
		return nil
	}})
	b.stopScan = walk.Stop
	b.jobs.Start(job.Task{Label: "Listing", Then: ready, Background: func(j *job.Job) error {
		select {
		case <-begun.Done():
		case <-j.Done():
		}
		select {
		case <-walk.Done():
		case <-j.Done():
		case <-time.After(longestWait):
		}
		return j.Err()
	}})
}

// preview reads a file for the dialog to show, in place of any that is being read.
func (b *browsing) preview(path string, then func(*patterns.Pattern, error)) {
	const keyRepeat = 40 * time.Millisecond // a row that is only passed is not read
	var pattern *patterns.Pattern
	var err error
	options := b.reading
	options.MaxMemory = dialog.PreviewMemory
	options.AnyRule = true
	b.stopPreview()
	b.stopPreview = b.jobs.Start(job.Task{NonBlocking: true, Background: func(j *job.Job) error {
		select {
		case <-time.After(keyRepeat):
			pattern, err = patterns.ReadFile(j, path, options)
		case <-j.Done():
		}
		return nil
	}, Then: func() { then(pattern, err) }}).Stop
}

// openNeighbour opens the next file or the one before: among those that the last search found, or else in the folder.
func (b *browsing) openNeighbour(step int) {
	if b.file == "" {
		b.notice.Say("Open a file first, with o.")
		return
	}
	file := b.file
	others := b.matches
	among := "that the search found"
	b.jobs.Start(job.Task{Label: "Listing", Background: func(j *job.Job) error {
		if len(others) > 1 {
			return nil
		}
		dir := filepath.Dir(file)
		entries, err := collection.List(j, dir)
		others = nil
		among = "in " + patterns.Printable(filepath.Base(dir))
		for _, entry := range folder.Sorted(append(entries, collection.Entry{Name: filepath.Base(file)})) {
			others = append(others, filepath.Join(dir, entry.Name))
		}
		return err
	}, Then: func() {
		i := slices.Index(others, file) + step
		if i < 0 || i >= len(others) {
			end := "last"
			if step < 0 {
				end = "first"
			}
			b.notice.Say(fmt.Sprintf("That is the %s pattern %s.", end, among))
			return
		}
		b.file = others[i] // one that cannot be opened is passed by the next press
		b.read(b.file, func(p *patterns.Pattern) {
			b.open(p, paths.Near(others[i]), false, fmt.Sprintf("%s: %s of the %s %s.",
				filepath.Base(others[i]), engine.FormatCount(int64(i+1)), engine.FormatCount(int64(len(others))), among))
		})
	}})
}
