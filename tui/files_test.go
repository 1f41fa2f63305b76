package tui

import (
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lifeline/patterns"
	"lifeline/tui/internal/job"
)

func readFile(t *testing.T, path string) *patterns.Pattern {
	t.Helper()
	p, err := patterns.ReadFile(t.Context(), path, patterns.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestSaveAsksBeforeReplacing(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	path := filepath.Join(home, "a.rle")
	writeFile(t, path, "3o!")
	s := open(t, glider).press("n n n n s").enter("~/a.rle").shows("already exists").press("n")
	if readFile(t, path).Cells.Population() != 3 {
		t.Fatal("the file was replaced")
	}
	s.press("enter y").shows("Saved ~")
	if saved := readFile(t, path); saved.Generation != 4 || !saved.Cells.Equal(s.state().Cells) {
		t.Errorf("saved %+v", saved)
	}
	s.press("s").enter("~/a.cells").shows("position, generation")
	s.press("s").enter("~/none/a.rle").shows("a.rle: ", "┌ Save").press("ctrl-u").enter("~/a.doc").shows(".doc", "┌ Save")
}

func TestSavingAnEarlierGenerationLeavesLaterEditsUnsaved(t *testing.T) {
	t.Chdir(t.TempDir())
	s := open(t, glider).press("n n x r s").enter("a").shows("Saved a.rle. Note: it lacks the edits", "┌ a* ")
	s.press("G s enter y").shows("Saved a.rle, at generation 2.", "┌ a ")
}

func TestOnlyEscStopsASave(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "a.rle", "3o!")
	s := open(t, glider)
	saving := make(chan *job.Job, 1)
	s.probe(func(done func()) {
		s.app.jobs.Start(job.Task{Label: "Saving", MustFinish: true, Background: func(j *job.Job) error {
			saving <- j
			<-j.Done()
			_, err := patterns.WriteFile(j, "a.rle", pattern(glider))
			return err
		}})
		done()
	})
	j := receive(t, "the save to start", saving)
	s.until("it is slow", func() bool { return strings.Contains(textOf(s.terminal), "esc stop") })
	s.press("q ctrl-c").until("both keys wait", func() bool {
		held := make(chan int, 1)
		s.app.jobs.Post(func() { held <- s.app.jobs.Waiting() })
		return receive(t, "the count of waiting keys", held) == 2 || j.Err() != nil
	})
	if j.Err() != nil {
		t.Fatal("quitting stopped the save")
	}
	s.press("esc").shows("Stopped.")
	if readFile(t, "a.rle").Cells.Population() != 3 {
		t.Error("the file was replaced")
	}
}

func TestFailedOpenLeavesTheBoard(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "bad.rle", "x = 3, y = 1, rule = NoSuchRule\n3A!")
	writeFile(t, "good.rle", "#N Three\n#O Someone\n#C It blinks.\n3o!")
	s := open(t, glider).press("o").enter("bad.rle").shows("NoSuchRule").press("esc").has(glider, 0, 0)
	s.press("O").enter("good.rle").shows("Three in hand").press("esc")
	s.press("o").enter("good.rle").has("3o!", 0, 0).press("I").shows("Someone", "It blinks.", "good.rle")
}

func TestExport(t *testing.T) {
	t.Chdir(t.TempDir())
	s := launch(t, onGrid(diehard, 64)).press("g").enter("130")
	s.press("E left enter").enter("h").shows("Wrote h.csv")
	if table, _ := os.ReadFile("h.csv"); strings.Count(string(table), "\n") != 132 || !strings.Contains(string(table), "\n94,40\n") {
		t.Errorf("the table is %q", table)
	}
	s.press("E right down down").enter("9").enter("a.png").shows("must end in .gif").press("ctrl-u").enter("a").shows("Wrote a.gif")
	file, err := os.Open("a.gif")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	if animation, err := gif.DecodeAll(file); err != nil || len(animation.Image) != 10 {
		t.Errorf("want the 10 frames of generations 0 to 9: %v", err)
	}
	s.press("E enter enter").shows("Wrote untitled.png").press("E right right enter").enter("c.svg").shows("Wrote c.svg").counts("130", "0")
}

func TestHostileTextStaysText(t *testing.T) {
	t.Chdir(t.TempDir())
	const tags = "[red]a[:::x?y]b[-]"
	p := pattern(glider)
	p.Name = tags + "\x1b[2J"
	p.Author = "界\n" + tags
	p.Comments = []string{"\x1b]0;x\a" + tags}
	s := launch(t, rig{Options: Options{Pattern: p}, size: image.Pt(200, 50)})
	screens := s.shows(tags+"\ufffd[2J").screen() + s.press("I").shows("Author  界 "+tags, "]0;x\ufffd"+tags).screen()
	if os.WriteFile(tags+"\x1b\n.rle", []byte("3o!"), 0o600) == nil { // not every system allows the name
		screens += s.press("esc o").shows(tags + "\ufffd .rle").screen()
		screens += s.press("down down enter").has("3o!", 0, 0).press("s").shows(tags + "\ufffd .rle").screen()
	}
	if strings.ContainsAny(screens, "\x1b\a") {
		t.Errorf("control characters reached the screen: %q", screens)
	}
}

func TestQuittingAsksNothingAndSaysHowToComeBack(t *testing.T) {
	for keys, advice := range map[string]string{
		"q": "lifeline --resume", "ctrl-c": "lifeline --resume", "esc esc x u q": "lifeline --resume", "x q": "lifeline --resume", "x R q": "Ctrl-O",
	} {
		s := launch(t, rig{})
		s.press(keys).wait()
		if s.err != nil || !strings.Contains(s.messages.String(), advice) {
			t.Errorf("%s: %v, saying %q", keys, s.err, s.messages.String())
		}
	}
}

func TestQuittingAsksAboutEditsThatCannotBeKept(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "file", "")
	launch(t, rig{state: "file/state"}).press("x q").shows("unsaved edits", "kept").press("esc").lacks("unsaved edits").press("R q").shows("An earlier board")
	s := launch(t, rig{state: "file/state"}).press("x q s").enter("saved")
	s.wait()
	if _, err := os.Stat("saved.rle"); err != nil || s.err != nil {
		t.Errorf("saving and quitting: %v, %v", err, s.err)
	}
}

func TestADroppedFileOpens(t *testing.T) {
	if filepath.Separator != '/' {
		t.Skip("Windows has no escapes")
	}
	path := filepath.Join(t.TempDir(), "my (new) glider.rle")
	if err := os.WriteFile(path, []byte(glider), 0o600); err != nil {
		t.Fatal(err)
	}
	escaped := strings.NewReplacer(" ", `\ `, "(", `\(`, ")", `\)`).Replace(path) + " "
	for _, text := range []string{escaped, "'" + path + "' ", "file://" + strings.ReplaceAll(path, " ", "%20") + "\r"} {
		open(t, "3o!").paste(text).has(glider, 0, 0)
	}
	open(t, "3o!").press("o").paste(escaped).press("enter").has(glider, 0, 0)
}
