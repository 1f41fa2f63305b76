package escape

import (
	"context"
	"image"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/geometry"
	"lifeline/engine/analysis/internal/objects"
)

// Settle returns the ash that a board is in a generation, or nil unless all of
// it is bodies that never meet each other or an edge.
func Settle(ctx context.Context, s *objects.Separation, generation int64) *Ash {
	if s.HasMeetings() || !s.Complete() {
		return nil
	}
	if s.Topology().Bounded() && !keepApartOnGrid(ctx, s) || ctx.Err() != nil {
		return nil
	}
	return newAsh(s, generation)
}

// keepApartOnGrid rules out what a separation's meetings leave open: that a ship
// hits a dead edge, or goes round and comes upon a body of another velocity.
func keepApartOnGrid(ctx context.Context, s *objects.Separation) bool {
	topology := s.Topology()
	if geometry.WrapsTwisted(topology) {
		return false
	}
	wraps := geometry.JoinsEdges(topology)
	for _, ship := range s.Parts {
		staysOffEdges := geometry.AlongOpenAxes(topology, ship.Shift) == ship.Shift
		if !ship.Moves() || staysOffEdges && !wraps {
			continue
		}
		if !wraps || ctx.Err() != nil {
			return false
		}
		for _, other := range s.Parts {
			if other.Velocity == ship.Velocity {
				continue
			}
			if !staysBehind(topology, ship.Body, other.Body) && !staysBehind(topology, other.Body, ship.Body) {
				return false
			}
		}
	}
	return true
}

// staysBehind reports whether a is out of reach behind b along a tube, and is no faster along it.
func staysBehind(topology engine.Topology, a, b objects.Body) bool {
	along := func(p image.Point) int {
		p = geometry.AlongOpenAxes(topology, p)
		return p.X + p.Y // at most one of them is not 0
	}
	gap := along(b.Lane().Min) - along(a.Lane().Max)
	return gap >= objects.Reach && along(a.Shift)*len(b.Phases) <= along(b.Shift)*len(a.Phases)
}
