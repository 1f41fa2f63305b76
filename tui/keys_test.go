package tui

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the table in docs/keys.md")

func keyTable() string {
	table, group := "| | Keys | Action |\n|---|---|---|\n", ""
	for _, action := range actions() {
		heading := ""
		keys := action.keys.Labels()
		if action.group != group {
			group, heading = action.group, "**"+action.group+"** "
		}
		for i, key := range keys {
			keys[i] = "`" + key + "`"
		}
		table += fmt.Sprintf("| %s| %s | %s |\n", heading, cmp.Or(strings.Join(keys, " "), action.shown, "in the palette"), action.help)
	}
	return table
}

func TestManualHasTheProgramsKeys(t *testing.T) {
	const path, begin, end = "../docs/keys.md", "<!-- go test ./tui -run TestManual -update -->\n", "<!-- end -->"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	before, rest, _ := strings.Cut(string(page), begin)
	table, after, _ := strings.Cut(rest, end)
	if want := keyTable() + "\n"; *update {
		writeFile(t, path, before+begin+want+end+after)
	} else if table != want {
		t.Errorf("the table in %s is out of date: run this test with -update", path)
	}
}

func TestEachKeyHasOneActionAndReachesEveryTerminal(t *testing.T) {
	taken := map[string]string{"ctrl-i": "Tab", "ctrl-m": "Enter", "ctrl-h": "Backspace", "ctrl-[": "Esc", "ctrl-b": "tmux"}
	for _, action := range actions() {
		for _, key := range action.keys.Names() {
			if other, ok := taken[key]; ok {
				t.Errorf("%s is both %s and %s", key, other, action.name)
			}
			taken[key] = string(action.name)
		}
	}
}
