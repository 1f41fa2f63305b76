package period

import "lifeline/engine/internal/populations"

const (
	// MaxPopulations is the most that are ever kept. The longest trend has an eighth of that for its period.
	MaxPopulations = 1 << 18

	// Short is the longest period that is cheap enough to try at every look.
	// A trend whose gain is uneven is sought only together with longer ones.
	Short = 32

	shortestTrend  = 24 // generations, beyond one period
	shortestGrowth = 64 // generations
	growthPeriods  = 3
)

// Trend is a stretch of generations in which the population gains the same,
// perhaps nothing, in every period. It proves nothing, but no run can have a
// verdict without one, so it says when a proof is worth trying.
type Trend struct {
	Period   int   // 0 if there is no trend
	Gain     int64 // cells in a period
	From, To int64 // generations, both included

	// An uneven gain depends on the phase, as when a gun fires ships whose own
	// population varies. It is given for the multiples of the period.
	uneven bool
}

// Span returns for how many generations the trend has held.
func (t Trend) Span() int64 { return t.To - t.From }

// Flat reports whether the population is periodic.
func (t Trend) Flat() bool { return t.Period > 0 && t.Gain == 0 }

// Growing reports whether the population has grown steadily for long enough to say so.
func (t Trend) Growing() bool {
	return t.Gain > 0 && t.Span() >= max(growthPeriods*int64(t.Period), shortestGrowth)
}

// Continues reports whether t is an earlier trend, perhaps grown longer.
func (t Trend) Continues(earlier Trend) bool {
	return t.From == earlier.From && t.Period == earlier.Period
}

// Populations are those of a run's latest generations, with no gap.
type Populations struct {
	Values []int64
	Last   int64 // the generation of the last value
	Limit  int   // the most values to keep
}

// NewPopulations starts with the population of one generation.
func NewPopulations(generation, population int64) Populations {
	return Populations{Values: []int64{population}, Last: generation, Limit: MaxPopulations}
}

// First returns the generation of the first value.
func (p *Populations) First() int64 { return p.Last - int64(len(p.Values)) + 1 }

// Add appends values that end at a generation. It forgets all that lies before a gap.
func (p *Populations) Add(values []int64, last int64) {
	const firstCapacity = 512
	if p.Last+int64(len(values)) != last {
		p.Values = p.Values[:0]
	}
	p.Values = populations.AppendRecent(p.Values, values, p.Limit, firstCapacity)
	p.Last = last
}

// LastMismatch returns the last generation that is known not to have had the expected population.
func (p *Populations) LastMismatch(expected func(generation int64) int64) (generation int64, found bool) {
	first := p.First()
	for i := len(p.Values) - 1; i >= 0; i-- {
		if p.Values[i] != expected(first+int64(i)) {
			return first + int64(i), true
		}
	}
	return 0, false
}

// Follow returns the longest-lasting trend that holds now: the one known
// before, or a new one with a period of up to longest.
func (p *Populations) Follow(known Trend, longest int) Trend {
	if p.stillHolds(known) {
		known.To = p.Last
	} else {
		known = Trend{}
	}
	if known.Span() >= int64(known.Period+longest) {
		return known // any other period would be a multiple of this one
	}
	longest = min(longest, p.Limit/8)
	known = p.longerEven(known, longest)
	if longest > Short && known.Span() < int64(known.Period+longest) {
		known = p.longerUneven(known, longest)
	}
	return known
}

// longerEven returns the trend with an even gain that has lasted longest, or known if none outlasts that.
func (p *Populations) longerEven(known Trend, longest int) Trend {
	values := p.Values
	n := len(values) - 1
	lastFailure := 1 // how far back the period tried last stopped matching
	longest = min(longest, n/2)
	for period := 1; ; period++ {
		period = likelyPeriod(values, period, longest, n-lastFailure)
		if period > longest {
			break
		}
		gain := values[n] - values[n-period]
		matched := p.countGaining(period, gain, n)
		found := Trend{Period: period, Gain: gain, From: p.Last - int64(matched+period-1), To: p.Last}
		if matched >= max(period, shortestTrend) && found.Span() > known.Span() {
			known = found
		}
		if matched+period > n {
			break
		}
		// By Fine and Wilf's theorem, no period below matched can last longer.
		period = max(period, matched-1)
		lastFailure = matched
	}
	return known
}

// likelyPeriod returns the first period, of those from one to another, in which the last
// value gained as much as two others did, or else the period after them. One of the two is
// where the period before failed, as the next is the most likely to fail there too.
// Testing both at once spares the processor most of its wrong guesses.
func likelyPeriod(values []int64, period, longest, failed int) int {
	n := len(values) - 1
	testable := min(longest, failed, n-2) // the longest period that does not reach before the first value
	if period > testable {
		return period
	}
	// Each ends a period before its value.
	last := values[n-testable : n-period+1]
	first := values[failed-testable:][:len(last)]
	second := values[n-2-testable:][:len(last)]
	toFirst, toSecond := values[failed]-values[n], values[n-2]-values[n]
	for i := len(last) - 1; i >= 0; i-- {
		if (first[i]-last[i]-toFirst)|(second[i]-last[i]-toSecond) == 0 {
			return testable - i
		}
	}
	return testable + 1
}

// longerUneven returns the uneven growth of the shortest period, or known if that does not outlast it.
func (p *Populations) longerUneven(known Trend, longest int) Trend {
	n := len(p.Values) - 1
	values := p.Values
	for period := 2; period <= min(longest, n/(growthPeriods+1)); period++ {
		if values[n]+values[n-2*period] != 2*values[n-period] { // as for nearly all
			continue
		}
		matched := p.countGainingAgain(period, n)
		if matched < max((growthPeriods-1)*period, shortestGrowth) {
			continue
		}
		i := n - int(p.Last%int64(period)) // the last generation that is a multiple of the period
		found := Trend{
			Period: period,
			Gain:   p.Values[i] - p.Values[i-period],
			From:   p.Last - int64(matched+2*period-1),
			To:     p.Last,
			uneven: true,
		}
		// An even trend passes this test too, and is the better description.
		if found.Span() > known.Span()+int64(period) {
			return found
		}
		break
	}
	return known
}

// stillHolds reports whether a trend has lasted to the latest generation.
func (p *Populations) stillHolds(t Trend) bool {
	fresh := int(p.Last - t.To)
	if t.uneven {
		return p.countGainingAgain(t.Period, fresh) == fresh
	}
	return t.Period > 0 && p.countGaining(t.Period, t.Gain, fresh) == fresh
}

// countGaining counts the latest generations, up to most, that gained so much in a period.
func (p *Populations) countGaining(period int, gain int64, most int) int {
	count := 0
	for i := len(p.Values) - 1; i >= period && count < most && p.Values[i]-p.Values[i-period] == gain; i-- {
		count++
	}
	return count
}

// countGainingAgain counts the latest generations, up to most, that gained what they gained a period before.
func (p *Populations) countGainingAgain(period, most int) int {
	count := 0
	for i := len(p.Values) - 1; i >= 2*period && count < most; i-- {
		if gain := p.Values[i] - p.Values[i-period]; gain != p.Values[i-period]-p.Values[i-2*period] || gain <= 0 {
			break
		}
		count++
	}
	return count
}
