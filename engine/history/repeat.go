package history

// longestCycle bounds the work of summarising by a cycle. Boards of longer
// periods are never so quick to step that recording them shows.
const longestCycle = 64

// cycle is populations that repeat for ever, indexed by generation modulo their number.
type cycle []int64

func (c cycle) at(generation int64) int64 { return c[generation%int64(len(c))] }

// summarize describes from..to in the time of one period.
func (c cycle) summarize(from, to int64) Summary {
	period, count := int64(len(c)), to-from+1
	var buffer [longestCycle]int64
	once := buffer[:min(period, count)]
	for i := range once {
		once[i] = c.at(from + int64(i))
	}
	summary := summarize(from, once)
	summary.To, summary.sum = to, summary.sum*float64(count/period)
	for _, population := range once[:count%period] {
		summary.sum += float64(population)
	}
	return summary
}

// addRepeating is add for populations that are known to have a period for
// ever. It keeps one period instead of them all: the engine steps a settled
// board about as fast as its populations could be copied.
func (s *Series) addRepeating(populations []int64, period int64) {
	if s.cycle == nil {
		if period == 0 || period > min(longestCycle, int64(len(populations))) {
			s.add(populations)
			return
		}
		s.cycle = make(cycle, period)
		for i, population := range populations[:period] {
			s.cycle[(s.end+int64(i))%period] = population
		}
	}
	s.addBuckets(int64(len(populations)), s.cycle.summarize)
}

// spellOut replaces the cycle by exact values, which then end before a generation.
func (s *Series) spellOut(end int64) {
	if end > s.exactEnd {
		values := make([]int64, min(end-s.exactEnd, int64(s.limits.exact)))
		for i := range values {
			values[i] = s.cycle.at(end - int64(len(values)-i))
		}
		s.addExact(values)
		s.exactEnd = end
	}
	s.cycle = nil
}
