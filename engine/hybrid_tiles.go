package engine

import (
	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/bytetiles"
	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/stepper"
	"lifeline/engine/internal/surface"
	"lifeline/engine/internal/tiles"
)

// A tilePlane is the form of a hybrid that is not a tree.
type tilePlane interface {
	stepper.Stepper
	// Blocks returns about how many blocks it covers.
	Blocks() int64
	// TakeCells returns all the cells, and may free its own. Only Restore may follow, which undoes that.
	TakeCells() cellset.Set
	Restore(cells cellset.Set)
}

// A tileKind is what a hybrid needs to know of one kind of tilePlane.
type tileKind struct {
	// create refuses cells that need more than startMemory bytes. They may then grow to the configuration's limit.
	create func(config stepper.Config, cells cellset.Set, startMemory int64) (tilePlane, error)
	costs  blockCosts
}

// tileKindFor returns tiles of bits for a plain rule, and of bytes for any other.
func tileKindFor(config stepper.Config) tileKind {
	if config.Automaton == nil {
		return tileKind{newBitPlane, blockCosts{awake: 50e-9, asleep: 1e-9, switching: 4e-6}}
	}
	// The quickest kernels set these, as too low a cost of tiles is soon corrected and too high a one is not.
	return tileKind{newBytePlane, blockCosts{awake: 1e-6, asleep: 1e-9, switching: 40e-6}}
}

func newBitPlane(config stepper.Config, cells cellset.Set, startMemory int64) (tilePlane, error) {
	limit := config.MaxMemory
	config.MaxMemory = startMemory
	plane, err := tiles.NewPlane(config, cells)
	if err != nil {
		return nil, err
	}
	plane.SetMaxMemory(limit)
	return plane, nil
}

// A bytePlane keeps its tiles while its cells are taken, as their copy is a small part of them.
type bytePlane struct{ *bytetiles.Board }

// byteBlockMemory is the bytes of a block's cells in two generations.
const byteBlockMemory = 2 * bitmap.Size * bitmap.Size

func newBytePlane(config stepper.Config, cells cellset.Set, startMemory int64) (tilePlane, error) {
	if need := bitmap.SaturatingProduct(blocksOf(cells), byteBlockMemory); need > startMemory {
		return nil, &stepper.MemoryError{Need: need, Limit: startMemory}
	}
	board, err := bytetiles.New(config, cells)
	return bytePlane{board}, err
}

func (p bytePlane) Blocks() int64          { return p.Memory() / byteBlockMemory }
func (p bytePlane) TakeCells() cellset.Set { return p.Snapshot(surface.Limits()) }
func (p bytePlane) Restore(cellset.Set)    {}

// blocksOf returns how many blocks have a cell that is not in state 0.
func blocksOf(cells cellset.Set) int64 {
	set, _ := cellset.Split(cells)
	return set.FlatMemory() / bitmap.Memory
}
