package forecast

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns/library"
)

// published has the population of each common object whose phases all have the same.
var published = map[string]int64{"blinker": 3, "block": 4, "tub": 4, "boat": 5, "glider": 5, "beehive": 6, "ship": 6, "loaf": 7, "eater 1": 7, "pond": 8}

var (
	limited  = regexp.MustCompile(`(?:by generation|still changing at) (\d+)`)
	products = regexp.MustCompile(`^(.*) at (\d+)(?:;|$)`)
	losses   = regexp.MustCompile(`; ([^;]*) lost`)
	counted  = regexp.MustCompile(`^(?:(\d+) )?(.*)$`)
)

// number reads the digits that a group has matched, and is 0 for none.
func number(digits string) int64 {
	n, _ := strconv.ParseInt(digits, 10, 64)
	return n
}

// cellsOf adds up a list such as "2 block + glider", if all its objects are published.
func cellsOf(list string) (cells int64, known bool) {
	if strings.HasPrefix(list, "nothing") {
		return 0, true
	}
	for item := range strings.SplitSeq(list, " + ") {
		match := counted.FindStringSubmatch(item)
		if published[match[2]] == 0 {
			return 0, false
		}
		cells += max(number(match[1]), 1) * published[match[2]]
	}
	return cells, true
}

func holds(all, part *engine.Cells) bool { return all.Intersect(part).Equal(part) }

// verify holds a forecast's words against the reference: up to the generation
// that they name, or else up to far, which is to lie well past the horizon.
func verify(text string, board engine.State, flips *engine.Cells, far int64) error {
	text = strings.ReplaceAll(text, ",", "")
	if match := limited.FindStringSubmatch(text); match != nil {
		far = number(match[1])
	}
	with, without, alone := board, board, board
	with.Cells, alone.Cells = board.Cells.Clone(), flips
	with.Cells.Toggle(flips)
	apart := board.Cells.Intersect(flips).Empty()
	emptyAt := int64(-1)
	for ; ; with, without = lifetest.Next(with), lifetest.Next(without) {
		if apart {
			sum := without.Cells.Clone()
			sum.Toggle(alone.Cells)
			apart = sum.Equal(with.Cells) && holds(sum, alone.Cells)
			alone = lifetest.Next(alone)
		}
		if with.Cells.Empty() && emptyAt < 0 {
			emptyAt = with.Generation
		}
		if with.Generation >= far {
			break
		}
	}

	lost := losses.FindStringSubmatch(text)
	moved := strings.Contains(text, " moved")
	switch {
	case strings.HasPrefix(text, "nothing is left"):
		return expect(text == fmt.Sprint("nothing is left at ", emptyAt), fmt.Sprint("the first empty generation is ", emptyAt))
	case apart || strings.Contains(text, "touches nothing"):
		return expect(apart && strings.Contains(text, "touches nothing"), fmt.Sprint("staying apart is ", apart))
	case (lost == nil || lost[1] == "nothing") && !moved && !holds(with.Cells, without.Cells):
		return errors.New("something is lost")
	case strings.HasPrefix(text, "nothing new") && !moved && !holds(without.Cells, with.Cells):
		return errors.New("something is new")
	case strings.HasPrefix(text, "still changing"):
		return expect(!lifetest.Next(with).Cells.Equal(with.Cells), "it is still")
	}
	left := products.FindStringSubmatch(text)
	if left == nil {
		return nil
	}
	gain, known := cellsOf(left[1])
	if lost != nil {
		loss, alsoKnown := cellsOf(lost[1])
		gain -= loss
		known = known && alsoKnown
	}
	actual := with.Cells.Population() - without.Cells.Population()
	return expect(!known || gain == actual, fmt.Sprintf("the edit gains %d cells, not %d", actual, gain))
}

func expect(ok bool, otherwise string) error {
	if ok {
		return nil
	}
	return errors.New(otherwise)
}

// The horizon is short, so that many meetings lie beyond it.
func TestEveryClaimHoldsInTheReference(t *testing.T) {
	const horizon, far = 96, 320
	random := rand.New(rand.NewPCG(22, 1))
	shapes := []string{glider, glider, "2o$2o!", "2o$2o!", "3o!", "bo$obo$bo!", "2o$obo$bo!", "b2o$o2bo$b2o!", eater, "o!", "o$bo$2bo$3bo$4bo!"}
	shape := func() *engine.Cells { return lifetest.Cells(shapes[random.IntN(len(shapes))]) }
	seen := map[string]int{}
	for i := range 300 {
		board := engine.State{Cells: new(engine.Cells), Generation: int64(random.IntN(3))}
		reach := 12 + 48*random.IntN(2)
		if i%4 == 0 {
			grids := lifetest.Topologies(random, image.Pt(32, 32))
			board.Topology = grids[random.IntN(len(grids))]
			reach = 12
		}
		for range 1 + random.IntN(3) {
			along := random.IntN(reach) // a glider's lane
			board.Cells.Add(shape().Transform(engine.Transform(random.IntN(8))).Translate(image.Pt(along+random.IntN(17)-8, along)))
		}
		board.Cells = board.Cells.Crop(board.Topology.Rect())
		flips := at(glider, -4, -4)
		if i%3 == 0 {
			flips = shape().Translate(image.Pt(random.IntN(8), random.IntN(8)))
		}
		if board.Cells.Empty() {
			continue
		}
		text, err := forecastWithin(t.Context(), board, flips, horizon, engine.Options{})
		if err == nil {
			err = verify(text, board, flips, far)
		}
		if err != nil {
			t.Errorf("case %d: %q: %v", i, text, err)
		}
		for _, claim := range []string{"nothing$", "nothing by", "nothing is left", "nothing new", "still changing", "lost$", "lost by", "moved"} {
			seen[claim] += len(regexp.MustCompile(claim).FindAllString(text, 1))
		}
	}
	for claim, times := range seen {
		if times == 0 {
			t.Errorf("no forecast matched %q", claim)
		}
	}
}

func TestAGliderIntoTheSnark(t *testing.T) {
	snark, _ := library.Lookup("snark")
	board := snark.Pattern().State
	for place, want := range map[image.Point]string{
		{-1, 23}: `^glider at \d+$`, // the Snark's own lane
		{-4, 23}: `^nothing new is left at \d+; block lost$`,
		{-2, 23}: `^beehive at \d+; block lost$`,
		{0, 23}:  `^nothing new is left at \d+; block moved$`,
	} {
		flips := at("b2o$obo$2bo!", place.X, place.Y)
		got, err := Of(t.Context(), board, flips, engine.Options{})
		if err == nil {
			err = verify(got, board, flips, 400)
		}
		if err != nil || !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("at %v: got %q, %v, want %s", place, got, err, want)
		}
	}
}
