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
	"lifeline/tui/internal/paths"
)

// browsing opens the files of a folder: from its dialog, or one after another.
type browsing struct {
	files
	stopScan, stopPeek context.CancelFunc

	folder  string   // that the dialog last showed; "" until then
	file    string   // that was last opened, or that failed to
	matches []string // of the search that found it
}

func newBrowsing(f files) *browsing {
	b := &browsing{files: f, stopScan: func() {}, stopPeek: func() {}}
	if f.options.Path != "" {
		b.file, _ = filepath.Abs(f.options.Path)
		b.folder = filepath.Dir(b.file)
	}
	return b
}

func (b *browsing) askToOpen()  { b.show(b.opening(), b.stamping()) }
func (b *browsing) askToStamp() { b.show(b.stamping(), b.opening()) }

// browse starts in the folder or zip that Lifeline was started with.
func (b *browsing) browse() {
	b.folder, b.file = b.file, ""
	b.askToOpen()
}

func (b *browsing) opening() dialog.FileUse {
	return dialog.FileUse{Title: "Open", Label: "open", Do: func(c dialog.Chosen) {
		b.readChosen(c, func(p *patterns.Pattern) {
			b.file, b.matches = c.Path, c.Matches
			b.boards.open(p, paths.Near(c.Path), false)
		})
	}}
}

func (b *browsing) stamping() dialog.FileUse {
	return dialog.FileUse{Title: "Stamp", Label: "take it in hand", Do: func(c dialog.Chosen) {
		b.readChosen(c, func(p *patterns.Pattern) {
			b.clipboard.holdPattern(p, paths.Stem(c.Path))
		})
	}}
}

// readChosen remembers the folder of a file that can be read.
func (b *browsing) readChosen(c dialog.Chosen, then func(*patterns.Pattern)) {
	b.read(c.Path, func(p *patterns.Pattern) {
		b.folder = c.Folder
		b.jobs.Start(job.Task{Aside: func(*job.Job) error {
			b.store.RememberFolder(c.Folder)
			return nil
		}, Then: func() { then(p) }})
	})
}

func (b *browsing) show(first, second dialog.FileUse) {
	place := b.folder
	b.jobs.Start(job.Task{Label: "Listing", Aside: func(*job.Job) (err error) {
		place = cmp.Or(place, b.store.Folder())
		if !collection.IsFolder(place) {
			place, err = os.Getwd()
		}
		return err
	}, Then: func() {
		chosen, _ := filepath.Rel(place, b.file)
		dialog.Folder(b.dialogs, place, filepath.ToSlash(chosen), dialog.FolderActions{
			Scan: b.scan, Peek: b.peek, Stop: func() { b.stopScan(); b.stopPeek() }, Uses: [...]dialog.FileUse{first, second},
		})
	}})
}

// scan has keys wait for a small folder to be listed whole, and for the start of a large one.
func (b *browsing) scan(place string, index *folder.Index, ready func()) {
	const patience = 120 * time.Millisecond
	begun, begin := context.WithCancel(context.Background())
	b.stopScan()
	walk := b.jobs.Start(job.Task{Unseen: true, Aside: func(j *job.Job) error {
		defer j.Stop()
		defer begin()
		if err := collection.Walk(j, place, func(entry collection.Entry) { index.Add(entry); begin() }); job.Stopped(err) {
			index.End(nil)
		} else {
			index.End(err)
		}
		return nil
	}})
	b.stopScan = walk.Stop
	b.jobs.Start(job.Task{Label: "Listing", Then: ready, Aside: func(j *job.Job) error {
		select {
		case <-begun.Done():
		case <-j.Done():
		}
		select {
		case <-walk.Done():
		case <-j.Done():
		case <-time.After(patience):
		}
		return j.Err()
	}})
}

func (b *browsing) peek(path string, then func(*patterns.Pattern, error)) {
	const keyRepeat = 40 * time.Millisecond // a row that is only passed is not read
	var pattern *patterns.Pattern
	var err error
	b.stopPeek()
	b.stopPeek = b.jobs.Start(job.Task{Unseen: true, Aside: func(j *job.Job) error {
		select {
		case <-time.After(keyRepeat):
			pattern, err = patterns.ReadFile(j, path, patterns.ReadOptions{MaxMemory: dialog.PreviewMemory, AnyRule: true})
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
	file, others, among := b.file, b.matches, "that the search found"
	b.jobs.Start(job.Task{Label: "Listing", Aside: func(j *job.Job) error {
		if len(others) > 1 {
			return nil
		}
		dir := filepath.Dir(file)
		entries, err := collection.List(j, dir)
		others, among = nil, "in "+patterns.Printable(filepath.Base(dir))
		for _, entry := range folder.Sorted(append(entries, collection.Entry{Name: filepath.Base(file)})) {
			others = append(others, filepath.Join(dir, entry.Name))
		}
		return err
	}, Then: func() {
		i := slices.Index(others, file) + step
		if i < 0 || i >= len(others) {
			b.notice.Say(fmt.Sprintf("That is the %s pattern %s.", map[int]string{-1: "first", 1: "last"}[step], among))
			return
		}
		b.file = others[i] // one that cannot be opened is passed by the next press
		b.read(b.file, func(p *patterns.Pattern) {
			b.boards.openAndSay(p, paths.Near(others[i]), false, fmt.Sprintf("%s: %s of the %s %s.",
				filepath.Base(others[i]), engine.FormatCount(int64(i+1)), engine.FormatCount(int64(len(others))), among))
		})
	}})
}
