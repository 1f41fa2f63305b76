package marks

import "math/bits"

// The states that have a behaviour of their own.
const (
	alive          = 1
	markedAlive    = 3
	marked         = 4
	start          = 5
	trailStopAlive = 7
	trailStop      = 8
	firstTrailless = 13
	vanishing      = 14
	removable      = 16
	label1         = 18
	label2         = 20
	label3         = 22
	hidden         = 24
)

// A stateSet has a bit for each state.
type stateSet uint32

const (
	liveStates     stateSet = 0x2aaaaaa
	traillessOnes           = liveStates &^ (1<<firstTrailless - 1)
	colouredTrails stateSet = 1<<9 | 1<<11
)

func (s stateSet) has(state uint8) bool { return s>>state&1 != 0 }

// only returns the state of a set that has just one, and it among some.
func (s stateSet) only(among stateSet) (state uint8, ok bool) {
	return uint8(bits.TrailingZeros32(uint32(s))), bits.OnesCount32(uint32(s)) == 1 && s&among != 0
}

// nextState returns what a cell becomes, given the states of its neighbours and whether the base rule has it live.
func nextState(state uint8, neighbours stateSet, lives bool) uint8 {
	isAlive := state&1 != 0
	if neighbours.has(Boundary) {
		if state == trailStopAlive || state == trailStop || state >= firstTrailless {
			return 0
		}
		lives = lives && !isAlive // a cell is born beside a boundary, and dies a generation later
	}
	switch {
	case isAlive && lives:
		return state
	case isAlive:
		return afterDeath(state)
	case lives:
		return afterBirth(state, neighbours&liveStates)
	}
	return nextLabel(state, neighbours)
}

func afterDeath(state uint8) uint8 {
	switch {
	case state == start:
		return marked
	case state >= firstTrailless:
		return 0
	}
	return state + 1
}

// afterBirth keeps a mark, and otherwise takes a state from the parents if they agree.
func afterBirth(state uint8, parents stateSet) uint8 {
	switch state {
	case marked, trailStop:
		return state - 1
	case Boundary:
		return state
	}
	if inherited, ok := (parents &^ (1 << markedAlive)).only(traillessOnes); ok {
		return inherited
	}
	if inherited, ok := (parents &^ (1 << trailStopAlive)).only(colouredTrails); ok {
		return inherited
	}
	if parents != 0 && parents&^(traillessOnes|1<<trailStopAlive) == 0 {
		return firstTrailless
	}
	return alive
}

// nextLabel is for a cell that stays dead.
func nextLabel(state uint8, neighbours stateSet) uint8 {
	touched := neighbours&liveStates != 0 || neighbours.has(vanishing)
	switch {
	case state == vanishing:
		return 0
	case state == removable && touched:
		return vanishing
	case state == hidden && (touched || neighbours.has(label1)):
		return label1
	case state == label1 && neighbours.has(label3):
		return label3
	case state == label2 && neighbours.has(label1):
		return label1
	case state == label3 && neighbours.has(label2):
		return label2
	}
	return state
}
