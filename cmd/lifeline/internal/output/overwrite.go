package output

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"lifeline/patterns/atomicfile"
)

// A NamedPath is a path with what a command line calls it, such as "--csv" or "the pattern".
type NamedPath struct{ Name, Path string }

// CheckOverwrites reports two outputs that are one file, or an output that is one of the inputs.
// A path of "-" is standard output among the outputs, and standard input among the inputs.
func CheckOverwrites(outputs, inputs []NamedPath) error {
	for i, output := range outputs {
		for _, earlier := range outputs[:i] {
			if sameOutput(earlier.Path, output.Path) {
				return fmt.Errorf("%s and %s both write to %q: give each a path of its own", earlier.Name, output.Name, output.Path)
			}
		}
		for _, input := range inputs {
			read := stat(EnclosingFile(input.Path), os.Stdin)
			if read != nil && read.Mode().IsRegular() && os.SameFile(read, stat(output.Path, os.Stdout)) {
				return fmt.Errorf("%s %s would overwrite %s: give it a path of its own", output.Name, output.Path, input.Name)
			}
		}
	}
	return nil
}

// ReplacesStdout reports whether writing to path would throw away the file that standard output goes to.
func ReplacesStdout(path string) bool { return !IsStream(path) && sameOutput(path, Stdout) }

// sameOutput reports whether two output paths lead to one file, which need not exist yet.
func sameOutput(a, b string) bool {
	infoA, infoB := stat(a, os.Stdout), stat(b, os.Stdout)
	switch {
	case a == Stdout && b == Stdout:
		return true
	case infoA != nil && infoB != nil:
		return os.SameFile(infoA, infoB) && infoA.Mode()&fs.ModeCharDevice == 0 // /dev/null may take several
	}
	return a != Stdout && b != Stdout && atomicfile.SamePlace(a, b)
}

// EnclosingFile returns the file on disk that holds path: the zip that it leads into, or else path.
func EnclosingFile(path string) string {
	for outer := path; outer != filepath.Dir(outer); outer = filepath.Dir(outer) {
		if info, err := os.Stat(outer); err == nil && info.Mode().IsRegular() {
			return outer
		}
	}
	return path
}

// stat describes the file at path, or for "-" the standard stream. It returns nil where there is none.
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
