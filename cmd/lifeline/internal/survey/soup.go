package survey

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

// A Soup is the outcome of one seed: a line of the survey.
type Soup struct {
	Seed    uint64
	Verdict analysis.Kind
	// Lifespan is the verdict's "since" or, without a final verdict, the generations run.
	Lifespan, Peak, Population int64

	final, found bool
	census       []analysis.Tally // nil if the soup is not counted
	course       course
}

const csvHeader = "seed,verdict,lifespan,peak,population"

// A layout is what stands before each field of a line, and after the last.
type layout [6]string

func (l *layout) appendLine(line []byte, s *Soup) []byte {
	line = strconv.AppendUint(append(line, l[0]...), s.Seed, 10)
	line = append(append(line, l[1]...), s.Verdict...)
	for i, n := range [...]int64{s.Lifespan, s.Peak, s.Population} {
		line = strconv.AppendInt(append(line, l[2+i]...), n, 10)
	}
	return append(line, l[5]...)
}

// runSoup does what `lifeline run --until-stable` does for the seed. If memory
// runs out, the soup says how far it got.
func (s *series) runSoup(ctx context.Context, seed uint64, options engine.Options) (Soup, error) {
	own := *s
	own.Engine = options // so that a soup too large for them is not even made
	board, err := own.build(seed)
	if err != nil {
		return Soup{Seed: seed}, err
	}
	outcome, err := analysis.Run(ctx, board.State, s.Generations, options)
	if outcome == nil {
		population := board.Cells.Population()
		return Soup{Seed: seed, Peak: population, Population: population}, err
	}
	verdict := outcome.Verdict
	soup := Soup{Seed: seed, Verdict: verdict.Kind, Lifespan: outcome.Generation, Peak: outcome.Peak, Population: outcome.Population, final: verdict.Final()}
	if soup.final {
		soup.Lifespan = verdict.Since
	}
	if (s.Census || s.Find != "") && (soup.final || verdict.Sources > 0) && err == nil {
		if soup.census, err = outcome.Census(ctx); soup.census == nil && err == nil {
			soup.census = []analysis.Tally{}
		}
		for i := range soup.census {
			soup.census[i].Places = nil
		}
		soup.found = s.quarry.isIn(soup.census)
	}
	if s.Files != (Files{}) && (err == nil || outgrew(err)) {
		// The second run takes the place of the outcome's universe, beside the first cells.
		ending := &analysis.Outcome{Verdict: verdict, Generation: outcome.Generation}
		options.MaxMemory = max(1, cmp.Or(options.MaxMemory, engine.DefaultMaxMemory)-board.Cells.Memory())
		var again error
		soup.course, again = courseOf(ctx, board.State, ending, s.Generations, options)
		if again != nil {
			soup.course, err = course{}, again
		}
	}
	return soup, err
}

func outgrew(err error) bool {
	_, is := errors.AsType[*engine.MemoryError](err)
	return is
}
