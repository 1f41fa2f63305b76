// Package populations works on the populations of consecutive generations,
// which history keeps to plot them and analysis to notice that a run repeats.
package populations

import "slices"

// AppendRecent appends to a window of the latest populations, whose length and
// capacity never pass limit. A full window forgets half at a time, so that a
// value moves only once. Its first allocation has room for firstCapacity values.
func AppendRecent(window, added []int64, limit, firstCapacity int) []int64 {
	if len(window)+len(added) > limit {
		added = added[max(0, len(added)-limit):]
		kept := min(len(window), max(0, limit/2-len(added)))
		window = slices.Delete(window, 0, len(window)-kept)
	}
	if need := len(window) + len(added); need > cap(window) {
		capacity := min(limit, max(4*cap(window), need, firstCapacity))
		window = append(make([]int64, 0, capacity), window...)
	}
	return append(window, added...)
}

// RepeatEvery reports whether one turn of a cycle of populations is made of
// whole turns of a shorter period, which is from 1 to their number.
func RepeatEvery(cycle []int64, period int) bool {
	return len(cycle)%period == 0 && slices.Equal(cycle[period:], cycle[:len(cycle)-period])
}
