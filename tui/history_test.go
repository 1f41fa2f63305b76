package tui

import (
	"encoding/csv"
	"os"
	"strconv"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns/setup"
)

func soup(t *testing.T, seed uint64) *sim {
	return launch(t, rig{Options: Options{Settings: setup.Settings{Seed: &seed}, Paused: new(true)}})
}

func TestComparedRunsAreExportedTogether(t *testing.T) {
	t.Chdir(t.TempDir())
	s := open(t, rPentomino).press("g").enter("20").press("C r x g").enter("20")
	s.press("p").shows("─1─ untitled, edited at 0", "─2─ untitled").press("E right enter").enter("both").shows("Wrote both.csv")
	file, err := os.Open("both.csv")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil || len(rows) != 22 {
		t.Fatalf("%v, %v", rows, err)
	}
	for column, state := range map[int]engine.State{1: s.press("r").state(), 2: {Cells: lifetest.Cells(rPentomino)}} {
		if want := strconv.FormatInt(lifetest.Run(state, 20).Cells.Population(), 10); rows[21][column] != want {
			t.Errorf("want %s in column %d of %v, under %v", want, column, rows[21], rows[0])
		}
	}
	s.press("p X").lacks("─2─")
}

func TestChangeOfRuleAsksAndPinsTheOldCurve(t *testing.T) {
	at30 := lifetest.Run(engine.State{Cells: lifetest.Cells(rPentomino)}, 30).Cells
	s := open(t, rPentomino).press("g").enter("30").press("S down down").enter("highlife").shows("Go on, or start again?")
	if got := s.press("g").shows("B36/S23", "old curve is pinned").state(); got.Generation != 30 || !got.Cells.Equal(at30) {
		t.Errorf("went on from generation %d", got.Generation)
	}
	s.press("u :").enter("well-known").enter("highlife").press("s").counts("0", "5").has(rPentomino, 0, 0)
	s.press("n p").shows("─1─ untitled, B36/S23", "─2─ untitled, B3/S23")
}

func TestVerdictSaysWhichEditItHoldsFrom(t *testing.T) {
	s := open(t, "3o!").press("n n n n x n n n n").shows("died out at 5").lacks("from the edit")
	s.press("r").shows("from the edit at 4")
}
