package guess

import (
	"bytes"
	"encoding/json"
	"image"
	"slices"
	"strconv"
	"strings"

	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// findJSON finds the array that holds the cells of a JSON document.
func findJSON(lines []input.Line) (Layout, bool) {
	first := slices.IndexFunc(lines, func(line input.Line) bool { return bytes.IndexAny(line.Trimmed().Text, "{[") == 0 })
	if first < 0 {
		return Layout{}, false
	}
	var s jsonWalker
	for _, line := range lines[first:] {
		if line.Fence {
			break
		}
		s.text = append(append(s.text, line.Text...), '\n')
	}
	// Python writes these, which JSON lacks. Others as long keep every offset.
	s.text = []byte(strings.NewReplacer("NaN", "999", "Infinity", "99999999").Replace(string(s.text)))
	s.visit(0, "", 0)
	s.arrays = slices.DeleteFunc(s.arrays, func(a array) bool { return a.kind == JSONCells && (s.width < 1 || a.items < s.width) })
	if len(s.arrays) == 0 {
		return Layout{}, false
	}
	chosen := max(0, slices.IndexFunc(s.arrays, func(a array) bool { return hasAny(a.key, gridWords, pointWords, "cell pattern state") }))
	a := s.arrays[chosen]
	before := s.text[:a.offset]
	found := Layout{
		Kind: a.kind, Index: first + bytes.Count(before, []byte("\n")), Offset: len(before) - bytes.LastIndexByte(before, '\n') - 1,
		Rule: s.rule, RuleLine: lines[first].Number + bytes.Count(s.text[:s.ruleAt], []byte("\n")),
		Width: s.width, Certain: true, Whole: json.Valid(s.text),
	}
	if a.doubt != "" {
		found.warnf("line %d: %s", lines[found.Index].Number, a.doubt)
	}
	if others := slices.Delete(s.arrays, chosen, chosen+1); len(others) > 0 {
		found.warnf("the cells were read from %q; %q looks like another pattern, which was not read", a.key, others[0].key)
	}
	return found, true
}

// Words in a key that tell how its array is laid out.
const (
	gridWords  = "grid board matrix world field"
	pointWords = "live living coord point pos"
)

// hasAny reports whether key contains a word of the lists, in which spaces part the words.
func hasAny(key string, lists ...string) bool {
	words := strings.Fields(strings.Join(lists, " "))
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(key, word) })
}

// A jsonWalker walks the start of a document, which may end anywhere.
type jsonWalker struct {
	text   []byte
	arrays []array
	rule   string
	ruleAt int
	width  int
}

// An array is one that could be cells.
type array struct {
	kind          Kind
	key           string // in lower case
	offset, items int
	doubt         string // a warning, if the array could be read in another way
}

// visit looks at the value that follows offset.
func (s *jsonWalker) visit(offset int, key string, depth int) {
	const deepest = 4
	text := bytes.TrimLeft(s.text[offset:], " \t\n:,")
	offset = len(s.text) - len(text)
	if len(text) == 0 || depth > deepest {
		return
	}
	d := json.NewDecoder(bytes.NewReader(text))
	switch {
	case text[0] == '{':
		_, err := d.Token()
		for err == nil && d.More() {
			token, _ := d.Token()
			name, _ := token.(string)
			s.visit(offset+int(d.InputOffset()), strings.ToLower(syntax.Quote([]byte(name))), depth+1)
			err = d.Decode(new(json.RawMessage))
		}
	case text[0] == '[':
		s.visitArray(d, array{key: key, offset: offset}, depth)
	case key == "rule" || key == "rules" || key == "rulestring":
		s.ruleAt = offset
		_ = d.Decode(&s.rule) // any other type is not a rule that can be read
	case key == "width" || key == "cols" || key == "columns" || s.width == 0 && (key == "side" || key == "size"):
		_ = d.Decode(&s.width)
	}
}

func (s *jsonWalker) visitArray(d *json.Decoder, a array, depth int) {
	var items []json.RawMessage
	var starts []int
	for _, err := d.Token(); err == nil && d.More(); {
		var item json.RawMessage
		start := a.offset + int(d.InputOffset())
		if err = d.Decode(&item); err == nil {
			items, starts = append(items, item), append(starts, start)
		}
	}
	a.items = len(items)
	if len(items) == 0 {
		if token, _ := d.Token(); token == json.Delim(']') && hasAny(a.key, "live living cell") {
			a.kind = JSONPoints
		}
	} else {
		a.classify(items)
	}
	// A bad first pair or row is for the reader to name.
	isNested := len(items) > 1 && syntax.IsBracket(items[0][0])
	if isNested && (a.kind == NotGuessed || a.kind == JSONRows) && hasAny(a.key, gridWords, pointWords, "cell") {
		a.classify(items[1:])
	}
	if a.kind != NotGuessed {
		s.arrays = append(s.arrays, a)
		return
	}
	for i := range min(2, len(items)) {
		if items[i][0] == '{' { // perhaps a list of patterns
			s.visit(starts[i], a.key, depth+1)
		}
	}
}

// classify sets the array's kind by its items. It leaves NotGuessed, the zero Kind, if they are no cells.
func (a *array) classify(items []json.RawMessage) {
	first := items[0]
	leaf, _ := syntax.ParseNumber(syntax.Brackets.First(bytes.ReplaceAll(bytes.TrimLeft(first, "[ \t\n"), []byte("\n"), []byte(" "))))
	_, _, isPoint := syntax.JSONPoint(first)
	_, isCell := syntax.JSONCell(first)
	row, isRow := syntax.JSONRow(first)
	_, lastIsRow := syntax.JSONRow(items[len(items)-1])
	switch numeric := first[0] == '[' && isNumeric(first); {
	case isPoint && (first[0] == '{' || a.arePoints(items)):
		a.kind = JSONPoints
		if !isCell && first[0] == '{' && (bytes.Contains(first, []byte("true")) || bytes.Contains(first, []byte("false"))) {
			a.doubt = `every cell in the list was read as alive: only a key such as "alive" says otherwise`
		}
	case numeric:
		if a.key != "" && (leaf == 0 || leaf == 1) && (isRow && lastIsRow || hasAny(a.key, gridWords, "cell gen")) {
			a.kind = Lists // without a key, that is found as any nested list is
		}
	case isRow && len(row) > 1:
		a.kind = JSONRows
	case isCell && a.key != "":
		a.kind = JSONCells
	}
}

func isNumeric(list []byte) bool {
	t := syntax.Brackets.Tally(bytes.ReplaceAll(list, []byte("\n"), []byte(" ")))
	return t.Numbers > t.Others
}

// arePoints tells a list of pairs from a grid that is two cells wide.
func (a *array) arePoints(items []json.RawMessage) bool {
	seen := map[image.Point]bool{}
	beyondBits := false
	for _, item := range items {
		p, _, _ := syntax.JSONPoint(item)
		seen[p] = true
		beyondBits = beyondBits || !p.In(image.Rect(0, 0, 2, 2))
	}
	switch {
	case a.key == "" && beyondBits:
		a.doubt = "each pair was read as the x and y of a live cell"
	case beyondBits, hasAny(a.key, pointWords):
	case a.key == "" || len(seen) < len(items) || len(items) < 3:
		return false
	case !hasAny(a.key, "cell"):
		a.doubt = strconv.Quote(a.key) + " was read as a grid that is two cells wide, not as coordinates"
		return false
	default:
		a.doubt = strconv.Quote(a.key) + " was read as coordinates, not as a grid that is two cells wide"
	}
	return true
}
