package forecast

import (
	"context"
	"image"
	"slices"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

const (
	collisionReach = 16  // cells from where the piece is held
	latestContact  = 160 // generations until the piece touches something
	collisionEnd   = 400 // generations until the object is there
	largestLeft    = 200 // cells
)

// collisions are the plan for leaving an object.
type collisions struct {
	*Fitter
	moments []moment                     // up to latestContact
	end     *engine.Cells                // the board without the piece, at collisionEnd
	courses map[engine.Transform][]frame // the piece alone, by its age
	seen    map[collision]bool
}

// A moment is the board near the piece in one generation.
type moment struct {
	cells *engine.Cells
	near  *engine.Cells // within two of those, where a cell of the piece could touch them
	box   image.Rectangle
	same  int // the first time at which the cells were these
}

// A frame is the piece in one generation.
type frame struct {
	cells  *engine.Cells
	points []image.Point
	box    image.Rectangle
}

// A collision is the board and the piece when they first touch. Most places along a lane share theirs.
type collision struct {
	moment int
	piece  string
}

// planCollisions lists every place nearby. Those that touch nothing, or repeat a collision, are not run.
func (f *Fitter) planCollisions(ctx context.Context) (*plan, error) {
	c := &collisions{Fitter: f, courses: map[engine.Transform][]frame{}, seen: map[collision]bool{}}
	if err := c.runBoard(ctx); err != nil {
		return nil, err
	}
	piece, _ := orbitOf(ctx, f.board.Rule, f.piece, longestPiecePeriod)
	phases := max(piece.period(), 1)
	shapes := map[string]bool{}
	var places []place
	for _, turn := range f.board.Rule.Symmetries() {
		cells := f.piece.Transform(turn)
		for range phases + latestContact {
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
			c.courses[turn] = append(c.courses[turn], frame{cells, slices.Collect(cells.Points()), cells.Bounds()})
			if cells.Population() <= 4*largestPiece { // or else it has exploded, and leaves no one object
				cells = cells.Next(f.board.Rule)
			}
		}
		for steps, start := range c.courses[turn][:phases] {
			if shape := shapeOf(start.cells); !shapes[shape] {
				shapes[shape] = true
				places = c.appendPlaces(places, place{turn: turn, steps: steps}, start.box)
			}
		}
	}
	return &plan{places, c.check, collisionReach}, nil
}

func (c *collisions) appendPlaces(places []place, p place, box image.Rectangle) []place {
	offsets := around(c.question.Near.Sub(box.Min.Add(box.Size().Div(2))), collisionReach)
	for p.offset.Y = offsets.Min.Y; p.offset.Y < offsets.Max.Y; p.offset.Y++ {
		for p.offset.X = offsets.Min.X; p.offset.X < offsets.Max.X; p.offset.X++ {
			p.rank = c.distanceTo(box.Add(p.offset))
			if p.rank <= collisionReach*collisionReach {
				places = append(places, p)
			}
		}
	}
	return places
}

func (c *collisions) runBoard(ctx context.Context) error {
	u, err := engine.New(c.board, c.options)
	if err != nil {
		return err
	}
	area := around(c.question.Near, collisionReach+widestPiece/2+latestContact/2)
	for time := range latestContact {
		if err := stepTo(ctx, int64(time), u); err != nil {
			return err
		}
		cells := u.Cells(area)
		if same := slices.IndexFunc(c.moments, func(m moment) bool { return m.cells.Equal(cells) }); same >= 0 {
			c.moments = append(c.moments, c.moments[same])
			continue
		}
		near := cells.Clone()
		for _, step := range []image.Point{{X: 1}, {X: 1}, {Y: 1}, {Y: 1}} {
			near = union(near, union(near.Translate(step), near.Translate(step.Mul(-1))))
		}
		c.moments = append(c.moments, moment{cells, near, near.Bounds(), time})
	}
	err = stepTo(ctx, collisionEnd, u)
	c.end = u.State().Cells
	return err
}

// collisionAt returns how the piece first touches the board, if it does.
func (c *collisions) collisionAt(p place) (_ collision, touches bool) {
	for time, m := range c.moments {
		piece := c.courses[p.turn][p.steps+time]
		if piece.box.Add(p.offset).Overlaps(m.box) &&
			slices.ContainsFunc(piece.points, func(cell image.Point) bool { return m.near.Alive(cell.Add(p.offset)) }) {
			return collision{m.same, keyOf(piece.cells.Translate(p.offset))}, true
		}
	}
	return collision{}, false
}

func (c *collisions) check(ctx context.Context, p place) (text string, err error) {
	collision, touches := c.collisionAt(p)
	if !touches || c.seen[collision] {
		return "", nil
	}
	edited, ok := withPiece(c.board, c.courses[p.turn][p.steps].cells.Translate(p.offset))
	if !ok {
		return "", nil
	}
	likely, err := c.seemsToLeave(ctx, edited)
	if likely {
		text, err = c.describe(ctx, edited, c.cellsAt(p))
	}
	c.seen[collision] = err == nil
	return text, err
}

// seemsToLeave is a quick test, which looks only at what differs at collisionEnd.
func (c *collisions) seemsToLeave(ctx context.Context, edited engine.State) (bool, error) {
	u, err := engine.New(edited, c.options)
	if err == nil {
		err = stepTo(ctx, collisionEnd, u)
	}
	if err != nil || u.Population() > c.end.Population()+largestLeft {
		return false, err
	}
	end := u.State().Cells
	lost := 0
	for range clustersNotIn(c.end, end) {
		lost++
		if lost > 1 {
			return false, nil
		}
	}
	added := new(engine.Cells)
	for cluster := range clustersNotIn(end, c.end) {
		added.Add(cluster)
	}
	if added.Empty() || added.Population() > largestLeft {
		return false, nil
	}
	if _, repeats := orbitOf(ctx, c.board.Rule, added, longestFlyerPeriod); !repeats {
		return false, ctx.Err()
	}
	tallies, err := analysis.Census(ctx, engine.State{Rule: c.board.Rule, Cells: added})
	return slices.ContainsFunc(tallies, func(t analysis.Tally) bool { return t.Name == c.question.Goal.Leave }), err
}

// describe makes a forecast, and returns it if the piece adds only the object and uses up at most one other.
func (c *collisions) describe(ctx context.Context, edited engine.State, piece *engine.Cells) (_ string, err error) {
	t := trial{board: c.board, edited: edited, horizon: int64(c.horizon), options: c.options}
	t.with, err = t.run(ctx, t.edited)
	if err != nil {
		return "", err
	}
	t.without, err = t.run(ctx, t.board)
	if err != nil {
		return "", err
	}
	d, err := t.match(ctx)
	if err != nil || len(d.added) != 1 || d.added[0].Name != c.question.Goal.Leave || len(d.lost) > 1 {
		return "", err
	}
	alone, err := t.advance(ctx, engine.State{Rule: c.board.Rule, Topology: c.board.Topology, Cells: piece})
	if err != nil || d.added[0].in(alone.Cells) { // that is the piece itself, which passed by
		return "", err
	}
	text := "leaves " + listed(d.added) + d.losses()
	if !t.with.Final() || !t.without.Final() {
		text += " " + c.byTime(t.last())
	}
	return text, nil
}
