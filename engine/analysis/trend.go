package analysis

import (
	"slices"

	"lifeline/engine"
)

const (
	shortestTrend  = 24 // generations, beyond one period
	shortestGrowth = 64
	growthPeriods  = 3
)

// populations are those of a run's latest generations.
type populations struct {
	values []int64
	last   int64 // the generation of the last value
	limit  int   // the most values to keep
}

func (p *populations) first() int64 { return p.last - int64(len(p.values)) + 1 }

// add appends values that end at a generation. Before a gap, it forgets all.
func (p *populations) add(values []int64, last int64) {
	if p.last+int64(len(values)) != last {
		p.values = p.values[:0]
	}
	if len(p.values)+len(values) > p.limit {
		values = values[max(0, len(values)-p.limit):]
		kept := min(len(p.values), max(0, p.limit/2-len(values)))
		p.values = slices.Delete(p.values, 0, len(p.values)-kept)
	}
	if need := len(p.values) + len(values); need > cap(p.values) {
		p.values = append(make([]int64, 0, min(p.limit, max(4*cap(p.values), need, 512))), p.values...)
	}
	p.values, p.last = append(p.values, values...), last
}

// trend is a stretch of generations in which the population gains the same,
// perhaps nothing, in every period. It proves nothing, but no run can have a
// verdict without one, so it says when a proof is worth trying.
type trend struct {
	period   int // 0 if there is no trend
	gain     int64
	from, to int64
	// An uneven gain depends on the phase, as when a gun fires ships whose own
	// population varies. It is given for the multiples of the period.
	uneven bool
}

func (t trend) span() int64 { return t.to - t.from }

func (t trend) flat() bool { return t.period > 0 && t.gain == 0 }

func (t trend) growing() bool {
	return t.gain > 0 && t.span() >= max(growthPeriods*int64(t.period), shortestGrowth)
}

// verdict returns what a trend alone can say.
func (t trend) verdict(rule engine.Rule) Verdict {
	if !t.growing() {
		return Verdict{Kind: Unsettled}
	}
	period := lcm(int64(t.period), int64(strideOf(rule)))
	return Verdict{Kind: Growing, Since: t.from, Period: period, Growth: t.gain * period / int64(t.period)}
}

// follow returns the longest-lasting trend that holds now: the one known
// before, or a new one with a period of up to longest.
func (p *populations) follow(known trend, longest int) trend {
	if p.holds(known) {
		known.to = p.last
	} else {
		known = trend{}
	}
	if known.span() >= int64(known.period+longest) {
		return known // any other period would be a multiple of this one
	}
	longest = min(longest, p.limit/8)
	known = p.longerEven(known, longest)
	if longest > shortestInterval && known.span() < int64(known.period+longest) {
		known = p.longerUneven(known, longest)
	}
	return known
}

func (p *populations) longerEven(known trend, longest int) trend {
	values := p.values
	n := len(values) - 1
	for period, hardest := 1, 1; period <= min(longest, n/2); period++ {
		// Where the last period failed, the next is the most likely to.
		gain := values[n] - values[n-period]
		// A second place spares the processor most of its wrong guesses.
		if i, j := n-hardest, n-2; i >= period && j >= period && (values[i]-values[i-period]-gain)|(values[j]-values[j-period]-gain) != 0 {
			continue
		}
		matched := p.matches(period, gain, n)
		found := trend{period: period, gain: gain, from: p.last - int64(matched+period-1), to: p.last}
		if matched >= max(period, shortestTrend) && found.span() > known.span() {
			known = found
		}
		if matched+period > n {
			break
		}
		// By Fine and Wilf's theorem, no period below matched can last longer.
		period, hardest = max(period, matched-1), matched
	}
	return known
}

func (p *populations) longerUneven(known trend, longest int) trend {
	n := len(p.values) - 1
	for period := 2; period <= min(longest, n/(growthPeriods+1)); period++ {
		if matched := p.gainsAgain(period, n); matched >= max((growthPeriods-1)*period, shortestGrowth) {
			i := n - int(p.last%int64(period))
			found := trend{period, p.values[i] - p.values[i-period], p.last - int64(matched+2*period-1), p.last, true}
			// An even trend passes this test too, and is the better description.
			if found.span() > known.span()+int64(period) {
				return found
			}
			break
		}
	}
	return known
}

// gainsAgain counts the latest generations, up to most, that gained what they gained a period before.
func (p *populations) gainsAgain(period, most int) int {
	count := 0
	for i := len(p.values) - 1; i >= 2*period && count < most; i-- {
		if gain := p.values[i] - p.values[i-period]; gain <= 0 || gain != p.values[i-period]-p.values[i-2*period] {
			break
		}
		count++
	}
	return count
}

// holds reports whether a trend has lasted to the latest generation.
func (p *populations) holds(t trend) bool {
	fresh := int(p.last - t.to)
	if t.uneven {
		return p.gainsAgain(t.period, fresh) == fresh
	}
	return t.period > 0 && p.matches(t.period, t.gain, fresh) == fresh
}

// matches counts the latest generations, up to most, that gained so much in a period.
func (p *populations) matches(period int, gain int64, most int) int {
	count := 0
	for i := len(p.values) - 1; i >= period && count < most && p.values[i]-p.values[i-period] == gain; i-- {
		count++
	}
	return count
}
