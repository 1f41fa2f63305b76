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

	final  bool             // the verdict cannot change
	found  bool             // the soup leaves what --find looks for
	census []analysis.Tally // nil if the soup is not counted
	trace  trace
}

const csvHeader = "seed,verdict,lifespan,peak,population"

// A lineFormat is what stands before each field of a line, and after the last.
type lineFormat [6]string

func (l *lineFormat) appendLine(line []byte, s *Soup) []byte {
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
	soup := Soup{
		Seed: seed, Verdict: verdict.Kind, final: verdict.Final(),
		Lifespan: outcome.Generation, Peak: outcome.Peak, Population: outcome.Population,
	}
	if soup.final {
		soup.Lifespan = verdict.Since
	}
	wantsCensus := s.Census || s.Find != ""
	canBeCounted := soup.final || verdict.Sources > 0
	if wantsCensus && canBeCounted && err == nil {
		soup.census, err = outcome.Census(ctx)
		if soup.census == nil && err == nil {
			soup.census = []analysis.Tally{} // counted, and empty
		}
		for i := range soup.census {
			soup.census[i].Places = nil
		}
		soup.found = s.target.isIn(soup.census)
	}
	if s.Files != (Files{}) && (err == nil || isOutOfMemory(err)) {
		// The second run takes the place of the outcome's universe, beside the first cells.
		ending := &analysis.Outcome{Verdict: verdict, Generation: outcome.Generation}
		options.MaxMemory = max(1, cmp.Or(options.MaxMemory, engine.DefaultMaxMemory)-board.Cells.Memory())
		populations, traceErr := traceOf(ctx, board.State, ending, s.Generations, options)
		if traceErr != nil {
			return soup, traceErr
		}
		soup.trace = populations
	}
	return soup, err
}

func isOutOfMemory(err error) bool {
	_, is := errors.AsType[*engine.MemoryError](err)
	return is
}
