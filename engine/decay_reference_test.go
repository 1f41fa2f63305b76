package engine_test

import (
	"encoding/base64"
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// A reference is a rule's text, and its step by looking at each cell's neighbours.
type reference struct {
	text string
	next func(engine.State) engine.State
}

// decayed returns the next state of a cell, given whether it would be in state 1 if it could.
func decayed(state uint8, lives bool, states int) uint8 {
	switch {
	case state <= 1 && lives:
		return 1
	case state == 0:
		return 0
	}
	return uint8((int(state) + 1) % states)
}

func randomStateCount(random *rand.Rand) int {
	return []int{3, 3, 4, 5, 9, 25, 129, 256}[random.IntN(8)]
}

// fromTheTop respells a hexagonal MAP as Golly has it for more than two states: its
// index is then NW, N, W, centre, E, S, SE, so the first two cells and the last two change places.
func fromTheTop(spelling string) string {
	outcomes, _ := base64.RawStdEncoding.DecodeString(spelling[len("MAP"):])
	moved := make([]byte, len(outcomes))
	for i := range 128 {
		j := i&3<<5 | i&0b11100 | i>>5
		moved[j/8] |= outcomes[i/8] << (i % 8) & 0x80 >> (j % 8)
	}
	return "MAP" + base64.RawStdEncoding.EncodeToString(moved)
}

// generationsRules returns a random rule of each form: Life-like, isotropic, hexagonal, von Neumann, and their MAPs.
func generationsRules(t testing.TB, random *rand.Rand) (rules []reference) {
	for _, spelling := range lifetest.RuleSpellings(random) {
		base := ruleNamed(t, spelling)
		if base.Lives(0) {
			continue
		}
		states := randomStateCount(random)
		text := fmt.Sprint(spelling, "/", states)
		if counts := strings.TrimRight(spelling, "HV"); !strings.HasPrefix(spelling, "MAP") {
			text = fmt.Sprint(counts, "/", states, spelling[len(counts):])
		}
		if len(spelling) == len("MAP")+22 && strings.HasPrefix(spelling, "MAP") {
			text = fmt.Sprint(fromTheTop(spelling), "/", states)
		}
		rules = append(rules, reference{text, func(s engine.State) engine.State {
			live := s
			live.Rule = base
			live.Cells = s.Cells.InState(1)
			live = lifetest.Next(live)
			next := live.Cells.Clone()
			for p := range s.Cells.Points() {
				next.SetState(p, decayed(s.Cells.State(p), live.Cells.State(p) == 1, states))
			}
			live.Rule = s.Rule
			live.Cells = next
			return live
		}})
	}
	return rules
}

// A rangeRule is a Larger than Life rule as Golly's help defines it.
type rangeRule struct {
	reach, states   int
	weights         map[image.Point]int // without the middle, unless the neighbourhood has its own weight for that
	values          []int               // of each state
	countsItself    bool
	flips           bool // the weights are upside down for every other cell
	birth, survival map[int]bool
}

// neighbourhoodLetters are all that can follow N.
const neighbourhoodLetters = "MNC2BD+X*#HA3LG@W"

// triangleRings returns the triangles that are so many steps from one that points down, by sides or corners.
// The triangle at (x, y) has corners at x-1 and x+1 on one line and at x on the other.
func triangleRings(rings int) map[image.Point]int {
	corners := func(p image.Point) [3]image.Point {
		base, tip := p.Y, p.Y+1
		if (p.X+p.Y)&1 != 0 {
			base, tip = tip, base
		}
		return [3]image.Point{{p.X - 1, base}, {p.X + 1, base}, {p.X, tip}}
	}
	cells := map[image.Point]int{{}: 1}
	for range rings {
		touched := map[image.Point]bool{}
		for p := range cells {
			for _, corner := range corners(p) {
				touched[corner] = true
			}
		}
		for corner := range touched {
			for i := range 6 {
				cells[corner.Add(image.Pt(i%3-1, i/3-1))] = 1
			}
		}
	}
	return cells
}

func inNeighbourhood(letter byte, x, y, r int) bool {
	abs := func(n int) int { return max(n, -n) }
	cross, saltire := x == 0 || y == 0, abs(x) == abs(y)
	switch letter {
	case 'N':
		return abs(x)+abs(y) <= r
	case 'C':
		return 4*(x*x+y*y) < (2*r+1)*(2*r+1)
	case '2':
		return x*x+y*y <= r*r
	case 'B':
		return abs(x+y)%2 == 1
	case 'D':
		return abs(x+y)%2 == 0
	case '+':
		return cross
	case 'X':
		return saltire
	case '*':
		return cross || saltire
	case '#':
		return abs(x) == 1 || abs(y) == 1
	case 'H':
		return abs(x-y) <= r
	case 'A':
		return cross || x == y
	case '3':
		return cross && x+y < 0 || x == y && x > 0
	}
	return letter == 'M'
}

// randomNeighbourhood sets the weights for a letter, and returns the text after N.
func (r *rangeRule) randomNeighbourhood(random *rand.Rand, letter byte, radius int) string {
	text := string(letter)
	r.reach = radius
	r.weights = map[image.Point]int{}
	r.values = make([]int, r.states)
	r.values[1] = 1
	if letter == 'L' {
		r.reach = 2 * radius
		r.flips = true
		r.weights = triangleRings(radius)
		delete(r.weights, image.Point{})
		return text
	}
	digits := 1 + random.IntN(2)
	bits := 1 // of a digit of N@, after a leading 1
	for i := range (2*radius + 1) * (2*radius + 1) {
		p := image.Pt(i%(2*radius+1)-radius, i/(2*radius+1)-radius)
		switch {
		case letter == 'G':
			r.weights[p] = (radius + 1 - max(p.X, -p.X)) * (radius + 1 - max(p.Y, -p.Y))
		case letter == 'W':
			sign := 1 << (4*digits - 1)
			weight := random.IntN(sign)
			r.weights[p] = weight
			if random.IntN(5) == 0 {
				r.weights[p] = -weight
				weight += sign
			}
			text += fmt.Sprintf("%0*X", digits, weight)
		case p == image.Point{}:
		case letter == '@':
			r.weights[p] = max(random.IntN(2), 1-i)
			bits = 2*bits + r.weights[p]
			if bits >= 16 {
				text += fmt.Sprintf("%X", bits-16)
				bits = 1
			}
		case inNeighbourhood(letter, p.X, p.Y, radius):
			r.weights[p] = 1
		}
	}
	if letter == 'W' && !r.countsItself && random.IntN(2) == 0 {
		text += ",0"
		for state := 1; state < r.states; state++ {
			r.values[state] = 1 + random.IntN(15)
			text += fmt.Sprintf("%X", r.values[state])
		}
	}
	if (letter == 'W' || letter == '@') && random.IntN(2) == 0 {
		r.flips = true
		text += "L"
	}
	return text
}

// randomRangeRule returns a rule in MCell's notation or in HROT, under which a soup is likely to live on.
// Where blinks is set it has B0 and two states.
func randomRangeRule(random *rand.Rand, letter byte, radius int, mcell, blinks bool) reference {
	r := &rangeRule{states: 2, countsItself: mcell && !blinks && random.IntN(2) == 0, birth: map[int]bool{}, survival: map[int]bool{}}
	if !blinks && random.IntN(2) == 0 {
		r.states = randomStateCount(random)
	}
	neighbourhood := r.randomNeighbourhood(random, letter, radius)
	most := 1
	for _, weight := range r.weights {
		most += max(weight, 0)
	}
	most = max(most-1, 1)
	if letter == 'W' {
		r.countsItself = false // the weights say
	}
	counts := func(set map[int]bool, fromZero, toMost bool) string {
		var parts []string
		for i := range 1 + random.IntN(4) {
			low := 1 + random.IntN(max(1, most/4))
			high := min(low+random.IntN(1+most/4), most)
			if fromZero && i == 0 {
				low = 0
			}
			if toMost && i == 0 {
				low, high = most-low+1, most
			}
			for n := low; n <= high; n++ {
				set[n] = true
			}
			if mcell {
				return fmt.Sprint(low, "..", high)
			}
			parts = append(parts, fmt.Sprint(low, "-", high))
		}
		return strings.Join(parts, ",")
	}
	middle := ""
	if mcell {
		middle = map[bool]string{false: "M0,", true: "M1,"}[r.countsItself]
	}
	survival, birth := counts(r.survival, false, blinks && random.IntN(2) == 0), counts(r.birth, blinks, false)
	return reference{fmt.Sprintf("R%d,C%d,%sS%s,B%s,N%s", radius, r.states, middle, survival, birth, neighbourhood), r.next}
}

// next steps the real cells, which under B0 are the opposite of the board's while the background is alive.
func (r *rangeRule) next(s engine.State) engine.State {
	type neighbour struct{ x, y, weight int }
	var neighbours []neighbour
	all := 0
	for p, weight := range r.weights {
		neighbours = append(neighbours, neighbour{p.X, p.Y, weight})
		all += weight
	}
	background := func(generation int64) uint8 {
		if r.birth[0] && (r.survival[all] || generation&1 == 1) {
			return 1
		}
		return 0
	}
	grid := s.Topology.Rect()
	// Besides the cells themselves, look wherever a joined edge could show them.
	area := s.Cells.Bounds().Inset(-r.reach)
	joined := s.Topology.Edges >= engine.EdgesWrap
	var origin image.Point
	if s.Topology.Size.X > 0 {
		origin.X = grid.Min.X
		if joined {
			area.Min.X, area.Max.X = grid.Min.X, grid.Max.X
		}
	}
	if s.Topology.Size.Y > 0 {
		origin.Y = grid.Min.Y
		if joined {
			area.Min.Y, area.Max.Y = grid.Min.Y, grid.Max.Y
		}
	}
	seen := image.NewGray(area.Inset(-r.reach))
	for i := range seen.Pix {
		seen.Pix[i] = background(s.Generation)
		if cell, ok := s.Topology.Across(seen.Rect.Min.Add(image.Pt(i%seen.Stride, i/seen.Stride))); ok {
			seen.Pix[i] ^= s.Cells.State(cell)
		}
	}
	s.Generation++
	s.Cells = new(engine.Cells)
	for i := range area.Dx() * area.Dy() {
		p := area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx()))
		at, down := seen.PixOffset(p.X, p.Y), seen.Stride
		if r.flips && (p.X-origin.X+p.Y-origin.Y)&1 != 0 {
			down = -down
		}
		state, total := seen.Pix[at], 0
		for _, n := range neighbours {
			total += n.weight * r.values[seen.Pix[at+n.y*down+n.x]]
		}
		if r.countsItself && state == 1 {
			total++
		}
		state = decayed(state, state == 0 && r.birth[total] || state == 1 && r.survival[total], r.states) ^ background(s.Generation)
		switch {
		case state == 0:
		case p.In(grid):
			s.Cells.SetState(p, state)
		case s.EdgeContact == 0:
			s.EdgeContact = s.Generation
		}
	}
	return s
}
