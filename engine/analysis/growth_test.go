package analysis_test

import (
	"image"
	"maps"
	"slices"
	"testing"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/patterns/library"
)

func TestGunsAndPuffersOfTheLibraryAreNamedWithTheirFacts(t *testing.T) {
	for _, entry := range library.All() {
		if entry.Category != library.Gun && entry.Category != library.Puffer || entry.Growth == 0 || !entry.Pattern().Rule.Plain() {
			continue
		}
		outcome := must(analysis.Run(t.Context(), entry.Pattern().State, 6000, engine.Options{}))
		source := outcome.Verdict.Source
		if source.Period != entry.Period || source.Growth != int64(entry.Growth) || (source.Speed == "") != (entry.Category == library.Gun) {
			t.Errorf("%s: %v, %+v; want %d cells every %d", entry.Name, outcome.Verdict, source, entry.Growth, entry.Period)
		}
		if tallies := must(outcome.Census(t.Context())); !slices.ContainsFunc(tallies, func(tally analysis.Tally) bool { return tally.Species == source }) {
			t.Errorf("%s: the census is %v", entry.Name, tallies)
		}
	}
}

func TestASoupWithASwitchEngine(t *testing.T) {
	outcome := must(analysis.Run(t.Context(), plane(engine.Soup(3821, image.Pt(16, 16), 0.5)), 10_000, engine.Options{}))
	want := analysis.Species{
		Name: "block-laying switch engine", Apgcode: "yl144_1_16_afb5f3db909e60548f086e22ee3353ac",
		Period: 288, Growth: 32, Speed: "c/12 diagonal",
	}
	if verdict := outcome.Verdict; verdict.Source != want || verdict.Sources != 1 {
		t.Errorf("got %+v", verdict)
	}
	if got := counts(t, outcome.State()); got[want.Name] != 1 || got["still changing"] != 0 {
		t.Errorf("the census is %v", got)
	}
}

func TestAGunIsOneObjectInEveryPhase(t *testing.T) {
	gun := named("gosper-glider-gun")
	for phase := range 30 {
		state := advance(gun, 120+phase)
		got := counts(t, state)
		delete(got, "glider")
		if !maps.Equal(got, census{"period 30 gun": 1}) {
			t.Errorf("phase %d: %v", phase, got)
		}
	}
	object, _, _ := analysis.Identify(t.Context(), gun, slices.Collect(gun.Cells.Points())[0])
	if object.Period != 30 || object.Growth != 5 || object.Population != 36 {
		t.Errorf("got %+v", object)
	}
}

func TestCoreLeavesOutShipsThatEscape(t *testing.T) {
	ash := advance(plane(at(rPentomino, 0, 0)), 1200)
	want := image.Rectangle{}
	for object := range objectsOf(t, ash) {
		if object.Name != "glider" {
			want = want.Union(object.Bounds)
		}
	}
	if got := analysis.Core(t.Context(), ash); got != want {
		t.Errorf("the R-pentomino's core is %v, want %v", got, want)
	}
	for name, state := range map[string]engine.State{
		"a glider alone":         plane(at(glider, 0, 0)),
		"a glider on its way in": plane(at(glider, 0, 0), at(block, 100, 90)),
		"a torus":                grid(engine.EdgesWrap, 300, 300, at(block, 0, 0), at(glider, 100, 100)),
		"nothing":                plane(),
	} {
		if got := analysis.Core(t.Context(), state); got != state.Cells.Bounds() {
			t.Errorf("%s: %v", name, got)
		}
	}
	soup := advance(plane(engine.Soup(1, image.Pt(1024, 1024), 0.5)), 8000)
	if got := analysis.Core(t.Context(), soup); got.Dx() < 1024 || got.Dx() > 1800 || soup.Cells.Bounds().Dx() < 4000 {
		t.Errorf("a large soup has the core %v in %v", got, soup.Cells.Bounds())
	}
}
