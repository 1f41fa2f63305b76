package engine

import (
	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/bytetiles"
	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/pages"
	"lifeline/engine/internal/stepper"
	"lifeline/engine/internal/surface"
	"lifeline/engine/internal/tiles"
)

// A tilePlane is the form of a hybrid that is not a tree.
type tilePlane interface {
	stepper.Stepper
	// Blocks returns about how many blocks it covers.
	Blocks() int64
	// SetMaxMemory changes the limit, in bytes, up to which it may grow.
	SetMaxMemory(limit int64)
	// TakeCells frees the tiles and returns all the cells. Only Restore may follow, which puts them back.
	TakeCells() cellset.Set
	Restore(cells cellset.Set)
}

// newTilePlane returns tiles of bits for a plain rule, and of bytes for any other.
func newTilePlane(config stepper.Config, cells cellset.Set) (tilePlane, error) {
	if config.Automaton == nil {
		return tiles.NewPlane(config, cells)
	}
	board, err := bytetiles.New(config, cells)
	return &bytePlane{board, config}, err
}

// blockCostsFor returns the costs of the tiles that newTilePlane makes.
func blockCostsFor(config stepper.Config) blockCosts {
	if config.Automaton == nil {
		return blockCosts{awake: 50e-9, asleep: 1e-9, switching: 4e-6, leastPopulation: 1}
	}
	costs := blockCosts{awake: 1e-6, asleep: 1e-9, switching: 40e-6, leastPopulation: 1024}
	if config.Automaton.Source != "" { // a table has no vector kernel
		costs.awake = 10e-6
	}
	return costs
}

// A bytePlane is the tilePlane of bytes.
type bytePlane struct {
	*bytetiles.Board
	config stepper.Config
}

func (p *bytePlane) SetMaxMemory(limit int64) {
	p.config.MaxMemory = limit
	p.Board.SetMaxMemory(limit)
}

func (p *bytePlane) TakeCells() cellset.Set {
	cells := p.Snapshot(surface.Limits())
	dropped := p.Memory()
	p.config.Generation = p.Generation()
	p.Board, _ = bytetiles.New(p.config, cellset.Blocks{}) // less than what fitted before
	pages.Reclaim(dropped, p.config.MaxMemory)
	return cells
}

func (p *bytePlane) Restore(cells cellset.Set) {
	pages.Reclaim(p.config.MaxMemory, p.config.MaxMemory) // the tree that did not fit
	_ = p.Toggle(cells)                                   // what fitted before fits again
}

// blocksOf returns how many blocks have a cell that is not in state 0.
func blocksOf(cells cellset.Set) int64 {
	set, _ := cellset.Split(cells)
	return set.FlatMemory() / bitmap.Memory
}
