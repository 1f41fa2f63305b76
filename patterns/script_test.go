package patterns_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/patterns/setup"
)

const scripted = `#C An acorn, as in [[Methuselah]]. [[ GPS 10 STEP 2 COLOR LABEL 1 2 3
#C LABEL 3 2 8 "the \"top\"\ncell ]]" ]] It grows.
#C [[ ARROW 0 0 3 2 8 ]]
x = 12, y = 9, rule = B3/S23
2$3bo$5bo$2b2o2b3o!
[[ STOP 5 STOP 70 LABELT 10 20 0 LABELTRACK 1/2 -1 LABEL 4.6 3 -2 FIXED "second" T 50 GPS 3 ]]
`

func TestAScriptIsRead(t *testing.T) {
	p := mustRead(t, scripted)
	want := []patterns.Label{
		{Text: "the \"top\"\ncell ]]", Centre: image.Pt(3, 2), To: engine.MaxGeneration},
		{Text: "second", Centre: image.Pt(5, 3), From: 10, To: 20, DX: 0.5, DY: -1},
	}
	if got := p.Script.Labels(); !slices.Equal(got, want) || p.Script.Stop() != 70 || p.Script.Speed() != 20 {
		t.Errorf("labels %v, stop %d, speed %d", got, p.Script.Stop(), p.Script.Speed())
	}
	if centre, shows := want[1].At(14); centre != image.Pt(7, -1) || !shows {
		t.Errorf("at 14 the label is at %v, shows %v", centre, shows)
	}
	if _, shows := want[1].At(21); shows {
		t.Error("the label shows after its time")
	}
	if got := patterns.Prose(p.Comments); len(p.Comments) != 3 || !slices.Equal(got, []string{"An acorn, as in [[Methuselah]].", "It grows."}) {
		t.Errorf("prose %q of %q", got, p.Comments)
	}
}

func TestLabelsStayOnTheirCells(t *testing.T) {
	check := func(how string, p *patterns.Pattern) {
		t.Helper()
		var offsets []image.Point
		for _, label := range p.Script.Labels() {
			offsets = append(offsets, label.Centre.Sub(p.Cells.Bounds().Min))
		}
		if !slices.Equal(offsets, []image.Point{{1, 0}, {3, 1}}) || p.Script.Stop() != 70 {
			t.Errorf("%s: the labels are %v from the cells; script %q", how, offsets, p.Script.Lines)
		}
	}
	for _, text := range []string{scripted, "#CXRLE Pos=-40,7\n" + scripted, respelt(scripted, "S23", "S23:T30,20")} {
		p := mustRead(t, text)
		check("read", p)
		board, err := setup.Build(p, setup.Settings{Size: image.Pt(15, 15)}, engine.Options{})
		if err != nil {
			t.Fatal(err)
		}
		check("placed", &board.Pattern)
		for _, format := range []patterns.Format{patterns.RLE, patterns.Macrocell, patterns.Plaintext, patterns.Life105} {
			saved := written(t, &board.Pattern, format)
			check(string(format), mustRead(t, saved))
			if strings.Count(saved, "ARROW -2 -2 1 0 8") != 1 || !strings.Contains(saved, "COLOR LABEL 1 2 3") {
				t.Errorf("saved as\n%s", saved)
			}
		}
	}
}

func TestAScriptEndsBeforeAForumsTag(t *testing.T) {
	for _, mark := range []string{"", "#C "} {
		p := mustRead(t, "[code]"+acornHeader+acorn+"\n"+mark+"[[ STOP 4 ]][/code]\n")
		var text strings.Builder
		if _, err := patterns.Write(&text, p, patterns.RLE); err != nil || !strings.Contains(text.String(), "#C [[ STOP 4 ]]\n") {
			t.Errorf("it is written back as %q (%v)", text.String(), err)
		}
	}
}

func TestSplitGivesEachPatternOfAPost(t *testing.T) {
	const glider = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"
	for _, c := range [][]string{
		{"Two of them!\nCode: Select all\n#N First\n" + acornHeader + acorn + "\n[[ STOP 4 ]]\nLike xq4_153, this one\nmoves on:\nCode: Select all\n#N Second\n" + glider + "\nEnjoy!", acorn, "bo$2bo$3o"},
		{"[code]#N First\n" + acornHeader + acorn + "\n#C [[ STOP 4 ]][/code] \n[code]#N Second\n" + glider + "[/code]", acorn, "bo$2bo$3o"},
		{"#N First\n" + acornHeader + acorn + "\n#C [[ STOP 4 ]]\n#N Second\n" + glider, acorn, "bo$2bo$3o"},
		{"> #N First\r\n> " + acorn + " [[ STOP 4 ]]\r\n```\r\n!Name: Second\r\nOO\r\nOO\r\n```\r\n3o!\r\n2o$o!", acorn, "2o$2o", "3o", "2o$o"},
	} {
		parts := patterns.Split(t.Context(), c[0])
		if len(parts) != len(c)-1 {
			t.Fatalf("%q has the parts %q", c[0], parts)
		}
		for i, part := range parts {
			p := mustRead(t, part)
			checkShape(t, p, c[i+1])
			if len(p.Warnings) > 0 || (p.Script.Stop() == 4) != (i == 0) || i < 2 && p.Name != []string{"First", "Second"}[i] {
				t.Errorf("part %q: name %q, stop %d, warnings %q", part, p.Name, p.Script.Stop(), p.Warnings)
			}
		}
	}
	for _, whole := range []string{"", "Only words.", scripted, ".O\n\n\nOO\n"} {
		if parts := patterns.Split(t.Context(), whole); !slices.Equal(parts, []string{whole}) {
			t.Errorf("%q has the parts %q", whole, parts)
		}
	}
}
