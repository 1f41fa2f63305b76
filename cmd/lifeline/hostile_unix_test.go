//go:build unix

package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestHostileTextStaysText(t *testing.T) {
	t.Parallel()
	const evil = "a\x1b[2J\x1b]0;t\a\u009b\u202e\u2028\x7f\b[red]<x>"
	dir, name := t.TempDir(), evil+"\nFORGED\rFORGED"
	writeFile(t, filepath.Join(dir, name+".rle"), []byte("#N "+evil+"\n#O "+evil+"\n#C "+evil+"\nx = 3, y = 1\n3o"))
	writeFile(t, filepath.Join(dir, name+".bad"), []byte("x = 3, y = 1, rule = "+evil+"\n3o!"))
	writeFile(t, filepath.Join(dir, name+".toml"), []byte(`"\u001b[2J\nFORGED".x = 1`))

	for _, args := range [][]string{
		{"info", name + ".rle"}, {"info", name + ".rle", "--json"},
		{"info", name + ".bad"}, {"info", name + ".bad", "--json"},
		{"run", name + ".rle"}, {"run", name + ".rle", "--json"},
		{"run", name + ".rle", "--out", "-"}, {"run", name + ".rle", "--plot", "-"},
		{"run", name + ".rle", "--plot", "-", "--title", name},
		{"run", name + ".rle", "--out", name + ".life"}, {"run", "--csv", name + "/a"},
		{"run", name + ".bad"}, {"run", name}, {"run", "--" + name}, {"run", "--rule", name},
		{"run", "--config", name + ".toml"}, {"run", "--config", name},
		{"convert", name + ".rle", "-"}, {"convert", name + ".rle", name + ".life"}, {"convert", "glider", name},
		{"patterns", name}, {"help", name},
	} {
		command := exec.CommandContext(t.Context(), "lifeline", args...)
		command.Dir = dir
		output, _ := command.CombinedOutput()
		unsafe := func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }
		if text := string(output); text == "" || !utf8.ValidString(text) || strings.ContainsFunc(text, unsafe) || strings.Contains(text, "\nFORGED") {
			t.Errorf("%q printed %q", args, text)
		}
	}
}
