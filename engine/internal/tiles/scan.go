package tiles

import (
	"math/bits"

	"lifeline/engine/internal/kernel"
)

// The plane scans for ships to lift every so many generations. Most scans try only the tiles that a glider
// seems to keep awake. A full one tries all but those in chaos.
const (
	scanInterval     = 32
	fullScanInterval = 512

	gliderSquares = 4 // the most that one changes
)

// The short flights of a stream cost more than they save, so full scans stop while flying is in debt.
// It is all counted in steps of one tile, and so does not depend on the clock.
const (
	flightCost   = 600  // of lifting a ship, and of its looks at the tiles until it has landed
	shipsPerTile = 4    // that a stream would keep awake
	stepsPerLoss = 128  // flying may lose one step in so many, to find out when it pays again
	longestDebt  = 8192 // about so many generations repay any, as a pattern may change its ways
	firstCredit  = 8 * flightCost
)

// scanSchedule says when to scan for ships.
type scanSchedule struct {
	last, lastFull int64 // generations
	credit         int64 // what flying has saved of late
}

// scanScheduleFrom returns one that starts at a generation, with a full scan.
func scanScheduleFrom(generation int64) scanSchedule {
	return scanSchedule{last: generation, lastFull: generation + scanInterval - fullScanInterval, credit: firstCredit}
}

// earn credits some generations with so many ships in flight, and so many tiles awake.
func (s *scanSchedule) earn(generations, ships, awake int64) {
	s.credit += generations*ships/shipsPerTile + generations*awake/stepsPerLoss
	most := firstCredit + longestDebt*awake/stepsPerLoss
	s.credit = min(max(s.credit, -most), most)
}

// A backoff makes the scans pass over a tile that has had nothing to lift, for twice as long after each miss.
type backoff struct{ misses, skips uint8 }

// due counts a scan, and reports whether it should try the tile.
func (b *backoff) due() bool {
	if b.skips == 0 {
		return true
	}
	b.skips--
	return false
}

func (b *backoff) miss() {
	const mostMisses = 5
	b.skips = 1<<b.misses - 1
	b.misses = min(b.misses+1, mostMisses)
}

// scanIfDue lifts the ships that are alone in the awake tiles.
func (p *Plane) scanIfDue() {
	elapsed := min(p.generation-p.scan.last, longestDebt)
	if elapsed < scanInterval || p.surface.Bounded() {
		return
	}
	p.scan.last = p.generation
	p.forgetSleepers()
	p.scan.earn(elapsed, int64(p.fleet.Len()), int64(len(p.awake)))
	// Ships outnumber the awake tiles where something keeps making them, and they fly far.
	const fewShips = 4 // as any soup may leave
	due := p.fleet.Len() > len(p.awake)+fewShips || p.generation-p.scan.lastFull >= fullScanInterval
	full := due && p.scan.credit >= 0
	if full {
		p.scan.lastFull = p.generation
	}
	for _, t := range p.awake {
		changed, tries := p.tiles.Tiles[t].Changed, &p.info[t].scans
		// A stream of gliders changes a third of the squares, and chaos more.
		inChaos := bits.OnesCount64(uint64(changed)) > p.tiles.Height()*3/8
		if changed == 0 || !tries.due() || inChaos || !full && !p.looksLikeLoneGlider(t, changed) {
			continue
		}
		before := p.fleet.Len()
		p.scanTile(t, changed)
		if p.fleet.Len() > before {
			*tries = backoff{}
		} else {
			tries.miss()
		}
	}
}

// looksLikeLoneGlider reports whether the changes of a tile are few, and none is beside a neighbour that changes.
func (p *Plane) looksLikeLoneGlider(t uint32, changed kernel.Squares) bool {
	if bits.OnesCount64(uint64(changed)) > gliderSquares {
		return false
	}
	for near := p.bordersOf(changed); near != 0; near &= near - 1 {
		if p.tiles.Tiles[p.linked(t, bits.TrailingZeros(near))].Changed != 0 {
			return false
		}
	}
	return true
}
