package rulefile

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// A neighbourhood is one that a table can have.
type neighbourhood struct {
	name       string
	order      []place // of a transition's inputs: the centre, and then clockwise
	symmetries map[string]symmetry
}

var neighbourhoods = [...]neighbourhood{
	{"Moore", []place{centre, north, northEast, east, southEast, south, southWest, west, northWest}, map[string]symmetry{
		"none": {turns: 1}, "permute": {}, "reflect_horizontal": {1, true},
		"rotate4": {turns: 4}, "rotate4reflect": {4, true}, "rotate8": {turns: 8}, "rotate8reflect": {8, true},
	}},
	{"vonNeumann", []place{centre, north, east, south, west}, map[string]symmetry{
		"none": {turns: 1}, "permute": {}, "reflect_horizontal": {1, true},
		"rotate4": {turns: 4}, "rotate4reflect": {4, true},
	}},
	{"hexagonal", []place{centre, north, east, southEast, south, west, northWest}, map[string]symmetry{
		"none": {turns: 1}, "permute": {},
		"rotate2": {turns: 2}, "rotate3": {turns: 3}, "rotate6": {turns: 6}, "rotate6reflect": {6, true},
	}},
	{"oneDimensional", []place{centre, west, east}, map[string]symmetry{
		"none": {turns: 1}, "permute": {}, "reflect": {turns: 2},
	}},
}

// A tableReader reads the lines of a @TABLE section.
type tableReader struct {
	table
	neighbourhood *neighbourhood
	hasSymmetry   bool
	begun         bool // whether a variable or a transition has been read
	variables     map[string]*variable
	constants     []*variable // by state
	setIDs        map[stateSet]setID
}

func readTable(s section) (*table, error) {
	r := tableReader{variables: map[string]*variable{}, setIDs: map[stateSet]setID{}}
	for _, l := range s.lines {
		if l.content() == "" {
			continue
		}
		if err := r.readLine(l); err != nil {
			return nil, err
		}
	}
	if err := r.begin(s.heading); err != nil {
		return nil, err
	}
	return &r.table, nil
}

func (r *tableReader) readLine(l line) error {
	if key, value, found := strings.Cut(l.content(), ":"); found {
		switch key := strings.ToLower(strings.TrimSpace(key)); key {
		case "n_states", "neighborhood", "symmetries":
			return r.readSetting(l, key, strings.TrimSpace(value))
		}
	}
	if err := r.begin(l); err != nil {
		return err
	}
	if words := splitAt(l.content(), "={,}"); len(words) > 0 && strings.EqualFold(words[0], "var") {
		return r.readVariable(l, words[1:])
	}
	return r.readEntry(l)
}

// splitAt returns the words between white space and separators.
func splitAt(text, separators string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(separators, r) })
}

func (r *tableReader) readSetting(l line, key, value string) error {
	switch key {
	case "n_states":
		states, err := readStateCount(l, value)
		if err == nil && r.begun && states != r.states {
			return l.errorf("n_states cannot change after a variable or a transition")
		}
		r.states = states
		return err
	case "neighborhood":
		i := slices.IndexFunc(neighbourhoods[:], func(n neighbourhood) bool { return strings.EqualFold(n.name, value) })
		switch {
		case i < 0:
			return l.errorf("the neighborhood is Moore, vonNeumann, hexagonal or oneDimensional, not %.40q", value)
		case r.hasSymmetry && r.neighbourhood != &neighbourhoods[i]:
			return l.errorf("the neighborhood cannot change after the symmetries")
		}
		r.neighbourhood = &neighbourhoods[i]
		r.order = r.neighbourhood.order
		return nil
	}
	if r.neighbourhood == nil {
		return l.errorf("the neighborhood must come before the symmetries")
	}
	// As in Golly, the last of several holds for the whole table.
	r.symmetry, r.hasSymmetry = r.neighbourhood.symmetries[strings.ToLower(value)]
	if !r.hasSymmetry {
		known := slices.Sorted(maps.Keys(r.neighbourhood.symmetries))
		return l.errorf("the symmetries of a %s table are one of %s, not %.40q", r.neighbourhood.name, strings.Join(known, ", "), value)
	}
	return nil
}

// begin checks that the settings are complete, and prepares for the lines that need them.
func (r *tableReader) begin(l line) error {
	switch {
	case r.begun:
		return nil
	case r.states == 0:
		return l.errorf(`a table starts with "n_states:", which is missing`)
	case r.neighbourhood == nil:
		return l.errorf(`a table starts with "neighborhood:", which is missing`)
	case !r.hasSymmetry:
		return l.errorf(`a table starts with "symmetries:", which is missing`)
	}
	r.begun = true
	var all []uint8
	for state := range r.states {
		all = append(all, uint8(state))
		r.constants = append(r.constants, r.newVariable("", all[state:]))
	}
	r.anyState = r.newVariable("", all).set
	return nil
}

// newVariable keeps the first of each state, in their order.
func (r *tableReader) newVariable(name string, states []uint8) *variable {
	v := &variable{name: name}
	var set stateSet
	for _, state := range states {
		if !set.has(state) {
			set[state/64] |= 1 << (state % 64)
			v.states = append(v.states, state)
		}
	}
	id, known := r.setIDs[set]
	if !known {
		id = setID(len(r.sets))
		r.setIDs[set] = id
		r.sets = append(r.sets, set)
	}
	v.set = id
	return v
}

func (r *tableReader) readVariable(l line, words []string) error {
	if len(words) < 2 {
		return l.errorf("a variable needs a name and states, as in var a={0,1}")
	}
	var states []uint8
	for _, word := range words[1:] {
		v, err := r.lookUp(l, word)
		if err != nil {
			return err
		}
		states = r.newVariable("", append(states, v.states...)).states
	}
	r.variables[words[0]] = r.newVariable(words[0], states)
	return nil
}

// lookUp returns the variable or the state that a word names.
func (r *tableReader) lookUp(l line, word string) (*variable, error) {
	if v := r.variables[word]; v != nil {
		return v, nil
	}
	state, ok := leadingNumber(word)
	switch {
	case !ok:
		return nil, l.errorf("%.40q is neither a state nor a variable that has been declared", word)
	case state >= r.states:
		return nil, l.errorf("there is no state %d among %d", state, r.states)
	}
	return r.constants[state], nil
}

func (r *tableReader) readEntry(l line) error {
	length := len(r.order) + 1
	words := splitAt(l.content(), ",")
	if r.states <= 10 && !strings.Contains(l.content(), ",") && len(words[0]) > 1 && strings.Trim(words[0], digits) == "" {
		words = strings.Split(words[0], "")
	}
	if len(words) < length {
		return l.errorf("a transition of a %s table has %d entries, and this one has %d", r.neighbourhood.name, length, len(words))
	}
	e := entry{line: l}
	for _, word := range words[:length] { // Golly ignores any more
		v, err := r.lookUp(l, word)
		if err != nil {
			return err
		}
		if len(v.states) > 1 && slices.Contains(e.terms, v) && !slices.Contains(e.bound, v) {
			e.bound = append(e.bound, v)
		}
		e.terms = append(e.terms, v)
	}
	if output := e.terms[length-1]; len(output.states) > 1 && !slices.Contains(e.bound, output) {
		return l.errorf("the output %.40q must be a state, or a variable among the inputs", output.name)
	}
	slices.SortFunc(e.bound, func(a, b *variable) int { return cmp.Compare(a.name, b.name) })
	r.entries = append(r.entries, e)
	return nil
}
