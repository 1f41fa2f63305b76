package survey

import (
	"context"
	"fmt"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/engine/history"
	"lifeline/patterns/setup"
)

// A Soup is the outcome of one seed: a line of the survey.
type Soup struct {
	Seed    uint64        `json:"seed"`
	Verdict analysis.Kind `json:"verdict"`
	// Lifespan is the verdict's "since" or, without a final verdict, the generations run.
	Lifespan   int64 `json:"lifespan"`
	Peak       int64 `json:"peak"`
	Population int64 `json:"population"`

	final  bool
	census []analysis.Tally // only of a soup with a final verdict
}

const csvHeader = "seed,verdict,lifespan,peak,population\n"

// Text gives the soup as a row of CSV.
func (s Soup) Text() string {
	return fmt.Sprintf("%d,%s,%d,%d,%d\n", s.Seed, s.Verdict, s.Lifespan, s.Peak, s.Population)
}

// runSoup does what `lifeline run --until-stable` does for the seed.
func (j Job) runSoup(ctx context.Context, seed uint64, options engine.Options) (Soup, error) {
	j.Board.Seed = &seed
	board, err := setup.Build(nil, j.Board, options)
	if err != nil {
		return Soup{}, err
	}
	timeline, err := history.New(board.State, history.Options{Engine: options, StopAtVerdict: true})
	if err != nil {
		return Soup{}, err
	}
	for timeline.Last() < j.Generations && !timeline.Verdict().Final() {
		if _, err := timeline.Step(ctx, j.Generations-timeline.Last()); err != nil {
			return Soup{}, err
		}
	}
	verdict := timeline.Examine(ctx)
	soup := Soup{
		Seed: seed, Verdict: verdict.Kind, Lifespan: timeline.Last(), final: verdict.Final(),
		Peak: timeline.Series().Peak().Population, Population: timeline.Universe().Population(),
	}
	if soup.final {
		soup.Lifespan = verdict.Since
	}
	if soup.final && j.Census {
		if soup.census, err = analysis.Census(ctx, timeline.Universe().State()); err != nil {
			return Soup{}, err
		}
	}
	return soup, ctx.Err() // an interrupted look for a verdict may have missed one
}
