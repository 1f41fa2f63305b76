package patterns_test

import (
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

func readMarked(t testing.TB, text string) *patterns.Pattern {
	t.Helper()
	p, err := patterns.Read(t.Context(), strings.NewReader(text), patterns.ReadOptions{Marks: true})
	if err != nil {
		t.Fatalf("reading %.200q: %v", text, err)
	}
	return p
}

// statesSoup returns runs of all a rule's states, short and long, in several blocks.
func statesSoup(t testing.TB, spelling string, seed uint64) *patterns.Pattern {
	t.Helper()
	p := new(patterns.Pattern)
	var err error
	p.Rule, p.Topology, err = patterns.ParseRule(spelling)
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(seed, 25))
	p.Cells = new(engine.Cells)
	for range 300 {
		start := image.Pt(random.IntN(150)-140, random.IntN(80)-70)
		state := uint8(random.IntN(p.Rule.States()))
		for i := range 1 + random.IntN([]int{1, 3, 12, 140}[random.IntN(4)]) {
			p.Cells.SetState(start.Add(image.Pt(i, 0)), state)
		}
	}
	return p
}

func TestRLEHasAnyStates(t *testing.T) {
	for _, c := range [][3]string{
		{"/2/3", "AB$.2B!", "AB$.2B"},
		{"B2/S/C3", "o2b\nB!", "A2.B"},
		{"/2/256", "X2pA$70yO3.xA!", "X2pA$70yO3.xA"},
		{"/2/256", "A2p\nAx\nB!", "A2pAxB"},
		{"/2/256", "AB\nqAKLrMsN\nB!", "ABqAKLrMsNB"},
		{"/2/3", "2p.q2Bx!", "2A.A2BA"},
		{"R5,C0,M1,S34..58,B34..45,NM,", "2ob$o!", "2o$o"},
		{"r1,c3,s,b", "AB!", "AB"},
		{"5,34,45,34,58", "3o!", "3o"},
		{"R12,C3,S2,B3,NW" + strings.Repeat("01", 25*25), "BA!", "BA"},
		{"LifeHistory", "ABC$DEF!", "ABC$DEF"},
		{"B36/S23Super", "MpA!", "MpA"},
	} {
		p := readMarked(t, "x = 0, y = 0, rule = "+c[0]+"\n"+c[1])
		if !p.Cells.Equal(lifetest.Cells(c[2])) || len(p.Warnings) > 0 || p.Rule.Plain() {
			t.Errorf("%.40s %q is read as\n%s%q", c[0], c[1], written(t, p, patterns.RLE), p.Warnings)
		}
	}
	_, err := read(t, "x = 2, y = 1, rule = /2/3\nAC!")
	checkError(t, err, "line 2, column 2", "/2/3 has no state 3")
	_, err = read(t, "x = 2, y = 1, rule = R1,C3,S,B"+strings.Repeat("2,", 3000)+"\nAB!")
	checkError(t, err, "longer than 2,000")
}

func TestStatesAreSavedAndOpenAgain(t *testing.T) {
	for i, rule := range []string{"/2/3", "345/2/4:T400,200", "/2/256", "LifeHistory", "LifeSuper", "R5,C0,M1,S34..58,B34..45,NM", "R2,C40,S6-7,9,B7-8:P500,500"} {
		p := statesSoup(t, rule, uint64(i))
		p.Generation = 77
		if !p.Topology.Bounded() { // a bit of the states that only a far cell has
			p.Cells.SetState(image.Pt(-1<<30, 5000*i), 1)
		}
		for _, format := range []patterns.Format{patterns.RLE, patterns.Macrocell} {
			again := readMarked(t, written(t, p, format))
			checkSameRun(t, again.State, p.State)
			if len(again.Warnings) > 0 {
				t.Errorf("%s as %s: %q", rule, format, again.Warnings)
			}
			empty := &patterns.Pattern{State: engine.State{Rule: p.Rule}}
			checkSameRun(t, readMarked(t, written(t, empty, format)).State, empty.State)
		}
	}
}

