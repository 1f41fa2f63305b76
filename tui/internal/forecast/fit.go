package forecast

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"slices"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

// The pieces that can be fitted, and how far a board is run for that.
const (
	largestPiece       = 500 // cells
	widestPiece        = 200
	longestPiecePeriod = 64
	longestFit         = 4000 // generations
)

// A Goal is what a piece is to do: eat a ship, unless a field is set.
type Goal struct {
	Reflect bool
	Leave   string // the name of an object
}

// A Fit is a place, turn and timing at which a piece meets its goal.
type Fit struct {
	Turn       engine.Transform
	Steps      int           // the generations that the piece is stepped
	Cells      *engine.Cells // the piece, where it is to land
	Generation int64         // in which it is to land
	Text       string        // what was seen, such as "closes the loop: the board repeats every 216 generations"
}

// A Question asks where a piece could go.
type Question struct {
	Board   engine.State
	Piece   *engine.Cells
	Near    image.Point // where its middle is
	Goal    Goal
	MayWait bool // a loop may be closed in a later generation, once its ship is inside
}

// A Fitter answers a question, one fit at a time. It lists the places that lanes
// allow, and then runs the whole board with the piece at each, the nearest first.
type Fitter struct {
	question Question
	board    engine.State // without marks, and at generation 0
	piece    *engine.Cells
	horizon  int
	options  engine.Options

	plan  *plan
	tried int             // of the plan's places
	given map[string]bool // as a piece with a symmetry has several places with the same cells
}

// A plan is the places to try for a goal, and how to try one.
type plan struct {
	places []place
	check  func(context.Context, place) (text string, err error) // no text if the goal is not met
	reach  int                                                   // cells from Near
}

// A place is a piece's turn, phase and position, with what the plan has in mind for it.
type place struct {
	turn   engine.Transform
	steps  int
	offset image.Point
	wait   int // generations before it lands
	rank   int // the lowest is tried first

	meeting *meeting // for an eater or a reflector
	contact int      // the time at which the reaction begins
	closes  bool     // it sends the ship down a lane that is already in use
}

// NewFitter returns a fitter, or an error that says in a line why the question has no answer.
func NewFitter(q Question, options engine.Options) (*Fitter, error) {
	if q.Board.Cells.Population() > MostCells {
		return nil, fmt.Errorf("a piece can be fitted to a board of up to %s cells", engine.FormatCount(MostCells))
	}
	if size := q.Piece.Bounds().Size(); q.Piece.Population() > largestPiece || max(size.X, size.Y) > widestPiece {
		return nil, fmt.Errorf("a piece to fit can have up to %d cells, and be %d across", largestPiece, widestPiece)
	}
	board, boardErr := plain(q.Board)
	piece, pieceErr := plain(engine.State{Rule: q.Board.Rule, Cells: q.Piece})
	switch err := cmp.Or(boardErr, pieceErr); {
	case err != nil:
		return nil, fmt.Errorf("fitting %w", err)
	case board.Rule.Lives(0):
		return nil, errors.New("fitting needs a rule without B0")
	}
	board.Generation = 0
	board.EdgeContact = 0
	return &Fitter{
		question: q, board: board, piece: piece.Cells,
		horizon: min(longestFit, int(horizonFor(board.Cells))), options: shared(options), given: map[string]bool{},
	}, nil
}

// Next returns the next fit. If there is none, its error says so in a line. After
// the context's error, another call goes on where this one stopped.
func (f *Fitter) Next(ctx context.Context, progress func(part float64)) (fit Fit, err error) {
	if f.plan == nil {
		if f.question.Goal.Leave != "" {
			f.plan, err = f.planCollisions(ctx)
		} else {
			f.plan, err = f.planMeetings(ctx, progress)
		}
		if err != nil {
			return Fit{}, err
		}
		slices.SortStableFunc(f.plan.places, func(a, b place) int { return cmp.Compare(a.rank, b.rank) })
	}
	for ; f.tried < len(f.plan.places); f.tried++ {
		progress(float64(f.tried) / float64(len(f.plan.places)))
		p := f.plan.places[f.tried]
		text, err := f.plan.check(ctx, p)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return Fit{}, err
		}
		if text == "" {
			continue
		}
		if cells := f.cellsAt(p); !f.given[keyOf(cells)] {
			f.given[keyOf(cells)] = true
			f.tried++
			return Fit{p.turn, p.steps, cells, f.question.Board.Generation + int64(p.wait), text}, nil
		}
	}
	return Fit{}, f.noFit()
}

func (f *Fitter) noFit() error {
	other, deed := "", "eats a ship"
	if len(f.given) > 0 {
		other = "other "
	}
	if goal := f.question.Goal; goal.Leave != "" {
		deed = "leaves only " + goal.Leave
	} else if goal.Reflect {
		deed = "reflects a ship"
	}
	return fmt.Errorf("no %splace was found within %d cells where it %s and harms nothing else", other, f.plan.reach, deed)
}

func (f *Fitter) cellsAt(p place) *engine.Cells {
	cells := f.piece.Transform(p.turn)
	for range p.steps {
		cells = cells.Next(f.board.Rule)
	}
	return cells.Translate(p.offset)
}

// withPiece returns a board with some cells added, if they lie on its grid and on none of its own.
func withPiece(board engine.State, cells *engine.Cells) (_ engine.State, ok bool) {
	if !cells.Bounds().In(board.Topology.Rect()) || !cells.Intersect(board.Cells).Empty() {
		return board, false
	}
	board.Cells = union(board.Cells, cells)
	return board, true
}

// distanceTo returns the square of the distance from where the piece is held to the middle of a box.
func (f *Fitter) distanceTo(box image.Rectangle) int {
	const far = 1 << 12
	d := box.Min.Add(box.Size().Div(2)).Sub(f.question.Near)
	if !d.In(around(image.Point{}, far)) {
		return 2 * far * far
	}
	return d.X*d.X + d.Y*d.Y
}

func around(p image.Point, reach int) image.Rectangle {
	return image.Rect(-reach, -reach, reach+1, reach+1).Add(p)
}

// byTime names the generation of a time.
func (f *Fitter) byTime(time int64) string {
	present := f.question.Board.Generation
	return byGeneration(present + min(time, engine.GenerationsLeft(present)))
}

// nameOf returns the name of a ship.
func (f *Fitter) nameOf(ctx context.Context, ship orbit) (string, error) {
	tallies, err := analysis.Census(ctx, engine.State{Rule: f.board.Rule, Cells: ship.at(0)})
	if len(tallies) != 1 {
		return "ship", err
	}
	return tallies[0].Name, err
}
