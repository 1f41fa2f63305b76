package larger

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A span is the numbers from low to high, with both.
type span struct{ low, high int }

// totals is a set of numbers, as spans that rise and do not overlap. A total can be in the millions.
type totals []span

// union returns the set of the numbers in any of the spans, which it sorts.
func union(spans []span) (set totals) {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.low, b.low) })
	for _, s := range spans {
		if last := len(set) - 1; last >= 0 && s.low <= set[last].high+1 {
			set[last].high = max(set[last].high, s.high)
		} else {
			set = append(set, s)
		}
	}
	return set
}

func (t totals) has(n int) bool {
	for _, s := range t {
		if n <= s.high {
			return n >= s.low
		}
	}
	return false
}

// check refuses numbers that the neighbourhood cannot give.
func (t totals) check(letter string, least, most int) error {
	if len(t) > 0 && (t[0].low < least || t[len(t)-1].high > most) {
		return fmt.Errorf("its %s must be from %d to %d in this neighbourhood", letter, least, most)
	}
	return nil
}

func (t totals) plus(n int) (set totals) {
	for _, s := range t {
		set = append(set, span{s.low + n, s.high + n})
	}
	return set
}

// above returns the numbers that are greater than most.
func (t totals) above(most int) (set totals) {
	for _, s := range t {
		if s.high > most {
			set = append(set, span{max(s.low, most+1), s.high})
		}
	}
	return set
}

// reflect returns most-n for each n up to most.
func (t totals) reflect(most int) (set totals) {
	for _, s := range slices.Backward(t) {
		if s.low <= most {
			set = append(set, span{max(most-s.high, 0), most - s.low})
		}
	}
	return set
}

// invert returns the numbers from 0 to most that t lacks.
func (t totals) invert(most int) (set totals) {
	next := 0
	for _, s := range t {
		if next < s.low {
			set = append(set, span{next, s.low - 1})
		}
		next = s.high + 1
	}
	if next <= most {
		set = append(set, span{next, most})
	}
	return set
}

// String returns the set as HROT has it: "6-7,9".
func (t totals) String() string {
	parts := make([]string, len(t))
	for i, s := range t {
		parts[i] = strconv.Itoa(s.low)
		if s.high > s.low {
			parts[i] += "-" + strconv.Itoa(s.high)
		}
	}
	return strings.Join(parts, ",")
}
