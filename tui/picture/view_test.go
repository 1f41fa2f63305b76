package picture

import (
	"image"
	"io"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/tui/internal/ink"
	"lifeline/tui/theme"
)

func TestParseView(t *testing.T) {
	for text, want := range map[string]View{
		"all": {}, "Core": {Core: true},
		"-5,7,20x10":   {Area: image.Rect(-5, 7, 15, 17)},
		"-2^4, 0, 2^5": {Area: image.Rect(-16, 0, 16, 32)},
	} {
		if got, err := ParseView(text); err != nil || got != want {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "middle", "1,2", "1,2,0x4", "a,2,3x4", "--1,2,3x4", "2^40,0,9x9", "1,2,3,4"} {
		if _, err := ParseView(text); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}

func FuzzParseView(f *testing.F) {
	f.Add("-5,7,20x10")
	f.Add("-2^40,-2^40,2^40x1")
	f.Fuzz(func(t *testing.T, text string) {
		if view, err := ParseView(text); err == nil && view.Area.Empty() && view.Area != (image.Rectangle{}) {
			t.Errorf("%q is %v", text, view)
		}
	})
}

func TestAnAreaIsFramedExactly(t *testing.T) {
	area := image.Rect(-40, -7, 11, 9) // partly off the grid
	want := soup(5, image.Pt(67, 31), engine.EdgesWrap)
	g, _ := animated(t, want, 9, Style{CellSize: 2, View: View{Area: area}})
	watch(t, g, func(frame int, screen image.Image) {
		if screen.Bounds().Size() != area.Size().Mul(2) || !liveIn(screen, 2).Equal(want.Cells.Crop(area).Translate(area.Min.Mul(-1))) {
			t.Fatalf("frame %d is wrong", frame)
		}
		want = lifetest.Next(want)
	})
}

// The R-pentomino ends as 116 cells, of which six gliders are 30, and the rest lie in 109x51.
func TestTheCoreLeavesOutEscapingShips(t *testing.T) {
	u := universe(t, onPlane(rPentomino))
	style := Style{CellSize: 1, View: View{Core: true}}
	a := NewAnimation(u, 1200, style, engine.Options{})
	record(t, a, u, 1200)
	img, notes := decodedImage(t, u, style)
	wantNotes(t, notes)
	if liveIn(img, 1).Population() != 86 || liveIn(img, 1).Bounds().Size() != image.Pt(109, 51) {
		t.Errorf("%d cells in %v", liveIn(img, 1).Population(), liveIn(img, 1).Bounds())
	}
	if g, _ := decodedGIF(t.Context(), t, a, u); len(g.Image) != 1201 || g.Config.Width > 160 || g.Config.Height > 160 {
		t.Errorf("%d frames of %+v", len(g.Image), g.Config)
	}
	_, notes = decodedImage(t, u, Style{})
	wantNotes(t, notes, "--view core frames the 109x51 cells")
}

func TestAgesAndTrailsInAPicture(t *testing.T) {
	start := onPlane("2o3b3o$2o!")
	start.Cells.Set(image.Pt(12, 0), true) // dies at once
	for colors, want := range map[theme.CellColors]map[image.Point]ink.Ink{
		theme.Age:   {{0, 0}: ink.Survivor, {6, 0}: ink.Survivor, {5, 0}: ink.Newborn, {6, 1}: ink.Blank, {12, 0}: ink.Blank},
		theme.Trail: {{0, 0}: ink.Survivor, {5, 0}: ink.Survivor, {6, 1}: ink.Ramp, {12, 0}: ink.Ramp + 5, {5, 1}: ink.Blank},
		theme.Plain: {{0, 0}: ink.Survivor, {5, 0}: ink.Survivor, {6, 1}: ink.Blank},
	} {
		u := universe(t, start)
		style := Style{CellSize: 1, CellColors: colors, Past: NewPast(u, colors, engine.Options{}), View: View{Area: image.Rect(0, 0, 14, 2)}}
		for range 70 {
			advance(t, u, 1)
			style.Past.Observe(u)
		}
		img, notes := decodedImage(t, u, style)
		wantNotes(t, notes)
		palette := style.scheme(u).Colors(theme.Default())
		for cell, dot := range want {
			if got := colorAt(img, cell.X, cell.Y); got != palette[dot] {
				t.Errorf("%v: %v is %v", colors, cell, got)
			}
		}
		if legend := !cellsIn(img, 1, palette[ink.Ramp+3]).Empty(); legend != (colors != theme.Plain) {
			t.Errorf("%v: a legend: %v", colors, legend)
		}
	}
}

func TestColoursThatCannotBeHadAreNoted(t *testing.T) {
	u := universe(t, soup(1, image.Pt(500, 500), engine.EdgesWrap))
	notes, _ := Image(io.Discard, u, Style{CellColors: theme.Age, Past: NewPast(u, theme.Age, engine.Options{MaxMemory: 1 << 20})})
	wantNotes(t, notes, "plain colours: the board is too large")
	past := NewPast(u, theme.Trail, engine.Options{})
	advance(t, u, 9)
	past.Observe(u)
	notes, _ = Image(io.Discard, u, Style{CellColors: theme.Trail, Past: past})
	wantNotes(t, notes, "nothing before generation 9")
}
