package runner

import (
	"math"

	"lifeline/engine/analysis"
	"lifeline/engine/history"
)

// RecentPast is the generations that a chart of the recent past covers.
const RecentPast = 100

// Present is the Probe that stands for the present generation, whichever that is.
const Present = -1

// A ChartRequest asks for the populations of some generations.
type ChartRequest struct {
	From, To int64 // clamped to the run
	Recent   bool  // a frame's chart is of the recent past, whatever From and To are
	Columns  int
	Log      bool  // the columns widen from left to right
	Probe    int64 // a generation whose own population is wanted
	Overview bool  // the chart is too small to show every generation of a short period
}

// WholeRun asks for every generation, in some columns.
func WholeRun(columns int) ChartRequest {
	return ChartRequest{From: math.MinInt64, To: math.MaxInt64, Columns: columns}
}

// Recent returns the generations of a run's recent past: those up to its last,
// or those around the present if that lies further back.
func Recent(first, present, last int64) (from, to int64) {
	from = max(min(last-RecentPast, present-RecentPast/4), first)
	return from, from + min(RecentPast, last-from)
}

// A Chart is the answer to a [ChartRequest].
type Chart struct {
	history.Summary // of the generations that it covers
	Columns         []history.Summary
	Coarse          bool // some columns are wider than was asked for, because the series has forgotten

	// Ceiling is the top of a scale that suits the body of the run. It lies
	// below the peak only if that is an opening spike.
	Ceiling int64

	Probe      history.Sample
	ProbeKnown bool
}

// resolve fills in the generations of a request that follow the present.
func (s *Session) resolve(request ChartRequest) ChartRequest {
	present := s.Universe().Generation()
	if request.Recent {
		request.From, request.To = Recent(s.Timeline().First(), present, s.Timeline().Last())
	}
	if request.Probe == Present {
		request.Probe = present
	}
	return request
}

func (s *Session) chart(request ChartRequest) Chart {
	timeline := s.Timeline()
	series := timeline.Series()
	request = s.resolve(request)
	if request.Recent && s.replayed.covers(request.From, request.To, s.Revision()) {
		series = s.replayed.series
	}
	chart := ChartOf(series, request)
	chart.widenToPeriods(series, timeline.Verdict(), request)
	return chart
}

// widenToPeriods has each column of a repeating run span whole periods, where a
// period is too short to be drawn. Columns that cut it at random would make
// their means wobble, in a beat that is not the pattern's.
func (c *Chart) widenToPeriods(series *history.Series, verdict analysis.Verdict, request ChartRequest) {
	const (
		leastDrawn    = 6   // columns to a period
		leastOverview = 12  // the same, for an overview whose columns are exact
		mostPeriods   = 127 // in a column; over more, a part of one hardly moves the mean
	)
	period := verdict.Period
	exact := int64(len(c.Columns)) > c.To-c.From // each column has one generation
	crowded := request.Overview && period < (c.To-c.From)/int64(max(request.Columns/leastOverview, 1))
	if period < 2 || exact && !crowded {
		return
	}
	for i, column := range c.Columns {
		width := column.To - column.From + 1
		if column.From < verdict.Since || column.Sampled || width%period == 0 || width < period/leastDrawn ||
			width/period > mostPeriods {
			continue
		}
		more := period - width%period
		from := max(column.From-more/2, verdict.Since, c.From)
		from = min(from, c.To-width-more+1)
		if from >= max(verdict.Since, c.From) {
			c.Columns[i] = series.Summary(from, from+width+more-1)
		}
	}
}

// ChartOf answers a request from a series.
func ChartOf(series *history.Series, request ChartRequest) Chart {
	clamp := func(generation int64) int64 { return min(max(generation, series.First()), series.Last()) }
	from, to := clamp(request.From), clamp(request.To)
	chart := Chart{Summary: series.Summary(from, to), Columns: columnsOf(series, from, to, request)}
	chart.From, chart.To = from, to
	for i := 1; i < len(chart.Columns); i++ {
		chart.Coarse = chart.Coarse || chart.Columns[i].From == chart.Columns[i-1].From
	}
	chart.Ceiling = ceilingOf(series, chart.Summary)
	chart.Probe.Generation = clamp(request.Probe)
	chart.Probe.Population, chart.ProbeKnown = series.At(chart.Probe.Generation)
	return chart
}

// columnsOf divides some generations into columns: equal ones or, for a logarithmic axis, ones of equal ratio.
func columnsOf(series *history.Series, from, to int64, request ChartRequest) (columns []history.Summary) {
	if !request.Log {
		return series.Columns(from, to, request.Columns)
	}
	start := float64(max(from, 1))
	for i, done := 1, from-1; done < to; i++ { // to may be the last generation, which has no next
		last := to
		end := start * math.Pow(float64(to)/start, float64(i)/float64(request.Columns))
		if i < request.Columns && end < float64(to) {
			last = min(int64(end), to)
		}
		if last > done {
			columns = append(columns, series.Summary(done+1, last))
			done = columns[len(columns)-1].To
		}
	}
	return columns
}

// ceilingOf leaves out a peak in a run's first few generations, such as every
// soup has, if it would squeeze all the rest into less than half of the scale.
func ceilingOf(series *history.Series, all history.Summary) int64 {
	const openingShare, longestOpening = 16, 100
	opening := min((all.To-all.From)/openingShare, longestOpening)
	if all.From != series.First() || all.Peak.Generation > all.From+opening || opening == 0 {
		return all.Peak.Population
	}
	body := series.Summary(all.From+opening+1, all.To).Peak.Population
	floor := all.Trough.Population
	if body == floor || body-floor >= (all.Peak.Population-floor)/2 {
		return all.Peak.Population
	}
	return body
}
