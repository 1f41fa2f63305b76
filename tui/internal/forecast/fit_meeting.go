package forecast

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

// Distances in cells from where the piece is held.
const (
	meetingReach = 100 // of a place that closes no loop
	flightReach  = 256 // of the ships that are followed

	// A ship that goes on to meet something is probably wanted there, so places in its way count as this much further off.
	busyFlightHandicap = 32
)

// A meeting is one of the piece's reactions, turned to suit a flight.
type meeting struct {
	reaction // with the piece where its turn about the origin puts it
	flight   *flight
}

// meetings are the plan for an eater or a reflector.
type meetings struct {
	*Fitter
	flights []*flight
	lanes   map[lane]bool // that they use
	places  []place
	listed  map[place]bool // by turn, steps and offset
}

// planMeetings fires ships at the piece alone to learn its lanes, and lays those along the board's flights.
func (f *Fitter) planMeetings(ctx context.Context, progress func(float64)) (_ *plan, err error) {
	rule := f.board.Rule
	piece, repeats := orbitOf(ctx, rule, f.piece, longestPiecePeriod)
	if !repeats || piece.moves() {
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("that takes a still life in hand, or an oscillator of period up to %d", longestPiecePeriod))
	}
	m := &meetings{Fitter: f, lanes: map[lane]bool{}, listed: map[place]bool{}}
	m.flights, err = findFlights(ctx, f.board, around(f.question.Near, flightReach), f.horizon, f.options)
	if err != nil {
		return nil, err
	}
	if len(m.flights) == 0 {
		return nil, errors.New("no glider or other small ship comes near here " + f.byTime(int64(f.horizon)))
	}
	for _, flight := range m.flights {
		m.lanes[flight.lane] = true
	}

	suitable := false
	byKind := map[string][]reaction{}
	for _, flight := range m.flights {
		kind := kindOf(rule, flight.ship)
		reactions, known := byKind[kind]
		if !known {
			reactions, err = findReactions(ctx, rule, piece, shotsAt(rule, piece, flight.ship), progress)
			reactions = slices.DeleteFunc(reactions, func(r reaction) bool { return r.reflects() != f.question.Goal.Reflect })
			byKind[kind] = reactions
		}
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		for _, r := range reactions {
			suitable = true
			m.addTurns(r, flight)
		}
	}
	switch {
	case suitable:
		return &plan{m.places, m.check, meetingReach}, nil
	case f.question.Goal.Reflect:
		return nil, errors.New("this piece reflects none of the ships near here, on any lane")
	}
	return nil, errors.New("this piece eats none of the ships near here, on any lane")
}

// kindOf is the same for ships that differ only in place, time and turn.
func kindOf(rule engine.Rule, ship orbit) string {
	var forms []string
	for _, turn := range rule.Symmetries() {
		forms = append(forms, ship.turned(turn).form())
	}
	return slices.Min(forms)
}

// addTurns lists the places at which a reaction, in any turn, takes the ship of a flight.
func (m *meetings) addTurns(r reaction, flight *flight) {
	for _, turn := range m.board.Rule.Symmetries() {
		if turn.Apply(r.in.shift) != flight.ship.shift {
			continue
		}
		shape := shapeOf(r.in.at(0).Transform(turn))
		for phase := range flight.ship.period() {
			if shapeOf(flight.ship.at(phase)) == shape {
				m.addPlaces(&meeting{r.turned(turn), flight}, turn, phase)
			}
		}
	}
}

// addPlaces slides a meeting along its flight, whose ship has the right shape at a time within its first period.
func (m *meetings) addPlaces(meeting *meeting, turn engine.Transform, contact int) {
	flight := meeting.flight
	offset := flight.ship.at(contact).Bounds().Min.Sub(meeting.in.at(0).Bounds().Min)
	box := meeting.piece.phases[0].Bounds()
	var out lane
	if meeting.reflects() {
		out, _ = meeting.out.lane()
	}
	for ; contact < min(flight.last+sightingInterval, m.horizon/2); contact += flight.ship.period() {
		p := place{turn: turn, steps: modulo(meeting.piece.age-contact, meeting.piece.period()), offset: offset}
		offset = offset.Add(flight.ship.shift)
		distance := m.distanceTo(box.Add(p.offset))
		closes := meeting.reflects() && m.lanes[out.moved(p.offset)]
		if contact <= flight.first-sightingInterval || distance > meetingReach*meetingReach && !closes || m.listed[p] {
			continue
		}
		m.listed[p] = true
		p.meeting = meeting
		p.contact = contact
		if closes {
			m.addClosing(p, distance)
		}
		p.rank = distance
		if !flight.leaves {
			p.rank = int(math.Pow(math.Sqrt(float64(distance))+busyFlightHandicap, 2))
		}
		m.places = append(m.places, p)
	}
}

// addClosing lists a place that may close a loop, before all that do not. If the ship
// has yet to enter the loop, the piece would block its way, and has to land later.
func (m *meetings) addClosing(p place, distance int) {
	p.closes = true
	p.rank = distance - 2*math.MaxInt16*math.MaxInt16
	m.places = append(m.places, p)
	p.wait = min(p.meeting.flight.first, p.contact)
	if m.question.MayWait && p.wait > 0 {
		p.steps = (p.steps + p.wait) % p.meeting.piece.period()
		p.rank = distance - math.MaxInt16*math.MaxInt16
		m.places = append(m.places, p)
	}
}

