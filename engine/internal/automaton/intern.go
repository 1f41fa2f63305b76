package automaton

import (
	"runtime"
	"sync"
	"weak"
)

// A spelling tells one rule from every other.
type spelling struct{ name, source string }

// interned has each rule that is still in use.
var interned = struct {
	sync.Mutex
	rules map[spelling]weak.Pointer[Rule]
}{rules: map[spelling]weak.Pointer[Rule]{}}

// Intern returns the one Rule that has the name and the source of r, so that rules can be compared by pointer.
func Intern(r *Rule) *Rule {
	key := spelling{r.Name, r.Source}
	interned.Lock()
	defer interned.Unlock()
	if known := interned.rules[key].Value(); known != nil {
		return known
	}
	interned.rules[key] = weak.Make(r)
	runtime.AddCleanup(r, forget, key)
	return r
}

func forget(key spelling) {
	interned.Lock()
	defer interned.Unlock()
	if interned.rules[key].Value() == nil {
		delete(interned.rules, key)
	}
}
