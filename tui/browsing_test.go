package tui

import (
	"archive/zip"
	"bytes"
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"lifeline/patterns"
)

const block = "2o$2o!"

func downloads() fstest.MapFS {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"p2.rle":           "#N Blinker\n#C The smallest oscillator.\nx = 3, y = 1, rule = B36/S23\n3o!",
		"p3.rle":           "x = 3, y = 3\nbo$2b?$3o!",
		"p10.txt":          "OO\nOO\n",
		"p11.rle":          "x = 1, y = 1\n99999999999o!",
		"README.txt":       "Have fun with these.\n",
		"run.lua":          "3o!",
		"ships/a.rle":      "#N The glider\n" + glider,
		"ships/more/b.rle": "#N Not a glider\n" + rPentomino,
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

// inCollections runs a test on a folder, and on a zip of it.
func inCollections(t *testing.T, test func(t *testing.T, path string)) {
	dir := t.TempDir()
	var packed bytes.Buffer
	z := zip.NewWriter(&packed)
	for _, err := range []error{os.CopyFS(filepath.Join(dir, "all"), downloads()), z.AddFS(downloads()), z.Close()} {
		if err != nil {
			t.Fatal(err)
		}
	}
	writeFile(t, filepath.Join(dir, "all.zip"), packed.String())
	t.Chdir(t.TempDir())
	for _, name := range []string{"all", "all.zip"} {
		t.Run(name, func(t *testing.T) { test(t, filepath.Join(dir, name)) })
	}
}

type fileSource string

func (f fileSource) Read(ctx context.Context, options patterns.ReadOptions) (*patterns.Pattern, error) {
	return patterns.ReadFile(ctx, string(f), options)
}

// scanned waits until the list is whole.
func (s *sim) scanned() *sim {
	s.t.Helper()
	return s.until("the list is whole", func() bool { return !strings.Contains(s.screen(), "so far") })
}

func browse(t *testing.T, path, state string) *sim {
	return launch(t, rig{Options: Options{Path: path, Source: fileSource(path)}, state: state}).shows("┌ Open").scanned()
}

func TestBrowsingListsAndPreviewsPatterns(t *testing.T) {
	inCollections(t, func(t *testing.T, path string) {
		s := browse(t, path, "").shows("4 patterns", "ships/", "p10.txt").lacks("README").lacks("run.lua")
		s.press("down").shows("Blinker", "B36/S23, 3x1, 3 cells", "The smallest oscillator.", "██████").until("the blinker turns", func() bool {
			return !strings.Contains(s.screen(), "██████")
		})
		s.press("down").shows("cannot be opened", "line 2, column 6")
		s.press("down down").shows("Too large for a preview")
		s.press("up enter").has(block, 0, 0).lacks("┌ Open")
		s.press("o").scanned().shows("p10.txt, 6B").press("pgup down enter").shows("a.rle", "more/")
		s.press("left").scanned().press("right").scanned().press("down backtab").shows("The glider in hand")
	})
}

func TestBrowsingSearchesTitlesThroughSubfolders(t *testing.T) {
	inCollections(t, func(t *testing.T, path string) {
		s := browse(t, path, "")
		for _, query := range []string{"gilder", "gldr", "GLIDER"} {
			s.press("ctrl-u").write(query).shows("2 patterns here and below", "a.rle", "b.rle")
		}
		s.press("enter").has(glider, 0, 0).press("ctrl-n").has(rPentomino, 0, 0).shows("2 of the 2 that the search found")
		s.press("o").scanned().enter("ships/more/b.rle").has(rPentomino, 0, 0)
	})
}

func TestNextAndPreviousFile(t *testing.T) {
	inCollections(t, func(t *testing.T, path string) {
		first := filepath.Join(path, "p2.rle")
		s := launch(t, rig{Options: Options{Path: first, Source: fileSource(first)}})
		s.press("ctrl-p").shows("the first pattern in all").press("ctrl-n").shows("unexpected").has("3o!", 0, 0)
		s.press("ctrl-n").has(block, 0, 0).shows("p10.txt: 3 of the 4").press("ctrl-n ctrl-n").shows("the last pattern")
		s.press("u").has("3o!", 0, 0)
	})
	open(t, glider).press("ctrl-n").shows("Open a file first")
}

func TestBrowsingRemembersItsFolder(t *testing.T) {
	inCollections(t, func(t *testing.T, path string) {
		state := t.TempDir()
		launch(t, rig{state: state}).press("o").paste("'"+filepath.Join(path, "ships", "a.rle")+"'").press("enter").has(glider, 0, 0)
		writeFile(t, "here.rle", block)
		s := launch(t, rig{state: state}).press("o").shows("more/", "a.rle").enter("here.rle").has(block, 0, 0)
		s.press("o").shows("here.rle").enter(filepath.Join(path, "p2.rle")).has("3o!", 0, 0).press("o").write("./").shows("here.rle")
	})
}