func (m *meetings) check(ctx context.Context, p place) (string, error) {
	if p.closes {
		return m.checkLoop(ctx, p)
	}
	r := p.meeting.moved(p.offset)
	ships, err := m.countHandled(ctx, p, r)
	if ships == 0 || err != nil {
		return "", err
	}
	name, err := m.nameOf(ctx, r.in)
	if ships > 1 {
		name += " stream"
	}
	text := "eats the " + name
	if r.reflects() {
		text = "reflects the " + name + " " + bend(r.in.shift, r.out.shift)
	}
	return text + ", and harms nothing " + m.byTime(int64(m.lastArrival())), err
}

// bend says how a ship's way changes, as the ship would see it.
func bend(in, out image.Point) string {
	switch cross := in.X*out.Y - in.Y*out.X; {
	case cross > 0:
		return "to its right"
	case cross < 0:
		return "to its left"
	}
	return "back"
}

// checkLoop proves that the board with the piece comes back to just what it is.
func (m *meetings) checkLoop(ctx context.Context, p place) (string, error) {
	u, err := engine.New(m.board, m.options)
	if err == nil {
		err = stepTo(ctx, int64(p.wait), u)
	}
	if err != nil {
		return "", err
	}
	board, ok := withPiece(u.State(), m.cellsAt(p))
	if !ok {
		return "", nil
	}
	outcome, err := analysis.Run(ctx, board, 3*int64(m.horizon), m.options)
	if err != nil || outcome.Verdict.Kind != analysis.Oscillator || outcome.Verdict.Since > board.Generation {
		return "", err
	}
	return "closes the loop: the board repeats every " + engine.FormatCountOf(outcome.Verdict.Period, "generation"), nil
}

// lastArrival is the time up to which a piece is shown to work. The rest of the horizon lets its reactions end.
func (m *meetings) lastArrival() int { return m.horizon * 3 / 4 }

// An event is a ship reaching the piece, or its reaction being done.
type event struct {
	time    int
	arrival int
}

// events returns those of each ship that flies into a reaction from its first contact on, in order.
func (m *meetings) events(p place, r reaction) (events []event) {
	entry := r.in.at(0)
	for _, flight := range m.flights {
		if flight.lane != p.meeting.flight.lane {
			continue
		}
		way := flight.lane.way
		for phase := range flight.ship.period() {
			ahead := entry.Bounds().Min.Sub(flight.ship.at(phase).Bounds().Min)
			laps := (ahead.X*way.X + ahead.Y*way.Y) / (flight.ship.shift.X*way.X + flight.ship.shift.Y*way.Y)
			time := phase + laps*flight.ship.period()
			if time >= p.contact && time <= m.horizon && flight.ship.at(time).Equal(entry) {
				events = append(events, event{time, time}, event{min(time+r.done, m.horizon), time})
			}
		}
	}
	slices.SortFunc(events, func(a, b event) int { return cmp.Or(a.time-b.time, a.arrival-b.arrival) })
	return slices.Compact(events)
}

// countHandled returns how many ships the piece eats or reflects, or 0 if it fails at one or does harm.
//
// It runs the board with the piece beside a control without it, from which each ship
// is taken as it arrives. In the end they may differ only by the piece and reflected ships.
func (m *meetings) countHandled(ctx context.Context, p place, r reaction) (ships int, err error) {
	piece := r.piece.from(-p.contact)
	edited, ok := withPiece(m.board, piece.at(0))
	if !ok {
		return 0, nil
	}
	with, withErr := engine.New(edited, m.options)
	control, controlErr := engine.New(m.board, m.options)
	if err := cmp.Or(withErr, controlErr); err != nil {
		return 0, err
	}
	entry := r.in.at(0)
	underWay := map[int]bool{} // by the time of arrival
	for _, e := range m.events(p, r) {
		if err := stepTo(ctx, int64(e.time), with, control); err != nil {
			return 0, err
		}
		switch {
		case e.time > e.arrival:
			if underWay[e.arrival] && !contains(with, r.result()) {
				return 0, nil
			}
		case !contains(control, entry): // in a loop, this is a ship that has been taken already
		case !contains(with, entry), ships == 0 && with.Population() != control.Population()+piece.at(e.time).Population():
			return 0, nil // the piece has touched something else
		case e.time > m.lastArrival():
			err = cmp.Or(with.Toggle(entry), control.Toggle(entry))
		default:
			ships++
			underWay[e.time] = true
			err = control.Toggle(entry)
		}
		if err != nil {
			return 0, err
		}
	}
	if err := stepTo(ctx, int64(m.horizon), with, control); err != nil {
		return 0, err
	}
	expected, ok := withPiece(control.State(), piece.at(m.horizon))
	if !ok || !contains(with, expected.Cells) {
		return 0, nil
	}
	finder := shipFinder{}
	for cluster := range clustersNotIn(with.State().Cells, expected.Cells) {
		if _, isShip := finder.find(ctx, m.board.Rule, cluster); !isShip || !r.reflects() {
			return 0, nil
		}
	}
	return ships, nil
}
