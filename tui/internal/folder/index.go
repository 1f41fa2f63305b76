// Package folder holds what has been found in a folder of patterns, and searches it.
package folder

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"lifeline/patterns"
	"lifeline/patterns/collection"
)

// An Index grows on one goroutine while another searches it.
type Index struct {
	mu       sync.Mutex // guards the next three; the others belong to the goroutine that searches
	incoming []collection.Entry
	ended    bool
	err      error

	items  []*item // folders first, then by name
	byName map[string]*item
}

// An item is an entry, with the texts that are searched in lower case.
type item struct {
	collection.Entry
	name  string
	stem  string // the name without its folders and extensions
	title string
}

func newItem(entry collection.Entry) *item {
	name := strings.ToLower(patterns.Printable(entry.Name))
	stem, _, _ := strings.Cut(name[strings.LastIndexByte(name, '/')+1:], ".")
	return &item{entry, name, stem, strings.ToLower(entry.Title)}
}

// Add notes an entry, or replaces the one of that name. Any goroutine may call it.
func (x *Index) Add(entry collection.Entry) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.incoming = append(x.incoming, entry)
}

// End notes that no more will come, and why if that is an error. Any goroutine may call it.
func (x *Index) End(err error) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.ended = true
	x.err = err
}

// Update takes in what was added, for searches to find.
func (x *Index) Update() (changed, ended bool, err error) {
	x.mu.Lock()
	incoming := x.incoming
	ended = x.ended
	err = x.err
	x.incoming = nil
	x.mu.Unlock()

	if x.byName == nil {
		x.byName = map[string]*item{}
	}
	known := len(x.items)
	for _, entry := range incoming {
		it := newItem(entry)
		if earlier, ok := x.byName[entry.Name]; ok {
			*earlier = *it
			continue
		}
		x.byName[entry.Name] = it
		x.items = append(x.items, it)
	}
	if len(x.items) > known {
		slices.SortFunc(x.items, compare)
	}
	return len(incoming) > 0, ended, err
}

func compare(a, b *item) int {
	if a.Folder != b.Folder {
		if a.Folder {
			return -1
		}
		return 1
	}
	return cmp.Or(compareNaturally(a.name, b.name), strings.Compare(a.Name, b.Name))
}

// compareNaturally puts "p9" before "p10".
func compareNaturally(a, b string) int {
	digits := func(text string) (n int) {
		for n < len(text) && text[n]-'0' < 10 {
			n++
		}
		return n
	}
	for i := 0; i < len(a) && i < len(b); i++ {
		if m, n := digits(a[i:]), digits(b[i:]); m > 0 && n > 0 && m != n {
			return m - n
		}
		if a[i] != b[i] {
			return cmp.Compare(a[i], b[i])
		}
	}
	return len(a) - len(b)
}

// Sorted returns a folder's entries in the order in which an index lists them.
func Sorted(entries []collection.Entry) []collection.Entry {
	x := Index{incoming: entries}
	_, _, _ = x.Update()
	return x.Search("")
}
