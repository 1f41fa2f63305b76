package tui

import (
	"os"
	"strings"
	"testing"
)

func TestTheExportOffersSVGAStripAndBirths(t *testing.T) {
	t.Chdir(t.TempDir())
	read := func(name string) string {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	s := open(t, "3o!").press("n n E enter").enter("b.svg").shows("Wrote b.svg")
	if !strings.Contains(read("b.svg"), "<title>generation 2 ") {
		t.Errorf("the board is %s", read("b.svg"))
	}

	s.press("E up right").shows("Left blank").press("down down down 2 down").enter("1").enter("s.svg").shows("Wrote s.svg")
	strip := read("s.svg")
	if strings.Count(strip, ">generation ") != 3 || !strings.Contains(strip, ">generation 2<") || !strings.Contains(strip, ">generation 6<") {
		t.Errorf("want generations 2, 4 and 6 in %s", strip)
	}

	s.press("E left down ctrl-u 1 down down right enter").enter("t").shows("Wrote t.csv")
	if got := read("t.csv"); got != "generation,population,births,deaths\n1,3,2,2\n2,3,2,2\n" {
		t.Errorf("the table is %q", got)
	}
}
