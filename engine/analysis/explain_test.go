package analysis_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/engine/lifetest"
)

func TestExplainOnEveryRuleAndGrid(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 3))
	for i, spelling := range lifetest.RuleSpellings(random) {
		for _, topology := range lifetest.Topologies(random, image.Pt(4+i%3, 6)) {
			area := engine.Centered(image.Pt(8, 8)).Intersect(topology.Rect())
			state := engine.State{Rule: must(engine.ParseRule(spelling)), Topology: topology, Generation: int64(i % 2)}
			state.Cells = engine.Soup(random.Uint64(), image.Pt(8, 8), 0.5).Crop(area)
			u, next := must(engine.New(state, engine.Options{})), lifetest.Next(state).Cells.Crop(area)
			born, dying := analysis.Changes(u, area)
			born.Toggle(dying)
			if !born.Equal(differing(state.Cells, next)) {
				t.Errorf("%s on %v: the changes are wrong", spelling, topology)
			}
			for n := range area.Dx() * area.Dy() {
				if got := analysis.Explain(u, area.Min.Add(image.Pt(n%area.Dx(), n/area.Dx()))); got.Next != next.Alive(got.At) {
					t.Errorf("%s on %v: %+v", spelling, topology, got)
				}
			}
		}
	}
}

func differing(a, b *engine.Cells) *engine.Cells {
	a = a.Clone()
	a.Toggle(b)
	return a
}

func TestExplainGivesHenselsLetter(t *testing.T) {
	state := plane(at(blinker, -1, 0))
	state.Rule = must(engine.ParseRule("tlife"))
	const want = "alive with 2 live neighbours, lying as 2i: dies (no survival)"
	if got := analysis.Explain(must(engine.New(state, engine.Options{})), image.Point{}).String(); got != want {
		t.Errorf("got %q", got)
	}
}

func TestExplainAndChangesAgreeWithTheReference(t *testing.T) {
	conway := map[bool][9]analysis.Reason{
		true: {
			analysis.Underpopulation, analysis.Underpopulation, analysis.Survival, analysis.Survival, analysis.Overpopulation,
			analysis.Overpopulation, analysis.Overpopulation, analysis.Overpopulation, analysis.Overpopulation,
		},
		false: {
			analysis.NoBirth, analysis.NoBirth, analysis.NoBirth, analysis.Reproduction, analysis.NoBirth,
			analysis.NoBirth, analysis.NoBirth, analysis.NoBirth, analysis.NoBirth,
		},
	}
	for seed := range uint64(18) {
		state := soup(seed, engine.Edges(seed%3), []string{"B3/S23", "B36/S125"}[seed%2])
		u, next, area := must(engine.New(state, engine.Options{})), lifetest.Next(state).Cells, image.Rect(-9, -9, 9, 9)
		born, dying := analysis.Changes(u, area)
		for i := range area.Dx() * area.Dy() {
			p := area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx()))
			got, now, then := analysis.Explain(u, p), state.Cells.Alive(p), next.Alive(p)
			if got.Alive != now || got.Next != then || born.Alive(p) != (then && !now) || dying.Alive(p) != (now && !then) {
				t.Fatalf("seed %d: %+v, born %v, dying %v", seed, got, born.Alive(p), dying.Alive(p))
			}
			want := conway[now][got.Neighbours]
			if !p.In(state.Topology.Rect()) {
				want = analysis.OutsideGrid
			}
			if seed%2 == 0 && got.Reason != want {
				t.Fatalf("seed %d: %+v, want %s", seed, got, want)
			}
		}
	}
}
