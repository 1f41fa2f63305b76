//go:build unix

package search_test

import (
	"context"
	"image"
	"syscall"
	"testing"
	"time"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/engine/search"
	"lifeline/patterns"
	"lifeline/patterns/setup"
)

// A question is one that both solvers are asked.
type question struct {
	name    string
	want    search.Outcome
	search  func() (search.Result, error)
	formula func(search.Result) *formula
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// compare reports the CPU time of whole searches, tidying and checking included,
// as a share of cadical's. That is not charged for the writing of its formula,
// and is stopped after 30 s, which makes the ratio an upper bound.
func compare(b *testing.B, questions []question) {
	var ours, theirs time.Duration
	for b.Loop() {
		for _, q := range questions {
			start := cpuTime(b)
			result, err := q.search()
			took := cpuTime(b) - start
			if err != nil || result.Outcome != q.want {
				b.Fatalf("%s: %s, %v; want %s", q.name, result.Outcome, err, q.want)
			}
			status, cadicalTook := q.formula(result).solve(b, "-t", "30")
			if status != undecided && (status == satisfiable) != (q.want == search.Found) {
				b.Fatalf("%s: cadical disagrees, with status %d", q.name, status)
			}
			ours += took
			theirs += cadicalTook
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours.Seconds()/float64(b.N), "cpu-s")
	b.ReportMetric(theirs.Seconds()/float64(b.N), "cadical-cpu-s")
	b.ReportMetric(ours.Seconds()/theirs.Seconds(), "ratio")
}

func soupQuestion(b *testing.B, seed uint64, side int) question {
	state := torusSoup(seed, side)
	return question{
		"soup", search.Found,
		func() (search.Result, error) { return search.Ancestor(b.Context(), state, 1, search.Options{}) },
		func(search.Result) *formula { return ancestorFormula(state, 1, state.Topology.Rect()) },
	}
}

func resolve(b *testing.B, argument string) engine.State {
	pattern, err := setup.Resolve(b.Context(), argument, nil, patterns.ReadOptions{})
	if err != nil {
		b.Fatal(err)
	}
	return pattern.State
}

// The target is a ratio of at most 0.6.
func BenchmarkParentsAgainstCadical(b *testing.B) {
	var questions []question
	for seed := range uint64(10) {
		questions = append(questions, soupQuestion(b, seed+1, 25))
	}
	for seed := range uint64(3) {
		questions = append(questions, soupQuestion(b, seed+1, 50))
	}
	for _, name := range []string{"gardenofeden1.rle", "gardenofeden5.rle"} {
		garden := resolve(b, lifetest.Shared(b, "corpus", "lifewiki", name))
		questions = append(questions, question{
			name, search.Orphan,
			func() (search.Result, error) { return search.Ancestor(b.Context(), garden, 1, search.Options{}) },
			func(search.Result) *formula { return orphanFormula(garden, garden.Cells.Bounds()) },
		})
	}
	word := resolve(b, setup.TextPrefix+"HELLO")
	compare(b, append(questions, question{
		"word", search.Found,
		func() (search.Result, error) {
			return search.StillLife(b.Context(), word, search.Completion{}, search.Options{})
		},
		func(found search.Result) *formula { return stillLifeFormula(word, found.Cells.Bounds()) },
	}))
}

// The target is a ratio of at most 0.1.
func BenchmarkLargeParentAgainstCadical(b *testing.B) {
	compare(b, []question{soupQuestion(b, 1, 100)})
}

// The target is a ratio of at most 2.
func BenchmarkCyclesAgainstCadical(b *testing.B) {
	var questions []question
	for _, c := range []struct {
		name  string
		want  search.Outcome
		cycle search.Cycle
	}{
		{"period 3", search.Found, search.Cycle{Period: 3, Size: image.Pt(7, 7)}},
		{"lightweight spaceship", search.Found, search.Cycle{Period: 4, Move: image.Pt(2, 0), Size: image.Pt(7, 5)}},
		{"c/3", search.Found, search.Cycle{Period: 3, Move: image.Pt(0, 1), Size: image.Pt(16, 6)}},
	} {
		questions = append(questions, question{
			c.name, c.want,
			func() (search.Result, error) {
				return search.Periodic(b.Context(), engine.Rule{}, c.cycle, search.Options{})
			},
			func(search.Result) *formula { return cycleFormula(engine.Rule{}, c.cycle) },
		})
	}
	compare(b, questions)
}

// A search sees its context end whenever it reports progress. The target is a longest wait of 100 ms.
func BenchmarkStopping(b *testing.B) {
	size := image.Pt(1000, 1000)
	soup := engine.State{Topology: engine.Topology{Edges: engine.EdgesWrap, Size: size}, Cells: engine.Soup(1, size, 0.5)}
	u, err := engine.New(soup, engine.Options{})
	if err != nil || engine.Advance(b.Context(), u, 10) != nil {
		b.Fatal("the soup cannot be run", err)
	}
	soup = u.State()
	var longest time.Duration
	for b.Loop() {
		for _, run := range []func(context.Context, search.Options) (search.Result, error){
			func(ctx context.Context, options search.Options) (search.Result, error) {
				return search.Ancestor(ctx, soup, 1, options)
			},
			func(ctx context.Context, options search.Options) (search.Result, error) {
				return search.Periodic(ctx, engine.Rule{}, search.Cycle{Period: 7, Size: image.Pt(300, 300)}, options)
			},
		} {
			ctx, cancel := context.WithTimeout(b.Context(), 2*time.Second)
			last := time.Now()
			poll := func(search.Progress) {
				longest = max(longest, time.Since(last))
				last = time.Now()
			}
			_, err := run(ctx, search.Options{Progress: poll})
			poll(search.Progress{})
			cancel()
			if err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(longest.Seconds()*1000, "longest-wait-ms")
}
