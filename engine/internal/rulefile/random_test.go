package rulefile_test

import (
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

var compass = map[string]image.Point{
	"C": {}, "N": {0, -1}, "NE": {1, -1}, "E": {1, 0}, "SE": {1, 1}, "S": {0, 1}, "SW": {-1, 1}, "W": {-1, 0}, "NW": {-1, -1},
}

// A reference is a rule file, with the next state of a cell as its definition gives it.
type reference struct {
	text   string
	states int
	places []string
	next   func(inputs []int) int
}

func (r reference) step(cells *engine.Cells) *engine.Cells {
	later := new(engine.Cells)
	box := cells.Bounds().Inset(-1)
	inputs := make([]int, len(r.places))
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			for i, place := range r.places {
				inputs[i] = int(cells.State(image.Pt(x, y).Add(compass[place])))
			}
			later.SetState(image.Pt(x, y), uint8(r.next(inputs)))
		}
	}
	return later
}

// tableKinds gives each symmetry as the moves that generate it: where each neighbour comes from.
var tableKinds = []struct {
	neighbourhood, places string
	symmetries            map[string]string
}{
	{"Moore", "C N NE E SE S SW W NW", map[string]string{
		"none": "", "rotate4": "23456701", "rotate8": "12345670", "reflect_horizontal": "07654321",
		"rotate4reflect": "23456701 07654321", "rotate8reflect": "12345670 07654321", "permute": "12345670 10234567",
	}},
	{"vonNeumann", "C N E S W", map[string]string{
		"none": "", "rotate4": "1230", "reflect_horizontal": "0321", "rotate4reflect": "1230 0321", "permute": "1230 1023",
	}},
	{"hexagonal", "C N E SE S W NW", map[string]string{
		"none": "", "rotate2": "345012", "rotate3": "234501", "rotate6": "123450", "rotate6reflect": "123450 543210", "permute": "123450 102345",
	}},
	{"oneDimensional", "C W E", map[string]string{"none": "", "reflect": "10", "permute": "10"}},
}

// orbit returns every line that the moves make of one, which has a character for each input.
func orbit(line, moves string) []string {
	lines := []string{line}
	seen := map[string]bool{line: true}
	for i := 0; i < len(lines); i++ {
		for move := range strings.FieldsSeq(moves) {
			moved := lines[i][:1] + strings.Map(func(from rune) rune { return rune(lines[i][1+from-'0']) }, move)
			if !seen[moved] {
				seen[moved] = true
				lines = append(lines, moved)
			}
		}
	}
	return lines
}

func randomTable(random *rand.Rand, neighbourhood, places, symmetry, moves string) reference {
	r := reference{states: 2 + random.IntN(4), places: strings.Fields(places)}
	r.text = fmt.Sprintf("@RULE Random\n@TABLE\nn_states:%d\nneighborhood:%s\nsymmetries:%s\n", r.states, neighbourhood, symmetry)
	values := map[rune][]int{} // of each variable and each state, in order
	for state := range r.states {
		values[rune('0'+state)] = []int{state}
	}
	names := "cbadefghi"
	if symmetry == "permute" && len(r.places) == 9 {
		names = "ba" // more would give a line too many orders
	}
	for _, name := range names {
		values[name] = random.Perm(r.states)[random.IntN(r.states-1)/2:]
		r.text += fmt.Sprintf("var %c={%s}\n", name, strings.Trim(strings.ReplaceAll(fmt.Sprint(values[name]), " ", ","), "[]"))
	}

	// A transition is a line with its repeated variables replaced by states.
	type transition struct {
		orders []string
		output int
	}
	var transitions []transition
	var spellOut func(line string)
	spellOut = func(line string) {
		for name := 'i'; name >= 'a'; name-- { // so that the first by name changes fastest
			if strings.Count(line, string(name)) > 1 {
				for _, state := range values[name] {
					spellOut(strings.ReplaceAll(line, string(name), fmt.Sprint(state)))
				}
				return
			}
		}
		transitions = append(transitions, transition{orbit(line[:len(line)-1], moves), int(line[len(line)-1] - '0')})
	}
	for n := range 4 + random.IntN(12) {
		line := make([]byte, len(r.places)+1)
		for i := range line {
			line[i] = names[random.IntN(len(names))]
			if random.IntN(4) == 0 {
				line[i] = byte('0' + random.IntN(r.states))
			}
		}
		line[len(r.places)] = [...]byte{line[random.IntN(len(r.places))], byte('0' + random.IntN(r.states))}[random.IntN(2)]
		if n == 0 { // empty space stays empty
			line = slices.Repeat([]byte("0"), len(line))
		}
		r.text += strings.Join(strings.Split(string(line), ""), ",") + "\n"
		spellOut(string(line))
	}

	var allowed [128]uint // a bit for each state of each character
	for name, states := range values {
		for _, state := range states {
			allowed[name] |= 1 << state
		}
	}
	r.next = func(inputs []int) int {
		for _, tr := range transitions {
			for _, order := range tr.orders {
				i := 0
				for i < len(inputs) && allowed[order[i]]>>inputs[i]&1 != 0 {
					i++
				}
				if i == len(inputs) {
					return tr.output
				}
			}
		}
		return inputs[0]
	}
	return r
}

