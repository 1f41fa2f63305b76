package analysis_test

import (
	"image"
	"testing"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/engine/lifetest"
)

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
