package patterns_test

import (
	"fmt"
	"image"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/patterns"
)

func grid(edges engine.Edges, width, height int) engine.Topology {
	return engine.Topology{Edges: edges, Size: image.Pt(width, height)}
}

func TestRuleSuffixes(t *testing.T) {
	for text, want := range map[string]engine.Topology{
		"B3/S23": {}, "B3/S23:": {}, "B3/S23:T0,0": {}, "B3/S23:T": {}, "Life:P0": {},
		"B3/S23:P80,40":   grid(engine.EdgesDead, 80, 40),
		"b3/s23:t64":      grid(engine.EdgesWrap, 64, 64),
		"B3/S23:T10,":     grid(engine.EdgesWrap, 10, 10),
		"23/3 : T 8, 9":   grid(engine.EdgesWrap, 8, 9),
		"B3/S23:T80x40":   grid(engine.EdgesWrap, 80, 40),
		"B3/S23:T80+0,40": grid(engine.EdgesWrap, 80, 40),
		":P5,6":           grid(engine.EdgesDead, 5, 6),
	} {
		if rule, got, err := patterns.ParseRule(text); err != nil || got != want || rule != (engine.Rule{}) {
			t.Errorf("ParseRule(%q) = %v, %v, %v; want %v", text, rule, got, err, want)
		}
	}
}

func TestEveryGridIsSavedAsItWasRead(t *testing.T) {
	for _, suffix := range []string{":K100*,100", ":K30,20*+1", ":C10,10", ":S30", ":T30+5,20", ":T30,20-2", ":T0,20", ":P30,0"} {
		pattern := mustRead(t, "x = 3, y = 1, rule = B3/S23"+suffix+"\n3o!")
		for _, format := range []patterns.Format{patterns.RLE, patterns.Macrocell} {
			text := written(t, pattern, format)
			if again := mustRead(t, text); !strings.Contains(text, suffix+"\n") || again.Topology != pattern.Topology || !again.Cells.Equal(pattern.Cells) {
				t.Errorf("%s is saved as\n%s", suffix, text)
			}
		}
	}
}

func TestBadGridsAreRefused(t *testing.T) {
	for _, suffix := range []string{"Q3", "S3,4", "T-3", "T1,2,3", "T0,0,0", "Pa,b", "T9999999999999"} {
		_, _, err := patterns.ParseRule("B3/S23:" + suffix)
		checkError(t, err, suffix)
	}
}

func FuzzRule(f *testing.F) {
	for _, seed := range []string{"B36/S23", "23/3:T80,40", "s23b3:p9", "HighLife", "B2-a/S12", "B0124-k/S1c25", "B2/S34H", "b02s4v", "MAPAAD//w==", "MAPFgFoF2gXgH5oF4B+gH4A6A/2:T9", "/2/3", "g2b3s23", "B3/S23:T30+5,0", "B3 23", "Life:K4*,4",
		"B3/S2-i34q", "tlife:C64", "B0123478/S34678:S64", "B2/S013V:K30,20*+1", "B3/S23:T100+5,80", "B3/S23:T0,40", "B3/S23:P40,0", "B2o/S2m34H", "B3/S23:T10,"} {
		f.Add(seed)
	}
	usual := regexp.MustCompile(`^B([0-8]*)/S([0-8]*)(?::([PT])([1-9][0-9]{0,9}),([1-9][0-9]{0,9}))?$`)
	f.Fuzz(func(t *testing.T, text string) {
		rule, topology, err := patterns.ParseRule(text)
		if match := usual.FindStringSubmatch(text); match != nil {
			for n := range 9 {
				if digit := strconv.Itoa(n); rule.Next(false, n) != strings.Contains(match[1], digit) || rule.Next(true, n) != strings.Contains(match[2], digit) {
					t.Fatalf("%q is read as %v, %v", text, rule, err)
				}
			}
			if size := fmt.Sprint(topology.Size.X, topology.Size.Y); err != nil || match[3] != "" && size != match[4]+" "+match[5] {
				t.Fatalf("%q has the grid %v, %v", text, topology, err)
			}
		}
		if err != nil {
			checkError(t, err)
			return
		}
		if rule.At(0).Lives(0) || rule.At(1).Lives(0) || !topology.Rect().In(engine.Topology{}.Rect()) || topology.Rect().Empty() {
			t.Fatalf("%q is read as %v on %v, which cannot be run", text, rule, topology)
		}
		again := mustRead(t, written(t, &patterns.Pattern{State: engine.State{Rule: rule, Topology: topology}}, patterns.RLE))
		if again.Rule != rule || again.Topology != topology {
			t.Fatalf("%q is %v on %v, and reads back as %v on %v", text, rule, topology, again.Rule, again.Topology)
		}
	})
}