func randomTree(random *rand.Rand, places string, states int) reference {
	const nodesPerDepth = 4
	r := reference{states: states, places: strings.Fields(places)}
	var nodes [][]int
	for depth := range r.places {
		for range nodesPerDepth {
			children := make([]int, states)
			for state := range children {
				children[state] = random.IntN(states)
				if depth > 0 {
					children[state] = (depth-1)*nodesPerDepth + random.IntN(nodesPerDepth)
				}
			}
			if len(nodes)%nodesPerDepth == nodesPerDepth-1 { // the last of each depth is on the way of empty space
				children[0] = max(depth*nodesPerDepth-1, 0)
			}
			nodes = append(nodes, children)
			r.text += fmt.Sprintln(depth+1, strings.Trim(fmt.Sprint(children), "[]"))
		}
	}
	r.text = fmt.Sprintf("@RULE Random\n@TREE\nnum_states=%d\nnum_neighbors=%d\nnum_nodes=%d\n", states, len(r.places)-1, len(nodes)) + r.text
	r.next = func(inputs []int) int {
		node := len(nodes) - 1
		for _, state := range inputs {
			node = nodes[node][state]
		}
		return node
	}
	return r
}

// eachRandomRule checks a table of each neighbourhood and symmetry, and some trees.
func eachRandomRule(t *testing.T, seed uint64, check func(r reference, soup *engine.Cells)) {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 25))
	var rules []reference
	for _, kind := range tableKinds {
		for _, symmetry := range slices.Sorted(maps.Keys(kind.symmetries)) {
			rules = append(rules, randomTable(random, kind.neighbourhood, kind.places, symmetry, kind.symmetries[symmetry]))
		}
	}
	for _, states := range []int{2, 17, 256} {
		rules = append(rules, randomTree(random, "N W E S C", states), randomTree(random, "NW NE SW SE N W E S C", states))
	}
	for _, r := range rules {
		check(r, lifetest.StateSoup(random, image.Rect(-9, -6, 10, 6), r.states))
	}
}

func atOrigin(cells *engine.Cells) *engine.Cells { return cells.Translate(cells.Bounds().Min.Mul(-1)) }

func TestRandomRulesEqualTheirDefinitions(t *testing.T) {
	for seed := range uint64(3) {
		eachRandomRule(t, seed, func(r reference, soup *engine.Cells) {
			if !stepped(t, mustParse(t, r.text), soup, 2).Equal(r.step(r.step(soup))) {
				t.Fatalf("seed %d differs under\n%s", seed, r.text)
			}
		})
	}
}

func checkAgainstGolly(t *testing.T, ours, gollys engine.Rule, soup *engine.Cells, generations int) {
	t.Helper()
	want := lifetest.GollyRun(t, engine.State{Rule: gollys, Cells: soup}, generations)
	if !atOrigin(stepped(t, ours, soup, generations)).Equal(want) {
		t.Errorf("it differs from Golly under\n%.2000s", ours.Source())
	}
}

func TestRandomRulesEqualGolly(t *testing.T) {
	eachRandomRule(t, 10, func(r reference, soup *engine.Cells) {
		rule := mustParse(t, r.text)
		checkAgainstGolly(t, rule, rule, soup, 12)
	})
}

func TestGollysOwnRulesEqualGolly(t *testing.T) {
	lifetest.Tool(t, "bgolly")
	files, err := filepath.Glob("/usr/share/golly/Rules/*.rule")
	if err != nil || len(files) == 0 && os.Getenv("LIFELINE_TEST_ALL") != "" {
		t.Fatal("Golly's rules are not where Debian puts them", err)
	}
	if len(files) == 0 {
		t.Skip("Golly's rules are not where Debian puts them")
	}
	random := rand.New(rand.NewPCG(1, 25))
	for _, file := range files {
		if strings.HasSuffix(file, "-shared.rule") {
			continue
		}
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		rule := mustParse(t, string(text))
		soup := lifetest.StateSoup(random, image.Rect(0, 0, 40, 40), rule.States())
		checkAgainstGolly(t, rule, rule, soup, 6)
		if name := rule.String(); name == "WireWorld" || name == "Langtons-Ant" {
			builtIn, err := engine.ParseRule(name)
			if err != nil {
				t.Fatal(err)
			}
			checkAgainstGolly(t, builtIn, rule, soup, 30)
		}
	}
}

func TestTheAntBuildsItsHighway(t *testing.T) {
	rule, err := engine.ParseRule("Langtons-Ant")
	if err != nil {
		t.Fatal(err)
	}
	// As is well known, the highway fills 12 more cells in each period of 104 steps.
	early := stepped(t, rule, lifetest.Cells("B!"), 11000)
	if gain := stepped(t, rule, early, 104).Population() - early.Population(); gain != 12 {
		t.Errorf("a period fills %d cells", gain)
	}
}
