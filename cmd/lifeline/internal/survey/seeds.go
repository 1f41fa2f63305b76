package survey

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lifeline/patterns/setup"
)

// Seeds are ranges in rising order, which neither overlap nor touch.
type Seeds []Range

// A Range is its first and its last seed.
type Range [2]uint64

// thousands is a comma that cannot start a seed of a list, as in 1,000.
var thousands = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`,0\d\d\b`) })

// ParseSeeds reads a list of seeds and ranges, such as "1,5,9..20", in any order.
// What reads as one seed or range with commas between its thousands is that, as in "1..2,500".
func ParseSeeds(text string) (Seeds, error) {
	items := strings.Split(text, ",")
	if _, err := parseRange(text); err == nil {
		items = []string{text}
	} else if thousands().MatchString(text) {
		return nil, fmt.Errorf("in a list a comma parts the seeds: write %q without commas between thousands", text)
	}
	var seeds Seeds
	for _, item := range items {
		r, err := parseRange(item)
		if err != nil {
			return nil, err
		}
		seeds = append(seeds, r)
	}
	seeds, _ = seeds.union()
	return seeds, nil
}

// LooksLikeAList reports whether [ParseSeeds] takes for one seed what may be meant as several.
func LooksLikeAList(text string) bool {
	_, err := setup.ParseSeed(text)
	return err == nil && strings.Contains(text, ",") && !thousands().MatchString(text)
}

func parseRange(text string) (Range, error) {
	firstText, lastText, found := strings.Cut(text, "..")
	if !found {
		lastText = firstText
	}
	first, firstErr := setup.ParseSeed(firstText)
	last, lastErr := setup.ParseSeed(lastText)
	switch {
	case firstErr != nil || lastErr != nil:
		return Range{}, fmt.Errorf("%q is not a range of seeds: write it as 1..1000, or a list as 1,5,9..20", text)
	case first > last:
		return Range{}, fmt.Errorf("%q runs backward: write it as %d..%d", text, last, first)
	}
	return Range{first, last}, nil
}

// union makes Seeds of any ranges, and also returns the seeds that were in several.
func (s Seeds) union() (all, twice Seeds) {
	for _, r := range slices.SortedFunc(slices.Values(s), func(a, b Range) int { return cmp.Compare(a[0], b[0]) }) {
		if n := len(all) - 1; n >= 0 && r[0] <= all[n][1] {
			twice = twice.with(Range{r[0], min(r[1], all[n][1])})
		}
		all = all.with(r)
	}
	return all, twice
}

// with adds a range that starts no earlier than the last one does.
func (s Seeds) with(r Range) Seeds {
	if n := len(s) - 1; n >= 0 && (r[0] <= s[n][1] || r[0] == s[n][1]+1) {
		s[n][1] = max(s[n][1], r[1])
		return s
	}
	return append(s, r)
}

// Count returns how many there are, or one less if they are all 2^64.
func (s Seeds) Count() (count uint64) {
	for _, r := range s {
		count += min(r[1]-r[0], math.MaxUint64-1) + 1
	}
	return count
}

func (s Seeds) all() iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		for _, r := range s {
			for seed := r[0]; ; seed++ {
				if !yield(seed) {
					return
				}
				if seed == r[1] {
					break
				}
			}
		}
	}
}

// String lists the first few ranges, as [ParseSeeds] reads them.
func (s Seeds) String() string {
	const most = 8
	var items []string
	for _, r := range s[:min(len(s), most)] {
		if r[0] == r[1] {
			items = append(items, fmt.Sprint(r[0]))
		} else {
			items = append(items, fmt.Sprintf("%d..%d", r[0], r[1]))
		}
	}
	if len(s) > most {
		items = append(items, fmt.Sprintf("and %d more ranges", len(s)-most))
	}
	return strings.Join(items, ", ")
}
