package syntax

import (
	"bytes"
	"encoding/json"
	"image"
	"maps"
	"slices"
	"strings"
)

// NamesX reports whether a key or a heading, in lower case, stands for a cell's column.
func NamesX(name string) bool { return isOneOf(name, "x col column j") }

// NamesY reports whether a key or a heading, in lower case, stands for a cell's row.
func NamesY(name string) bool { return isOneOf(name, "y row i") }

// NamesValue reports whether a key or a heading, in lower case, stands for a cell's state.
func NamesValue(name string) bool {
	return isOneOf(name, "value val state status alive isalive is_alive live active")
}

func isOneOf(name, names string) bool { return slices.Contains(strings.Fields(names), name) }

// JSONPoint reads [3, -1] or {"x": 3, "y": -1}. The object may say that its cell is dead.
func JSONPoint(item json.RawMessage) (p image.Point, alive, ok bool) {
	var pair []json.RawMessage
	alive, ok = true, true
	if item[0] == '{' {
		object := objectOf(item)
		pair = []json.RawMessage{object.field(NamesX), object.field(NamesY)}
		if value := object.field(NamesValue); value != nil {
			alive, ok = JSONCell(value)
		}
	} else if json.Unmarshal(item, &pair) != nil || len(pair) != 2 {
		return p, false, false
	}
	var errX, errY error
	p.X, errX = ParseCoordinate(bytes.TrimSuffix(bytes.Trim(pair[0], `"`), []byte(".0")))
	p.Y, errY = ParseCoordinate(bytes.TrimSuffix(bytes.Trim(pair[1], `"`), []byte(".0")))
	return p, alive, ok && errX == nil && errY == nil
}

// JSONCell reads 1, true, "O", "alive" or {"alive": true}, and their opposites.
func JSONCell(item json.RawMessage) (alive, ok bool) {
	if item[0] == '{' {
		item = objectOf(item).field(NamesValue)
	}
	var word string
	if json.Unmarshal(item, &word) != nil {
		word = string(item)
	}
	if value, isNumber := ParseNumber([]byte(word)); isNumber {
		return value == 1, value == 0 || value == 1
	}
	switch marks := []rune(word); {
	case len(marks) == 1:
		return markedCell(marks[0])
	case strings.EqualFold(word, "alive"), strings.EqualFold(word, "live"):
		return true, true
	}
	return false, strings.EqualFold(word, "dead") || word == "" && len(item) > 0
}

func markedCell(mark rune) (alive, ok bool) {
	dead := mark == ' ' || strings.ContainsRune(DeadMarks, mark)
	return !dead, dead || strings.ContainsRune(LiveMarks, mark)
}

// JSONRow reads ".O." or an array of cells.
func JSONRow(item json.RawMessage) (row []bool, ok bool) {
	var marks string
	var cells []json.RawMessage
	if json.Unmarshal(item, &marks) != nil && json.Unmarshal(item, &cells) != nil {
		return nil, false
	}
	var dead rune
	for _, mark := range marks {
		alive, ok := markedCell(mark)
		if !ok || !alive && dead != 0 && mark != dead { // in ".0." one of the two is alive
			return nil, false
		}
		if !alive {
			dead = mark
		}
		row = append(row, alive)
	}
	for _, cell := range cells {
		alive, ok := JSONCell(cell)
		if !ok {
			return nil, false
		}
		row = append(row, alive)
	}
	return row, true
}

type object map[string]json.RawMessage

// objectOf returns no fields for what is not an object.
func objectOf(item json.RawMessage) (o object) {
	_ = json.Unmarshal(item, &o)
	return o
}

func (o object) field(names func(string) bool) json.RawMessage {
	for _, key := range slices.Sorted(maps.Keys(o)) {
		if names(strings.ToLower(key)) {
			return o[key]
		}
	}
	return nil
}