func TestStatesAreWrittenAsGollyWritesThem(t *testing.T) {
	for _, c := range [][2]string{{"/2/3", "Generations"}, {"/2/256", "Generations"}, {"R2,C0,M1,S3..5,B4..5,NM:T400,400", "Larger than Life"}} {
		p := statesSoup(t, c[0], 1)
		ours := written(t, p, patterns.RLE)
		for _, name := range []string{"a.rle", "a.mc"} {
			if patterns.Caveat(p, patterns.Macrocell) != "" && name == "a.mc" {
				continue
			}
			result := filepath.Join(t.TempDir(), "result.rle")
			output, err := exec.CommandContext(t.Context(), lifetest.Tool(t, "bgolly"), "-a", c[1], "-m", "0", "-o", result, save(t, name, p)).CombinedOutput()
			theirs, _ := os.ReadFile(result)
			if err != nil || len(theirs) == 0 || !strings.HasSuffix(ours, string(theirs)) {
				t.Errorf("%s from %s: %v %s\nbgolly writes\n%s\nand we\n%s", c[0], name, err, output, theirs, ours)
			}
		}
	}
}

func TestMacrocellOfStatesIsGollys(t *testing.T) {
	p := readMarked(t, "[M2]\n#R /2/256\n1 0 0 1 25\n1 0 0 255 0\n2 0 0 1 2\n1 0 2 0 0\n2 4 0 0 0\n3 0 3 0 5\n")
	if !p.Cells.Equal(lifetest.Cells("ApAyO$.B")) {
		t.Errorf("read as\n%s", written(t, p, patterns.RLE))
	}
}

func TestAFormatOfTwoStatesReportsTheLoss(t *testing.T) {
	for _, c := range [][4]string{
		{"LifeHistory", "ABC$DEA", "obo$b2o", "marks"},
		{"/2/3", "AB$BA", "2o$2o", "states"},
	} {
		p := readMarked(t, "x = 0, y = 0, rule = "+c[0]+"\n"+c[1]+"!")
		for _, format := range []patterns.Format{patterns.Plaintext, patterns.Life105, patterns.Life106, patterns.Table} {
			var text strings.Builder
			dropped, err := patterns.Write(&text, p, format)
			if err != nil || !slices.Contains(dropped, c[3]) {
				t.Errorf("%s as %s: dropped %q, %v", c[0], format, dropped, err)
			}
			checkShape(t, mustRead(t, text.String()), c[2])
		}
	}
	_, err := patterns.Write(new(strings.Builder), &patterns.Pattern{State: engine.State{Cells: lifetest.Cells("AB")}}, patterns.RLE)
	checkError(t, err, "no state 2")
}

func TestMCellHasStates(t *testing.T) {
	const historical = "#GAME Rules table\n#RULE 1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,\n#RULE 0,2,2,2,1,2,2,2,2,2"
	for _, c := range [][4]string{
		{"#GAME Generations\n#RULE 345/2/4", "ABC$2D", "345/2/4", "ABC$2A"},
		{"#GAME Generations\n#RULE /2/255", "XaA2jN", "/2/255", "XpA2yN"},
		{"#GAME Larger than Life\n#RULE R5,C0,M1,S34..58,B34..45,NM", "AB", "R5,C0,M1,S34..58,B34..45,NM", "2o"},
		{"#GAME Rules table\n#GOLLY /2/3\n#RULE 1,0,0", "AB", "/2/3", "AB"},
		{historical, "AB", "LifeHistory", "AB"},
		{historical + ",0,8", "ABCEH", "LifeHistory", "ABECD"},
	} {
		p := readMarked(t, "#MCell 4.20\n"+c[0]+"\n#L "+c[1]+"\n")
		if p.Rule.String() != c[2] || !p.Cells.Equal(lifetest.Cells(c[3])) {
			t.Errorf("%q is read as\n%s", c[0], written(t, p, patterns.RLE))
		}
	}
}

// Golly reads the rows of a hexagonal MAP the other way up before History.
func TestLiveCellsRunAlikeWithoutTheirMarks(t *testing.T) {
	for _, rule := range []string{"MAPFgFoF2gXgH5oF4B+gH4A6AHistory", "MAPcAAAABAAAAAAAAAAAAAAAASuper", "B36/S23History:T20,20"} {
		text := "x = 4, y = 3, rule = " + rule + "\n2A.C$.A2B$A.2A!"
		marked, err := patterns.Read(t.Context(), strings.NewReader(text), patterns.ReadOptions{Marks: true})
		if err != nil {
			t.Fatal(err)
		}
		want, _ := stepped(t, marked.State, 3).Unmarked()
		if got := lifetest.Run(mustRead(t, text).State, 3); got.Rule != want.Rule || !got.Cells.Equal(want.Cells) {
			t.Errorf("%s runs otherwise without its marks: as %v, want %v", rule, got.Rule, want.Rule)
		}
	}
}

func stepped(t *testing.T, state engine.State, generations int) engine.State {
	t.Helper()
	u, err := engine.New(state, engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := u.Step(make([]int64, generations)); err != nil {
		t.Fatal(err)
	}
	return u.State()
}
