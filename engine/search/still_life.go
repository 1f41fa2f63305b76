package search

import (
	"context"
	"errors"
	"fmt"
	"image"

	"lifeline/engine"
	"lifeline/engine/search/internal/solver"
)

// A Completion says how cells may be added to make a still life. The zero Completion allows any.
type Completion struct {
	// Rest is the rest of the board. None of its cells is taken away, what is still
	// in it stays still, and nothing is added within two cells of what is changing.
	Rest *engine.Cells
	// Box, unless it is empty, holds all that is added.
	Box image.Rectangle
	// Symmetry is about the middle of the cells' bounds.
	Symmetry engine.Symmetry
}

// StillLife adds cells to the state's until they are a still life. It prefers
// few cells, close to the pattern. The result has the state's cells and the added ones, without the Rest.
func StillLife(ctx context.Context, state engine.State, completion Completion, options Options) (Result, error) {
	s, err := newSearcher(ctx, state.Rule, state.Topology, options)
	if err != nil {
		return Result{}, err
	}
	return s.finish(s.complete(state.Cells, completion))
}

// A stillLife is the question of StillLife.
type stillLife struct {
	*searcher
	symmetry placedSymmetry
	box      image.Rectangle
	board    *engine.Cells // the cells to hold, and the rest
	changing *engine.Cells // where the rest changes in the next generation, as it may go on doing
	closed   *engine.Cells // where a new cell could disturb that
}

func (s *searcher) complete(cells *engine.Cells, completion Completion) (Result, error) {
	if cells.Empty() {
		return Result{}, errors.New("there are no live cells to make a still life of")
	}
	if err := s.afford(float64(cells.Population())); err != nil {
		return Result{}, err
	}
	q := stillLife{searcher: s, symmetry: placeSymmetry(completion.Symmetry, cells.Bounds())}
	held, err := q.withImages(cells)
	if err != nil {
		return Result{}, err
	}
	regions := s.regionsAround(held)
	q.box = regions[len(regions)-1][0]
	if !completion.Box.Empty() {
		q.box = completion.Box.Intersect(s.topology.Rect())
		if !held.Bounds().In(q.box) {
			return Result{}, fmt.Errorf("the pattern is %s, and does not fit the %s box", engine.FormatSize(held.Bounds().Size()), engine.FormatSize(q.box.Size()))
		}
		regions[len(regions)-1] = region{q.box}
	}
	if err := q.setBoard(held, completion.Rest); err != nil {
		return Result{}, err
	}
	board, answer, err := s.nearest(regions, solver.Unlimited, q.build)
	if err != nil || answer == solver.Impossible {
		return Result{Outcome: None, Box: q.box}, err
	}
	next := board.Clone()
	next.Toggle(q.changing)
	if err := s.expect(board, 1, next); err != nil {
		return Result{}, err
	}
	board.Remove(q.board)
	board.Add(held)
	return Result{Outcome: Found, Cells: board}, nil
}

func (q *stillLife) withImages(cells *engine.Cells) (*engine.Cells, error) {
	if q.symmetry.symmetry == (engine.Symmetry{}) {
		return cells, nil
	}
	if q.topology.Bounded() {
		return nil, fmt.Errorf("a still life with a symmetry needs the plane, not a %s", q.topology.Kind())
	}
	all := new(engine.Cells)
	for cell := range cells.Points() {
		for _, p := range q.symmetry.images(cell) {
			all.Set(p, true)
		}
	}
	return all, nil
}

// setBoard puts the cells to hold among as much of the rest as can matter.
func (q *stillLife) setBoard(held, rest *engine.Cells) error {
	const reach = 5 // what cropping changes is then too far from the box to close any of it
	q.board = held.Clone()
	q.changing, q.closed = new(engine.Cells), new(engine.Cells)
	for patch := range q.topology.Patches(q.box.Inset(-reach)) {
		q.board.Add(rest.Crop(patch.Cells()))
	}
	if q.board.Equal(held) {
		return nil
	}
	var err error
	q.changing, err = q.step(q.board, 1)
	if err != nil {
		return err
	}
	q.changing.Toggle(q.board)
	for cell := range q.cellsIn(aroundEach(held, 1)) {
		q.changing.Set(cell, false)
	}
	for cell := range q.cellsIn(aroundEach(q.changing, 2)) {
		q.closed.Set(cell, true)
	}
	return nil
}

func (q *stillLife) build(r region) (*model, error) {
	m, err := q.newModel(r, 1)
	if err != nil {
		return nil, err
	}
	inside := new(engine.Cells)
	for cell := range q.cellsIn(r) {
		inside.Set(cell, q.inBox(cell))
	}
	m.answer = m.symmetricUnknowns(r, q.symmetry, func(p image.Point) bool {
		return inside.Alive(p) && !q.board.Alive(p) && !q.closed.Alive(p)
	})
	m.answer.known = q.board
	for cell := range q.cellsIn(r.withNeighbours()) {
		if !q.changing.Alive(cell) {
			m.tieCell(m.answer, cell, m.answer.at(cell))
		}
	}
	return m, nil
}

// inBox reports whether a cell of a region may be used. Only a box that was not
// asked for crosses the edges of a torus, and that one holds every region.
func (q *stillLife) inBox(cell image.Point) bool {
	return cell.In(q.box) || !q.box.In(q.topology.Rect())
}
