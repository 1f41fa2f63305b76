package headless

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/cmd/lifeline/internal/output"
	"lifeline/tui/export"
	"lifeline/tui/picture"
)

// Files are the paths that a run writes. An empty one is not written.
type Files struct{ Out, CSV, Plot, Image, Strip, GIF string }

// A file is one of the Files, with the flag that names it.
type file struct {
	flag string
	export.File
	checkName func(path string) error
}

// patternFlag names the one file that has no Kind, and that may replace the input.
const patternFlag = "--out"

// asked returns the files that have a path.
func (f Files) asked() []file {
	return slices.DeleteFunc([]file{
		{patternFlag, export.File{Path: f.Out}, output.CheckPatternName},
		{"--csv", export.File{Kind: export.CSV, Path: f.CSV}, func(string) error { return nil }},
		{"--plot", export.File{Kind: export.Chart, Path: f.Plot}, checkChartName},
		{"--image", export.File{Kind: export.Image, Path: f.Image}, pictureName("png", "svg")},
		{"--strip", export.File{Kind: export.Strip, Path: f.Strip}, pictureName("png", "svg")},
		{"--gif", export.File{Kind: export.GIF, Path: f.GIF}, pictureName("gif")},
	}, func(file file) bool { return file.Path == "" })
}

// UseStdout reports whether one of the files is standard output.
func (f Files) UseStdout() bool {
	for _, file := range f.asked() {
		if file.Path == output.Stdout {
			return true
		}
	}
	return false
}

// Check reports a path that would fail, so that no run is wasted on it, or that
// would destroy another of the files, the pattern or the settings file.
func (f Files) Check(pattern, settings string) error {
	var outputs []output.NamedPath
	for _, file := range f.asked() {
		if err := file.checkName(file.Path); err != nil {
			return command.Misusef("%s: %w", file.flag, err)
		}
		named := output.NamedPath{Name: file.flag, Path: file.Path}
		outputs = append(outputs, named)
		if file.flag == patternFlag {
			continue
		}
		input := output.NamedPath{Name: "the pattern that is read", Path: pattern}
		if err := output.CheckOverwrites([]output.NamedPath{named}, []output.NamedPath{input}); err != nil {
			return command.Misuse(err)
		}
	}
	if err := output.CheckOverwrites(outputs, []output.NamedPath{{Name: "the settings file", Path: settings}}); err != nil {
		return command.Misuse(err)
	}
	for _, file := range f.asked() {
		if !f.UseStdout() && output.ReplacesStdout(file.Path) {
			return command.Misusef("%s and the summary both write to %q: give each a path of its own", file.flag, file.Path)
		}
		if err := output.Check(file.Path); err != nil {
			return fmt.Errorf("%s: %w", file.flag, err)
		}
	}
	return nil
}

func checkChartName(path string) error {
	_, err := picture.ChartFormatFor(path)
	return err
}

// pictureName returns a check that a picture goes neither to a terminal, nor
// under another format's name. A name without an extension gets the first format.
func pictureName(formats ...string) func(string) error {
	usual := strings.ToUpper(formats[0])
	return func(path string) error {
		if path == output.Stdout && output.IsTerminal(os.Stdout) {
			return fmt.Errorf("a %s would garble the terminal: name a file, or redirect the output", usual)
		}
		if extension := strings.ToLower(filepath.Ext(path)); extension != "" && !slices.Contains(formats, extension[1:]) {
			return fmt.Errorf("%q would hold a %s: end the name in .%s", filepath.Base(path), usual, strings.Join(formats, " or ."))
		}
		return nil
	}
}
