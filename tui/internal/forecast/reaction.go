package forecast

import (
	"context"
	"image"
	"slices"

	"lifeline/engine"
)

// A reaction is a piece eating or reflecting a ship, and being whole again.
// Time 0 is the last generation before they touch.
type reaction struct {
	piece, in orbit
	out       orbit // zero if the ship is eaten
	done      int   // from when the reflected ship is there or, if there is none, the piece is whole
}

func (r reaction) reflects() bool { return r.out.moves() }

// result returns what is to be seen when the reaction is done.
func (r reaction) result() *engine.Cells {
	if r.reflects() {
		return r.out.at(r.done)
	}
	return r.piece.at(r.done)
}

func (r reaction) turned(turn engine.Transform) reaction {
	return reaction{r.piece.turned(turn), r.in.turned(turn), r.out.turned(turn), r.done}
}

func (r reaction) moved(by image.Point) reaction {
	return reaction{r.piece.moved(by), r.in.moved(by), r.out.moved(by), r.done}
}

// A shot is a ship that is about to enter the box round a piece, and the generations that it needs to cross it.
type shot struct {
	ship     orbit
	crossing int
}

// shotsAt returns a ship of one kind from every side of a piece, on every lane that comes near it.
func shotsAt(rule engine.Rule, piece, kind orbit) (shots []shot) {
	box := piece.bounds().Inset(-2)
	var forms []string
	for _, turn := range rule.Symmetries() {
		ship := kind.turned(turn)
		if slices.Contains(forms, ship.form()) {
			continue
		}
		forms = append(forms, ship.form())
		ship = ship.moved(box.Min.Sub(ship.bounds().Min))
		lane, _ := ship.lane()
		sideways := image.Pt(1, 0)
		if lane.way.Y == 0 {
			sideways = image.Pt(0, 1)
		}
		body := ship.bounds()
		span := box.Dx() + box.Dy() + body.Dx() + body.Dy()
		for side := -span; side <= span; side++ {
			// A ship that goes two cells in a period has two ways to fly a lane.
			for along := (image.Point{}); along != ship.shift; along = along.Add(lane.way) {
				offset := sideways.Mul(side).Add(along)
				var inside []int
				for lap := -span; lap <= span; lap++ {
					if body.Add(offset).Add(ship.shift.Mul(lap)).Overlaps(box) {
						inside = append(inside, lap)
					}
				}
				if inside != nil {
					shots = append(shots, shot{ship.moved(offset).from((inside[0] - 1) * ship.period()), (len(inside) + 1) * ship.period()})
				}
			}
		}
	}
	return shots
}

// findReactions fires each shot at each phase of a piece.
func findReactions(ctx context.Context, rule engine.Rule, piece orbit, shots []shot,
	progress func(part float64)) (reactions []reaction, err error) {
	for i, shot := range shots {
		progress(float64(i) / float64(len(shots)))
		for phase := range piece.period() {
			r, ok, err := fire(ctx, rule, piece.from(phase), shot)
			if err != nil {
				return nil, err
			}
			if ok {
				reactions = append(reactions, r)
			}
		}
	}
	return reactions, nil
}

// fire runs one shot, and reports whether the piece eats or reflects it.
func fire(ctx context.Context, rule engine.Rule, piece orbit, shot shot) (r reaction, ok bool, err error) {
	const (
		longestReaction = 256 // generations
		mostDebris      = 150 // cells
		batch           = 32
	)
	start := union(piece.at(0), shot.ship.at(0))
	u, err := engine.New(engine.State{Rule: rule, Cells: start}, engine.Options{Threads: 1})
	end := 0
	for err == nil && end < shot.crossing+longestReaction && u.Population() < start.Population()+mostDebris {
		end += batch
		err = stepTo(ctx, int64(end), u)
	}
	if err != nil || !contains(u, piece.at(end)) {
		return r, false, err
	}
	r = reaction{piece: piece, in: shot.ship}
	rest := u.Cells(u.Bounds())
	rest.Remove(piece.at(end))
	if rest.Equal(shot.ship.at(end)) {
		return r, false, nil
	}
	if !rest.Empty() {
		out, isShip := shipFinder{}.find(ctx, rule, rest)
		if !isShip || out.shift == shot.ship.shift {
			return r, false, ctx.Err()
		}
		r.out = out.from(-end)
	}
	return r.timed(rule, start, end), true, nil
}

// timed replays a reaction from its start to find when it begins and is done, and sets its clock by that.
func (r reaction) timed(rule engine.Rule, cells *engine.Cells, end int) reaction {
	contact := 0
	for time := 1; time < end; time++ {
		cells = cells.Next(rule)
		if contact == time-1 && cells.Equal(union(r.piece.at(time), r.in.at(time))) {
			contact = time
		}
		out := r.out.at(time)
		if !cells.Intersect(out).Equal(out) || !r.reflects() && !cells.Equal(r.piece.at(time)) {
			r.done = time + 1
		}
	}
	return reaction{r.piece.from(contact), r.in.from(contact), r.out.from(contact), r.done - contact}
}
