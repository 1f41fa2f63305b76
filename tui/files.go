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

	"lifeline/patterns"
	"lifeline/patterns/atomicfile"
	"lifeline/tui/internal/paths"
	"lifeline/tui/internal/runner"
)

const readableFormats = "RLE, .cells, Life 1.05 and 1.06, macrocell or a table of 0 and 1"

func (a *app) askFileToOpen() {
	d := &fileChooser{heading: "Open", verb: "open", note: readableFormats}
	d.choose = func(path string) {
		a.readFile(path, func(pattern *patterns.Pattern) { a.openPattern(d, pattern, path, false) })
	}
	a.chooseFile(d)
}

func (a *app) askFileToStamp() {
	d := &fileChooser{heading: "Stamp a file on this board", verb: "take it in hand", note: readableFormats}
	d.choose = func(path string) {
		a.readFile(path, func(pattern *patterns.Pattern) { a.holdPattern(d, pattern, patterns.Printable(paths.Stem(path))) })
	}
	a.chooseFile(d)
}

func (a *app) readFile(path string, then func(*patterns.Pattern)) {
	var pattern *patterns.Pattern
	a.background("Reading", func(j *job) (err error) {
		// A pipe or a terminal could keep the reader waiting where Esc cannot reach it.
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
			return fmt.Errorf("%s is not a regular file", path)
		}
		pattern, err = patterns.ReadFile(j.ctx, path, a.readOptions())
		return err
	}, func() { then(pattern) })
}

// saveThen asks where to save the board, and calls then once it is saved.
func (a *app) saveThen(then func()) {
	d := &fileChooser{heading: "Save", verb: "save", offer: a.fileStem() + ".rle"}
	d.note = "Format, by extension: " + strings.Join(patterns.Extensions(), " ")
	if path := a.frame.About.Path; path != "" {
		if _, err := patterns.FormatFor(path); err == nil {
			d.offer = paths.Short(path)
		}
	}
	d.choose = func(path string) {
		path = withExtension(path, ".rle")
		if _, err := patterns.FormatFor(path); err != nil {
			a.fail(err)
			return
		}
		a.beforeWriting(path, func() {
			a.save(path, func() {
				a.close(d)
				then()
			})
		})
	}
	a.chooseFile(d)
}

func (a *app) save(path string, then func()) {
	var pattern *patterns.Pattern
	var revision int64
	var notes []string
	write := func(j *job) error {
		dropped, err := patterns.WriteFile(j.ctx, path, pattern)
		if len(dropped) > 0 {
			notes = append(notes, "this format does not hold the "+strings.Join(dropped, ", ")+", as .rle does")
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
		if slices.ContainsFunc(a.frame.Edits, func(edit int64) bool { return edit > pattern.Generation }) {
			notes = append(notes, "it lacks the edits of later generations")
		}
		done := "Saved " + paths.Short(path)
		if pattern.Generation != a.frame.First {
			done += ", at generation " + grouped(pattern.Generation)
		}
		a.report(done+".", notes)
		then()
	}
	a.inspect(func(s *runner.Session) { pattern, revision = s.Pattern(s.Universe().State()), s.Revision() }, func() {
		a.lasting("Saving", write, func() { a.inspect(record, report) })
	})
}

// beforeWriting checks a path, and asks before replacing a file.
func (a *app) beforeWriting(path string, write func()) {
	info, missing := os.Stat(path)
	if missing == nil && info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) != 0 {
		a.warn(path + " is not a regular file")
	} else if err := atomicfile.Check(path); err != nil {
		a.fail(err)
	} else if missing == nil {
		a.ask("Replace the file?", paths.Short(path)+" already exists.", binding{keys: "y", label: "replace it", do: write})
	} else {
		write()
	}
}

func withExtension(path, fallback string) string {
	if filepath.Ext(path) == "" {
		return path + fallback
	}
	return path
}

// fileStem returns a name for the board's files that any system accepts.
func (a *app) fileStem() string {
	const longest = 40
	name := nameOf(a.frame.About)
	if path := a.frame.About.Path; path != "" {
		name = paths.Stem(path)
	}
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	stem := []rune(cmp.Or(strings.Join(words, "-"), "untitled"))
	return string(stem[:min(len(stem), longest)])
}
