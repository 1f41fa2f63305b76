package patterns_test

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

// mcellFile has a single live cell, and wraps its rule as MCell does.
func mcellFile(game, rule string) string {
	const width = 64
	text := "#MCell 4.20\n#GAME " + game + "\n"
	for ; rule != ""; rule = rule[min(width, len(rule)):] {
		text += "#RULE " + rule[:min(width, len(rule))] + "\n"
	}
	return text + "#L A\n"
}

// hexagonalWeights spells a rule by the sums that N, E, SE, S, W and NW give as 2, 4, 8, 16, 32 and 1.
const hexagonalWeights = "NW1,NN2,NE0,WW32,ME0,EE4,SW0,SS16,SE8,HI0,"

func TestMCellsGamesSpellKnownRules(t *testing.T) {
	for _, c := range [][3]string{
		{"Vote for Life", "56789", "B5678/S45678"},
		{"Vote for Life", "46789", "B4678/S35678"},
		{"vote for life", "13579", "B1357/S02468"},
		{"Weighted Life", "NW1,NN1,NE0,WW1,ME0,EE1,SW0,SS1,SE1,HI0,RS3,RS4,RB2", "B2/S34H"},
		{"Weighted Life", "NW5,NN1,NE5,WW1,ME0,EE1,SW5,SS1,SE5,HI2,RS5,RB1,RB4,RB20", "B1e4ce/S1c"},
		{"Weighted Life", "NW0,NN-1,NE0,WW-1,ME1,EE-1,SW0,SS-1,SE0,RS0,RB0", "B/S1234V"},
		{"Weighted Life", hexagonalWeights + "RB3,RB6,RB12,RB24,RB48,RB33,RS9,RS18,RS36,RS21,RS42", "B2o/S2p3pH"},
		{"General binary", "C0,NN,S16b,Babbab3ab", "B1/S01234V"},
		{"General binary", "C2,NM,Sb255a,B2ab5ab23ab95ab", "B1c/S0"},
		{"Weighted Life", "HI3,RB2", "/2/3"},
		{"Weighted Life", "NW1,NN1,NE0,WW1,ME0,EE1,SW0,SS1,SE1,HI7,RS3,RS4,RB2", "34/2/7H"},
		{"General binary", "C48,NN,S16b,Babbab3ab", "01234/1/48V"},
		{"Neumann binary", "201101001100101101001011001101001", "B13/S024V"},
	} {
		want, _, err := patterns.ParseRule(c[2])
		if p := mustRead(t, mcellFile(c[0], c[1])); err != nil || !p.Rule.Equivalent(want) || len(p.Warnings) > 0 {
			t.Errorf("%s %s is %v, with warnings %q; want %s (%v)", c[0], c[1], p.Rule, p.Warnings, c[2], err)
		}
	}
	checkWarned(t, mcellFile("Vote for Life", "059"), "o", "live background")
}

// A rule in which only one neighbour gives birth moves a lone cell away from that side.
func TestMCellsGamesKnowTheirDirections(t *testing.T) {
	check := func(game, rule string, want image.Point) {
		t.Helper()
		if got := lifetest.Run(mustRead(t, mcellFile(game, rule)).State, 1).Cells; !got.Equal(engine.CellsAt(want)) {
			t.Errorf("%s %s takes a cell to %v, want %v", game, rule, got.Bounds(), want)
		}
	}
	clockwise := []image.Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}
	for i, name := range strings.Fields("NN NE EE SE SS SW WW NW") {
		away := clockwise[i].Mul(-1)
		check("Weighted Life", name+"20,RB20", away)
		check("General binary", fmt.Sprintf("C0,NM,B%dab", 1<<i), away)
		dying := mustRead(t, mcellFile("Weighted Life", "NE0,SW0,"+name+"20,RB20,HI3")).State
		if got := stepped(t, dying, 1).Cells; got.State(image.Point{}) != 2 || got.State(away) != 1 {
			t.Errorf("under %v a cell does not give birth at %v and decay", dying.Rule, away)
		}
		if i%2 == 0 {
			check("General binary", fmt.Sprintf("C0,NN,B%dab", 1<<(i/2)), away)
			before := 8 >> (i / 2)
			check("Neumann binary", "2"+strings.Repeat("0", before)+"1"+strings.Repeat("0", 31-before), away)
		}
	}
}

func TestMCellsRulesAreRefusedForTheirCause(t *testing.T) {
	for _, c := range [][3]string{
		{"Weighted Life", "NW1,HI257,RB1", "not 257"},
		{"General binary", "C48,NM,Sb255a,Bb", "B0"},
		{"Neumann binary", "3" + strings.Repeat("0", 243), "3 states"},
		{"Weighted Life", "NW1,XX2", `"XX2"`},
		{"Weighted Life", "", "no #RULE"},
		{"Vote for Life", "B3/S23", "list of counts"},
		{"General binary", "C0,NM,S257a", "256 entries"},
		{"Neumann binary", "20110", "32 digits"},
	} {
		_, err := read(t, mcellFile(c[0], c[1]))
		checkError(t, err, c[0], c[2])
		if _, unsupported := errors.AsType[*engine.UnsupportedRuleError](err); unsupported != strings.HasSuffix(c[2], "states") {
			t.Errorf("%v is of type %T", err, err)
		}
		p, err := patterns.Read(t.Context(), strings.NewReader(mcellFile(c[0], c[1])), patterns.ReadOptions{AnyRule: true})
		if err != nil || p.RuleError == nil || p.Cells.Population() != 1 {
			t.Errorf("%s %s is not described: %v", c[0], c[1], err)
		}
	}
}

func FuzzMCellRule(f *testing.F) {
	for _, seed := range []string{"46789", hexagonalWeights + "RS-1,RB3", "C0,NN,S3babbabbabba3b,B7ab3aba3b", "201101101101101101111101011001000"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, rule string) {
		for _, game := range []string{"Vote for Life", "Weighted Life", "General binary", "Neumann binary"} {
			checkAnyFile(t, mcellFile(game, rule))
		}
	})
}
