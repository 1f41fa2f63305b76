package analysis_test

import (
	"strconv"
	"testing"

	"lifeline/engine/analysis"
	"lifeline/engine/lifetest"
	"lifeline/patterns/library"
)

func cycleOf(period int64, dx, dy int) analysis.Verdict {
	verdict := analysis.Verdict{Kind: analysis.Oscillator, Period: period, Dx: dx, Dy: dy}
	if dx != 0 || dy != 0 {
		verdict.Kind = analysis.Spaceship
	} else if period == 1 {
		verdict.Kind = analysis.Still
	}
	return verdict
}

func TestLifeWikiCorpus(t *testing.T) {
	checked := 0
	for _, row := range table(lifetest.Shared(t, "corpus", "expected.tsv"))[1:] {
		file, code := row[0], row[10]
		if row[7] == "" {
			continue
		}
		checked++
		period, dx, dy := must(strconv.Atoi(row[7])), must(strconv.Atoi(row[8])), must(strconv.Atoi(row[9]))
		state := corpusPattern(t, file).State
		got := must(analysis.Describe(t.Context(), state))
		if got.Period != period || got.Dx != dx || got.Dy != dy || code != "" && got.Apgcode != code {
			t.Errorf("%s is described as %+v, want %v", file, got, row[7:])
		}
		if verdict, u := watch(t, state, int64(8*period+64)); verdict != cycleOf(int64(period), dx, dy) {
			t.Errorf("%s at %d: %+v, want %v", file, u.Generation(), verdict, row[7:])
		}
		tallies := must(analysis.Census(t.Context(), state))
		if whole := len(tallies) == 1 && tallies[0].Count == 1; tallies[len(tallies)-1].Changing() || whole && tallies[0].Species != got.Species {
			t.Errorf("%s is %v, but its census is %v", file, got, tallies)
		}
	}
	if checked == 0 {
		t.Error("no row has a period")
	}
}

func TestPublishedLifespans(t *testing.T) {
	for file, want := range map[string]int64{"lidka.rle": 29_055, "40514m.rle": 40_514, "42100m.rle": 42_100} {
		if got, _ := watch(t, corpusPattern(t, file).State, want+1000); got.Kind != analysis.Settled || got.Since != want {
			t.Errorf("%s: got %v", file, got)
		}
	}
}

func TestVerdictsOfTheLibrary(t *testing.T) {
	for _, entry := range library.All() {
		state := entry.Pattern().State
		switch entry.Category {
		case library.StillLife, library.Oscillator, library.Spaceship:
			if got, _ := watch(t, state, 2000); got != cycleOf(int64(entry.Period), entry.Dx, entry.Dy) {
				t.Errorf("%s: %+v", entry.Name, got)
			}
		case library.Methuselah:
			if got, _ := watch(t, state, int64(2*entry.Lifespan+300)); !got.Final() || got.Since != int64(entry.Lifespan) {
				t.Errorf("%s: %v, want an end at %d", entry.Name, got, entry.Lifespan)
			}
		case library.Gun:
			got, _ := watch(t, state, 2048)
			if got.Kind != analysis.Growing || entry.Growth != 0 && got.Growth*int64(entry.Period) != got.Period*int64(entry.Growth) {
				t.Errorf("%s: %v, want %d cells every %d", entry.Name, got, entry.Growth, entry.Period)
			}
		case library.Puffer, library.Breeder:
			generations := int64(4096)
			if entry.Name == "langtons-ant" { // which starts its highway after some 10,000
				generations = 16384
			}
			got, u := watch(t, state, generations)
			if got.Final() || got.Kind == analysis.Unsettled && entry.Growth != 0 {
				t.Errorf("%s: %v", entry.Name, got)
			} else if got.Kind == analysis.Growing {
				from := advance(u.State(), int(got.Period-u.Generation()%got.Period))
				if gain := advance(from, int(got.Period)).Cells.Population() - from.Cells.Population(); gain != got.Growth {
					t.Errorf("%s: %v, but it goes on to gain %d", entry.Name, got, gain)
				}
			}
		}
	}
}
