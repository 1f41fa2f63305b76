package notation

import (
	"encoding/base64"
	"fmt"
	"strings"
)

const mapPrefix = "MAP"

// mapLength returns how many characters the table of a MAP rule has.
func mapLength(neighbours Neighbourhood) int {
	return base64.RawStdEncoding.EncodedLen(mapBytes(neighbours))
}

// mapBytes returns the size of that table, which has a bit for each state of a cell and its neighbours.
func mapBytes(neighbours Neighbourhood) int { return 2 << neighbours.Count() / 8 }

// mapBit returns where a MAP has the outcome of n. Its index is the cells that
// the rule reads, in reading order from the highest bit. For a hexagonal rule,
// Golly takes the rows from the bottom up.
func mapBit(n, neighbours Neighbourhood) (at int, mask byte) {
	index := 0
	for cell := range 9 {
		if neighbours == Hexagonal {
			cell = (2-cell/3)*3 + cell%3
		}
		if (neighbours|Centre)>>cell&1 != 0 {
			index = index<<1 | int(n>>cell&1)
		}
	}
	return index / 8, 0x80 >> (index % 8)
}

// InOtherMapOrder returns the rule whose MAP means for two states what that of r means for more, and the
// reverse. They differ only if hexagonal, as Golly then takes the rows from the top down for more states.
func (r Rule) InOtherMapOrder() Rule {
	if r.IsMap && r.Neighbours == Hexagonal {
		const topRow, middleRow, rowsApart = 0b11, 0b111 << 3, 7
		table := r.Table
		r.Table = tableOf(func(n Neighbourhood) bool {
			return table.Has(uint(n&topRow<<rowsApart | n&middleRow | n>>rowsApart))
		})
	}
	return r
}

// WrittenAsMap reports whether the text of a rule is a MAP.
func WrittenAsMap(text string) bool {
	return len(text) >= len(mapPrefix) && strings.EqualFold(text[:len(mapPrefix)], mapPrefix)
}

func (r Rule) mapString() string {
	table := make([]byte, mapBytes(r.Neighbours))
	for n := range neighbourhoods {
		if at, mask := mapBit(n, r.Neighbours); r.lives(n) {
			table[at] |= mask
		}
	}
	return mapPrefix + base64.RawStdEncoding.EncodeToString(table)
}

// cutMap splits what follows "MAP" into the table and any number of states.
// Only its length shows where a table ends, as it can hold slashes and digits.
func cutMap(text string) (table, states string, neighbours Neighbourhood, ok bool) {
	for _, neighbours := range neighbourKinds {
		length := mapLength(neighbours)
		if len(text) < length {
			continue
		}
		rest := strings.TrimPrefix(text[length:], "==")
		if states, counted := strings.CutPrefix(rest, "/"); rest == "" || counted && isNumber(states) {
			return text[:length], states, neighbours, true
		}
	}
	return "", "", 0, false
}

// parseMap reads what follows "MAP".
func parseMap(text string) (Rule, int, error) {
	encoded, count, neighbours, ok := cutMap(text)
	if !ok {
		return Rule{}, 0, fmt.Errorf("a MAP rule has %d characters after MAP (%d if hexagonal, %d if von Neumann), and this has %d",
			mapLength(Moore), mapLength(Hexagonal), mapLength(VonNeumann), len([]rune(strings.TrimSuffix(text, "=="))))
	}
	states, err := parseStates(count)
	if err != nil {
		return Rule{}, 0, err
	}
	table, err := base64.RawStdEncoding.DecodeString(encoded)
	if err != nil {
		return Rule{}, 0, fmt.Errorf("a MAP rule's table is written in base64, with A-Z, a-z, 0-9, + and /: %w", err)
	}
	lives := func(n Neighbourhood) bool {
		at, mask := mapBit(n, neighbours)
		return table[at]&mask != 0
	}
	rule := Rule{Table: tableOf(lives), Neighbours: neighbours, IsMap: true}
	if states > 2 {
		rule = rule.InOtherMapOrder()
	}
	return rule, states, nil
}
