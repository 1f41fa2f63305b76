package larger

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The letters of the neighbourhoods that need more than a formula for their cells.
const (
	moore      = 'M'
	triangular = 'L'
	gaussian   = 'G'
	custom     = '@'
	weighted   = 'W'
)

// Golly's limits.
const (
	maxReach          = 500
	maxGaussianRadius = 50
)

// A shape is a neighbourhood: what each cell in range adds to the total of the middle one.
type shape struct {
	text   string // what follows N
	letter byte
	radius int // R
	// triangular says that the shape is upside down for a cell whose coordinates have an odd sum.
	triangular bool
	weights    []int // of a custom or a weighted shape, row by row
	values     []int // of each state, if state 1 is not the only one that counts
}

// parseShape reads what follows N.
func parseShape(text string, radius, states int) (shape, error) {
	const letters = "MNC2BD+X*#HA3LG@W"
	if text == "" || !strings.Contains(letters, text[:1]) {
		return shape{}, fmt.Errorf("its N must be followed by one of %s", letters)
	}
	s := shape{text: text, letter: text[0], radius: radius, triangular: text[0] == triangular}
	limit := maxReach
	switch s.letter {
	case triangular:
		limit = maxReach / 2
	case gaussian:
		limit = maxGaussianRadius
	}
	if radius < 1 || radius > limit {
		return shape{}, fmt.Errorf("its R must be from 1 to %d in this neighbourhood", limit)
	}
	digits := text[1:]
	if s.letter != custom && s.letter != weighted {
		if digits != "" {
			return shape{}, fmt.Errorf("nothing can follow N%c", s.letter)
		}
		return s, nil
	}
	// A last H only asks Golly to draw hexagons.
	digits, s.triangular = strings.CutSuffix(digits, "L")
	if !s.triangular {
		digits = strings.TrimSuffix(digits, "H")
	}
	var err error
	if s.letter == custom {
		err = s.readCells(digits)
	} else {
		err = s.readWeights(digits, states)
	}
	return s, err
}

// readCells reads a bit for each cell but the middle.
func (s *shape) readCells(digits string) error {
	want := s.radius * (s.radius + 1)
	fours := hexNumbers(digits, want, 1)
	if fours == nil {
		return fmt.Errorf("its N@ must be followed by %d hexadecimal digits at this range", want)
	}
	for _, four := range fours {
		s.weights = append(s.weights, four>>3, four>>2&1, four>>1&1, four&1)
	}
	s.weights = slices.Insert(s.weights, len(s.weights)/2, 1)
	return nil
}

// readWeights reads a weight for each cell, in sign and magnitude, and then perhaps one for each state.
func (s *shape) readWeights(digits string, states int) error {
	digits, values, hasValues := strings.Cut(digits, ",")
	cells := (2*s.radius + 1) * (2*s.radius + 1)
	width := min(max(len(digits)/cells, 1), 2)
	s.weights = hexNumbers(digits, cells, width)
	if s.weights == nil {
		return fmt.Errorf("its NW must be followed by %d or %d hexadecimal digits at this range", cells, 2*cells)
	}
	sign := 1 << (4*width - 1)
	for i, weight := range s.weights {
		if weight >= sign {
			s.weights[i] = sign - weight
		}
	}
	s.values = hexNumbers(values, states, 1)
	if hasValues && s.values == nil {
		return fmt.Errorf("the weights of the states must be %d hexadecimal digits", states)
	}
	return nil
}

// hexNumbers reads so many numbers of width digits each. It returns nil for any other text.
func hexNumbers(digits string, count, width int) []int {
	if len(digits) != count*width {
		return nil
	}
	numbers := make([]int, count)
	for i := range numbers {
		n, err := strconv.ParseUint(digits[i*width:][:width], 16, 8)
		if err != nil {
			return nil
		}
		numbers[i] = int(n)
	}
	return numbers
}

// reach returns the farthest that a neighbour lies on either axis.
func (s *shape) reach() int {
	if s.letter == triangular {
		return 2 * s.radius
	}
	return s.radius
}

// weight returns the weight of the cell at an offset within reach, with y downwards.
// The middle is always counted, as the sums are then simplest.
func (s *shape) weight(x, y int) int {
	r := s.radius
	across, down := max(x, -x), max(y, -y)
	var in bool
	switch s.letter {
	case custom, weighted:
		return s.weights[(y+r)*(2*r+1)+x+r]
	case gaussian:
		return (r + 1 - across) * (r + 1 - down)
	case moore:
		in = true
	case 'N':
		in = across+down <= r
	case 'C':
		in = x*x+y*y <= r*r+r
	case '2':
		in = x*x+y*y <= r*r
	case 'B':
		in = (x+y)&1 != 0
	case 'D':
		in = (x+y)&1 == 0
	case '+':
		in = x == 0 || y == 0
	case 'X':
		in = across == down
	case '*':
		in = x == 0 || y == 0 || across == down
	case '#':
		in = across == 1 || down == 1
	case 'H':
		in = max(x-y, y-x) <= r
	case 'A':
		in = x == 0 || y == 0 || x == y
	case '3':
		in = x == 0 && y < 0 || y == 0 && x < 0 || x == y && x > 0
	case triangular:
		in = down <= r && across <= 2*r-max(y, -1-y)
	}
	if in || x == 0 && y == 0 {
		return 1
	}
	return 0
}

// middleBonus returns what a live middle cell adds to its total here, beyond what it does in a rule with M0.
// Under M0 a Gaussian middle keeps its weight, and M1 adds one more.
func (s *shape) middleBonus() int {
	if s.letter == gaussian {
		return 0
	}
	return 1
}

// value returns what the weight of a cell in a state is multiplied by.
func (s *shape) value(state uint8) int {
	switch {
	case s.values != nil:
		return s.values[state]
	case state == 1:
		return 1
	}
	return 0
}

// extremes returns the least and the greatest total.
func (s *shape) extremes() (least, greatest int) {
	reach := s.reach()
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			weight := s.weight(x, y)
			least += min(weight, 0)
			greatest += max(weight, 0)
		}
	}
	if s.values != nil {
		return least * slices.Max(s.values), greatest * slices.Max(s.values)
	}
	return least, greatest
}

// most returns the greatest count that a rule with M0 can name.
func (s *shape) most() int {
	_, greatest := s.extremes()
	if s.letter == weighted {
		return greatest
	}
	return greatest - s.middleBonus()
}

// emptyTotal returns the total of a cell in empty space.
func (s *shape) emptyTotal() (total int) {
	for _, weight := range s.weights {
		total += weight * s.value(0)
	}
	return total
}
