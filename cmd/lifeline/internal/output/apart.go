package output

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"lifeline/patterns/atomicfile"
)

// A Use is a path with what a command line calls it, such as "--csv" or "the pattern".
type Use struct{ Name, Path string }

// CheckApart reports two outputs that are one file, or an output that is one of the inputs.
// A path of "-" is standard output among the outputs, and standard input among the inputs.
func CheckApart(outputs, inputs []Use) error {
	for i, output := range outputs {
		for _, earlier := range outputs[:i] {
			if oneOutput(earlier.Path, output.Path) {
				return fmt.Errorf("%s and %s both write to %q: give each a path of its own", earlier.Name, output.Name, output.Path)
			}
		}
		for _, input := range inputs {
			if read := stat(Holder(input.Path), os.Stdin); read != nil && read.Mode().IsRegular() && os.SameFile(read, stat(output.Path, os.Stdout)) {
				return fmt.Errorf("%s %s would overwrite %s: give it a path of its own", output.Name, output.Path, input.Name)
			}
		}
	}
	return nil
}

// ReplacesStdout reports whether writing to path would throw away the file that standard output goes to.
func ReplacesStdout(path string) bool { return !IsStream(path) && oneOutput(path, Stdout) }

func oneOutput(a, b string) bool {
	infoA, infoB := stat(a, os.Stdout), stat(b, os.Stdout)
	switch {
	case a == Stdout && b == Stdout:
		return true
	case infoA != nil && infoB != nil:
		return os.SameFile(infoA, infoB) && infoA.Mode()&fs.ModeCharDevice == 0 // /dev/null may take several
	}
	return a != Stdout && b != Stdout && atomicfile.SamePlace(a, b)
}

// Holder returns the zip that path leads into, or else path.
func Holder(path string) string {
	for outer := path; outer != filepath.Dir(outer); outer = filepath.Dir(outer) {
		if info, err := os.Stat(outer); err == nil && info.Mode().IsRegular() {
			return outer
		}
	}
	return path
}

// stat returns nil where there is no file.
func stat(path string, standard *os.File) fs.FileInfo {
	info, err := os.Stat(path)
	if path == Stdout {
		info, err = standard.Stat()
	}
	if err != nil {
		return nil
	}
	return info
}
