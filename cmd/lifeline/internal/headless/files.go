package headless

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/cmd/lifeline/internal/output"
	"lifeline/tui/picture"
)

// Files are the paths that a run writes. An empty one is not written.
type Files struct{ Out, CSV, Plot, Image, GIF string }

// A file is one of the Files, with the flag that names it.
type file struct {
	flag, path string
	checkName  func(path string) error
}

func (f Files) asked() []file {
	var asked []file
	for _, file := range []file{
		{"out", f.Out, output.CheckPatternName},
		{"csv", f.CSV, func(string) error { return nil }},
		{"plot", f.Plot, checkChartName},
		{"image", f.Image, pictureName("png")},
		{"gif", f.GIF, pictureName("gif")},
	} {
		if file.path != "" {
			asked = append(asked, file)
		}
	}
	return asked
}

// UseStdout reports whether one of the files is standard output.
func (f Files) UseStdout() bool {
	for _, file := range f.asked() {
		if file.path == output.Stdout {
			return true
		}
	}
	return false
}

// Check reports a path that would fail, so that no run is wasted on it.
func (f Files) Check() error {
	asked := f.asked()
	for i, file := range asked {
		if err := file.checkName(file.path); err != nil {
			return command.Misusef("--%s: %w", file.flag, err)
		}
		for _, earlier := range asked[:i] {
			if sameFile(earlier.path, file.path) {
				return command.Misusef("--%s and --%s both write to %q: give each a path of its own", earlier.flag, file.flag, file.path)
			}
		}
	}
	for _, file := range asked {
		if err := output.Check(file.path); err != nil {
			return fmt.Errorf("--%s: %w", file.flag, err)
		}
	}
	return nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return os.SameFile(infoA, infoB) && infoA.Mode().IsRegular() // /dev/null may take several
	}
	a, errA = filepath.Abs(a)
	b, errB = filepath.Abs(b)
	return errA == nil && errB == nil && a == b
}

func checkChartName(path string) error {
	_, err := picture.ChartFormatFor(path)
	return err
}

// pictureName returns a check that a picture goes neither to a terminal, nor
// under another format's name.
func pictureName(format string) func(string) error {
	return func(path string) error {
		if path == output.Stdout && output.IsTerminal(os.Stdout) {
			return fmt.Errorf("a %s would garble the terminal: name a file, or redirect the output", strings.ToUpper(format))
		}
		if extension := filepath.Ext(path); extension != "" && !strings.EqualFold(extension, "."+format) {
			return fmt.Errorf("%q would hold a %s: end the name in .%s", filepath.Base(path), strings.ToUpper(format), format)
		}
		return nil
	}
}
