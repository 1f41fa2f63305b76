// Package config says where the user's own settings and rules are kept.
package config

import (
	"os"
	"path/filepath"
)

// Path returns that of a name in Lifeline's configuration folder, or "" for a user with no home.
func Path(name string) string {
	dir := os.Getenv("XDG_CONFIG_HOME") // os.UserConfigDir ignores it on macOS, and fails if it is relative
	if !filepath.IsAbs(dir) {
		var err error
		dir, err = os.UserConfigDir()
		if err != nil {
			dir, err = os.UserHomeDir()
			if err != nil {
				return ""
			}
			dir = filepath.Join(dir, ".config")
		}
	}
	return filepath.Join(dir, "lifeline", name)
}
