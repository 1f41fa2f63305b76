package setup

import (
	"image"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/patterns"
)

func TestASoupsGridFollowsTheSuffixAndTheFlags(t *testing.T) {
	for _, c := range []struct{ suffix, edges, size, symmetry, grid, soup, warning string }{
		{suffix: "K30,20*+1", grid: ":K30,20*+1", soup: "30x20"},
		{suffix: "T30+5,20", edges: "wrap", size: "30x20", grid: ":T30+5,20", soup: "30x20"},
		{suffix: "T30+5,20", edges: "wrap", size: "4", grid: ":T4,4", soup: "4x4"},
		{suffix: "C30", size: "8", grid: ":P8,8", soup: "8x8", warning: "add --edges cross"},
		{edges: "klein", size: "30x20", grid: ":K30*,20", soup: "30x20"},
		{suffix: "T30,20", edges: "sphere", grid: ":S20", soup: "20x20"},
		{suffix: "T0,40", grid: ":T0,40", soup: "50x40"},
		{suffix: "P40,0", size: "100x200", grid: ":P40,0", soup: "40x200"},
		{suffix: "T0,40", edges: "cross", grid: ":C50,40", soup: "50x40"},
		{size: "20", symmetry: "D8_1", grid: ":P20,20", soup: "19x19", warning: "--size 19x19"},
		{size: "20", edges: "wrap", symmetry: "D2_+1", grid: ":T20,20", soup: "20x19"},
	} {
		settings := Settings{Density: new(1.0)}
		settings.RuleGrid, _ = engine.ParseTopology(c.suffix)
		settings.Size, _ = ParseSize(c.size)
		settings.Symmetry, _ = engine.ParseSymmetry(c.symmetry)
		if edges, err := engine.ParseEdges(c.edges); err == nil {
			settings.Edges = &edges
		}
		board, err := Build(nil, settings, engine.Options{})
		if err != nil {
			t.Fatalf("%+v: %v", c, err)
		}
		box, warning := board.Cells.Bounds(), strings.Join(board.Warnings, "")
		if board.Topology.Suffix() != c.grid || engine.FormatSize(box.Size()) != c.soup || !box.In(board.Topology.Rect()) ||
			!strings.Contains(warning, c.warning) || c.warning == "" && warning != "" {
			t.Errorf("%+v: a soup in %v on %s, with the warning %q", c, box, board.Topology.Suffix(), warning)
		}
	}
}

func TestSettingsThatNoSoupCanHave(t *testing.T) {
	even, _ := engine.ParseSymmetry("D8_4")
	for want, settings := range map[string]Settings{
		"--size must be square":  {Size: image.Pt(8, 9), Edges: new(engine.EdgesSphere)},
		"too small for a D8_4":   {Size: image.Pt(1, 9), Symmetry: even},
		"each name a soup":       {SoupID: "abc", Seed: new(uint64(1))},
		"does not fit the 20x20": {SoupID: "abc", Symmetry: even, Size: image.Pt(20, 20)},
	} {
		if _, err := Build(nil, settings, engine.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestACatagolueSoupIsOnThePlane(t *testing.T) {
	board, err := Build(nil, Settings{SoupID: "abc", DefaultSize: image.Pt(9, 9)}, engine.Options{})
	if err != nil || board.Topology.Bounded() || board.Cells.Population() != 120 || board.Name != "Catagolue soup C1/abc" || board.Unused != nil {
		t.Errorf("got %+v, %v; want the 120 bits that are set in the hash", board, err)
	}
}

func TestTrianglesPointAsTheyDid(t *testing.T) {
	for _, position := range []string{"", "#CXRLE Pos=1,0\n", "#CXRLE Pos=900,0\n"} {
		for _, suffix := range []string{"", ":P1902,20"} {
			p, err := patterns.Read(t.Context(), strings.NewReader(position+"x = 3, y = 2, rule = R1,C0,S1-3,B2,NL"+suffix+"\n3o$2o!"), patterns.ReadOptions{})
			if err != nil {
				t.Fatal(err)
			}
			want := twoGenerationsOn(t, p.State)
			for _, settings := range []Settings{{Size: image.Pt(30, 30)}, {Size: image.Pt(32, 30)}, {Edges: new(engine.EdgesNone)}} {
				board, err := Build(p, settings, engine.Options{})
				if err != nil || !twoGenerationsOn(t, board.State).Equal(want) {
					t.Errorf("%q%s with %+v runs otherwise: %v", position, suffix, settings.Size, err)
				}
			}
		}
	}
}

// twoGenerationsOn returns those cells, with the top left of the first ones at the origin.
func twoGenerationsOn(t *testing.T, state engine.State) *engine.Cells {
	t.Helper()
	u, err := engine.New(state, engine.Options{})
	if err == nil {
		_, err = u.Step(make([]int64, 2))
	}
	if err != nil || u.Population() == 0 {
		t.Fatalf("nothing is left: %v", err)
	}
	return u.State().Cells.Translate(state.Cells.Bounds().Min.Mul(-1))
}
