package history

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// checkSummary compares a summary with the populations of generations first on.
func checkSummary(t rapid.TB, got Summary, first int64, populations []int64) {
	t.Helper()
	values := populations[got.From-first : got.To+1-first]
	high, low := slices.Max(values), slices.Min(values)
	peak := Sample{got.From + int64(slices.Index(values, high)), high}
	trough := Sample{got.From + int64(slices.Index(values, low)), low}
	var sum float64
	for _, value := range values {
		sum += float64(value)
	}
	if mean := sum / float64(len(values)); got.Peak != peak || got.Trough != trough || math.Abs(got.Mean()-mean) > 1e-6 {
		t.Fatalf("got %+v with mean %v, want peak %v, trough %v, mean %v", got, got.Mean(), peak, trough, mean)
	}
}

// checkSeries compares all that a series says with the true populations.
func checkSeries(t *rapid.T, series *Series, first int64, populations []int64) {
	t.Helper()
	last := first + int64(len(populations)) - 1
	if series.First() != first || series.Last() != last {
		t.Fatalf("the series covers %d..%d, want %d..%d", series.First(), series.Last(), first, last)
	}
	if series.Memory() > series.limits.memory() {
		t.Fatalf("the series holds %d bytes, over its limit of %d", series.Memory(), series.limits.memory())
	}
	checkSummary(t, series.Summary(first, last), first, populations)
	for i, want := range populations {
		if got, known := series.At(first + int64(i)); known && got != want {
			t.Fatalf("At(%d) = %d, want %d", first+int64(i), got, want)
		}
	}

	from := rapid.Int64Range(first, last).Draw(t, "from")
	to := rapid.Int64Range(from, last).Draw(t, "to")
	n := rapid.IntRange(1, 40).Draw(t, "columns")
	columns := series.Columns(from, to, n)
	if len(columns) != min(n, int(to-from+1)) || columns[0].From > from || columns[len(columns)-1].To < to {
		t.Fatalf("%d columns for %d..%d: %+v", n, from, to, columns)
	}
	for i, column := range columns {
		checkSummary(t, column, first, populations)
		if i > 0 && column != columns[i-1] && column.From != columns[i-1].To+1 {
			t.Fatalf("column %+v does not follow %+v", column, columns[i-1])
		}
	}
}

func TestSeriesTellsTheTruthAtAnyLength(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limits := seriesLimits{buckets: rapid.IntRange(2, 30).Draw(t, "buckets"), exact: rapid.IntRange(2, 300).Draw(t, "exact")}
		first := rapid.Int64Range(0, 1<<50).Draw(t, "first")
		series := emptySeries(first, limits)
		var all []int64
		for range rapid.IntRange(1, 20).Draw(t, "batches") {
			batch := rapid.SliceOfN(rapid.Int64Range(0, 50), 1, 20).Draw(t, "batch")
			batch = slices.Repeat(batch, rapid.IntRange(1, 30).Draw(t, "repeats"))
			series.add(batch)
			all = append(all, batch...)
			checkSeries(t, series, first, all)
			for back := range min(len(all), limits.exact/2) {
				if _, known := series.At(series.Last() - int64(back)); !known {
					t.Fatalf("the value %d before the last is not exact", back)
				}
			}
		}
		clone := series.Clone()
		series.add([]int64{1000})
		checkSeries(t, clone, first, all)
	})
}

func TestARepeatingSeriesTellsTheTruth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limits := seriesLimits{buckets: rapid.IntRange(2, 30).Draw(t, "buckets"), exact: rapid.IntRange(2, 300).Draw(t, "exact")}
		first := rapid.Int64Range(0, 1<<50).Draw(t, "first")
		series := emptySeries(first, limits)
		var all []int64
		for range 2 {
			start := rapid.SliceOfN(rapid.Int64Range(0, 50), 1, 50).Draw(t, "start")
			series.add(start)
			all = append(all, start...)
			period := rapid.SliceOfN(rapid.Int64Range(0, 50), 1, 7).Draw(t, "period")
			rest := slices.Repeat(period, rapid.IntRange(1, 100).Draw(t, "repeats"))
			for batch := range slices.Chunk(rest, rapid.IntRange(1, 200).Draw(t, "batch")) {
				series.addPeriodic(batch, int64(len(period)))
			}
			all = append(all, rest...)
			checkSeries(t, series.Clone(), first, all)
			if _, known := series.At(series.Last()); !known {
				t.Fatal("the last value is not exact")
			}
		}
	})
}

func TestSeriesKeepsOneSpikeInALongRun(t *testing.T) {
	const generations, spike, dip = 1 << 24, 5_000_001, 9_000_003
	series := emptySeries(0, limitsFor(1<<20, true))
	for series.end < generations {
		batch := slices.Repeat([]int64{100, 102}, maxBatch/2)
		for generation, population := range map[int64]int64{spike: 999, dip: 7} {
			if i := generation - series.end; i >= 0 && i < maxBatch {
				batch[i] = population
			}
		}
		series.add(batch)
	}
	if series.Peak() != (Sample{spike, 999}) || series.Trough() != (Sample{dip, 7}) || math.Round(series.Mean()) != 101 {
		t.Errorf("peak %v, trough %v, mean %v", series.Peak(), series.Trough(), series.Mean())
	}
	var spikes, dips int
	for _, column := range series.Columns(0, series.Last(), 22) {
		if column.Peak.Population == 999 {
			spikes++
		}
		if column.Trough.Population == 7 {
			dips++
		}
	}
	if spikes != 1 || dips != 1 {
		t.Errorf("the spike is in %d columns and the dip in %d, want one each", spikes, dips)
	}
	if series.Memory() > 1<<20/seriesShare {
		t.Errorf("the series holds %d bytes", series.Memory())
	}
}

func TestSeriesOutsideItsRange(t *testing.T) {
	series := emptySeries(10, limitsFor(1<<20, true))
	series.add([]int64{1, 2, 3})
	for _, generation := range []int64{9, 13} {
		if population, known := series.At(generation); known {
			t.Errorf("At(%d) = %d, want unknown", generation, population)
		}
	}
	if columns := series.Columns(math.MinInt64, math.MaxInt64, 80); len(columns) != 3 {
		t.Errorf("got %d columns for 3 generations", len(columns))
	}
	if columns := append(series.Columns(20, 30, 5), series.Columns(10, 12, 0)...); len(columns) != 0 {
		t.Errorf("got columns for nothing: %v", columns)
	}
}
