package patterns_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/patterns"
)

// FuzzStates tries each input as a file whose marks are kept, and as the states of a board to save.
func FuzzStates(f *testing.F) {
	for _, seed := range []string{
		"x = 3, y = 2, rule = /2/256\nA2pB$.yO!", "x = 3, y = 1, rule = LifeHistory:T9,9\nACF!", "x = 2, y = 1, rule = R2,C3,S6-7,9,B7-8:P2,9\nAB!",
		"[M2]\n#R WireWorld\n1 0 1 2 3\n2 1 0 0 1\n3 0 2 0 0\n", "#MCell 4.20\n#GAME Generations\n#RULE 345/2/4\n#BOARD 9x9\n#L AB$aC\n",
		driftPattern + driftRule("Drift", "a"), "[M2]\n#R Drift\n#@ " + strings.ReplaceAll(driftRule("Drift", "a"), "\n", "\n#@ ") + "\n1 1 2 0 0\n",
	} {
		f.Add([]byte(seed))
	}
	rule, err := engine.ParseRule("/2/256")
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		board := &patterns.Pattern{State: engine.State{Rule: rule, Cells: new(engine.Cells)}}
		for i, state := range data[:min(len(data), 200)] {
			board.Cells.SetState(image.Pt(i%7*int(data[0])-300, i/7*int(data[len(data)-1])), state)
		}
		saved := []*patterns.Pattern{board}
		if p, err := patterns.Read(t.Context(), strings.NewReader(string(data)), patterns.ReadOptions{MaxMemory: 1 << 18, Marks: true}); err != nil {
			checkError(t, err)
		} else {
			saved = append(saved, p)
		}
		for _, p := range saved {
			for _, format := range []patterns.Format{patterns.RLE, patterns.Macrocell} {
				checkSameRun(t, readMarked(t, written(t, p, format)).State, p.State)
			}
		}
	})
}

// FuzzScript wants any script's labels to be printable, and to come back from a file.
func FuzzScript(f *testing.F) {
	f.Add(`LABEL 1 2 3 FIXED "a\nb" STOP 7 GPS 1/2 LABELTRACK 1e9 -.5 POLYLINE 1 2 3 4 5`)
	f.Add("LABELT 1 5 0 ]] words [[ COLOR LABEL Red\n#C LABEL -1.5 2 3 \"[[\"")
	f.Fuzz(func(t *testing.T, script string) {
		p, err := read(t, "#C [[ "+script[:min(len(script), 500)]+" ]]\nx = 9, y = 9\n2$3bo!")
		if err != nil || p.Format != patterns.RLE {
			return
		}
		labels := p.Script.Labels()
		for _, label := range labels {
			if text := strings.ReplaceAll(label.Text, "\n", " "); text != patterns.Printable(text) {
				t.Fatalf("%q is not printable", text)
			}
		}
		again := mustRead(t, written(t, p, patterns.RLE)).Script
		sameText := func(a, b patterns.Label) bool { return a.Text == b.Text }
		if p.Script.Stop() < 0 || p.Script.Speed() < 0 || len(again.Lines) > 0 != (len(p.Script.Lines) > 0) ||
			patterns.Printable(script) == script && isASCII(script) && !slices.EqualFunc(again.Labels(), labels, sameText) {
			t.Fatalf("%q comes back as %q", p.Script.Lines, again.Lines)
		}
	})
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > '~' })
}

// FuzzSplit wants the parts of any text to be readable or refused, and a pattern that is fenced off to be one of them.
func FuzzSplit(f *testing.F) {
	f.Add("Two:\n[code]3o![/code]\n#N Block\nx = 2, y = 2\n2o$2o!\n[[ STOP 3 ]]\n" + driftRule("Drift", "a"))
	f.Fuzz(func(t *testing.T, text string) {
		text = "Words.\n" + strings.ToValidUTF8(strings.ReplaceAll(text[:min(len(text), 2000)], "\x00", ""), "")
		var last *patterns.Pattern
		for _, part := range patterns.Split(t.Context(), text+"\n```\n#N Last\n"+acornHeader+acorn+"\n```\n") {
			var err error
			last, err = patterns.Read(t.Context(), strings.NewReader(part), patterns.ReadOptions{MaxMemory: 1 << 18})
			if err != nil {
				checkError(t, err)
			}
		}
		if last != nil && !hasShape(last, acorn) {
			t.Fatalf("the last part has %d cells", last.Cells.Population())
		}
	})
}
