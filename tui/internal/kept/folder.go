package kept

import (
	"io"
	"os"
	"path/filepath"

	"lifeline/patterns/atomicfile"
)

const folderFile = "folder"

// Folder returns the folder in which a pattern was last chosen, or "".
func (s Store) Folder() string {
	path, _ := os.ReadFile(filepath.Join(s.dir, folderFile))
	return string(path)
}

// RememberFolder is best effort: without it, browsing starts in the working directory.
func (s Store) RememberFolder(path string) {
	if path != s.Folder() && os.MkdirAll(s.dir, 0o700) == nil {
		_ = atomicfile.Write(filepath.Join(s.dir, folderFile), func(w io.Writer) error {
			_, err := io.WriteString(w, path)
			return err
		})
	}
}
