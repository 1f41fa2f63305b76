// Package futures lays two runs over each other, for the screen and for exported pictures alike.
package futures

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"

	"lifeline/engine"
	"lifeline/tui/internal/ink"
	"lifeline/tui/theme"
)

// The inks of a Board. Where a dot holds several kinds of cell, the earliest shows.
const (
	OnlyHere = ink.FirstLook + iota
	OnlyThere
	Both
	OtherState // alive in both, under a rule of more states; it shows before Both
)

func newScheme(states, large bool) ink.Scheme {
	looks := []ink.Look{
		{Name: "here", Shape: "++", Color: func(t theme.Theme) color.RGBA { return t.Newborn }},
		// Small dots are drawn as if it were alive, or its neighbours would hide it.
		{Name: "pinned", Shape: "--", Dead: large, Color: func(t theme.Theme) color.RGBA { return t.Ghost }},
		{Name: "both", Shape: ink.Solid, Color: func(t theme.Theme) color.RGBA { return t.Muted }},
		{Name: "other state", Shape: "xx", Color: func(t theme.Theme) color.RGBA { return t.Dying }},
	}
	if !states {
		looks = looks[:OtherState-ink.FirstLook]
	}
	return ink.NewScheme(looks...)
}

var schemes = map[[2]bool]ink.Scheme{
	{false, false}: newScheme(false, false), {false, true}: newScheme(false, true),
	{true, false}: newScheme(true, false), {true, true}: newScheme(true, true),
}

// Check says why the runs that start from two states cannot be laid over each other, if they cannot.
func Check(here, there engine.State) error {
	switch {
	case here.Topology.Rect() != there.Topology.Rect():
		return fmt.Errorf("the pinned run is on another grid (%s)", there.Topology.Name())
	case here.Rule.Inverted(0) != there.Rule.Inverted(0) || here.Rule.Inverted(1) != there.Rule.Inverted(1):
		return errors.New("empty space comes alive in one run and not in the other")
	}
	return nil
}

// A Board is a universe with another of the same generation laid over it. It reads as the first, but
// for its bounds, and is valid until either changes. Marks are left out.
type Board struct {
	engine.Universe
	Differing int64 // cells; it stops at math.MaxInt64

	there  engine.Universe
	states bool
	layers []layer // the topmost last
	bounds image.Rectangle
}

// A layer is the cells of one ink. As a universe, they can be drawn at any scale.
type layer struct {
	engine.Universe
	ink ink.Ink
}

// Overlay compares two boards. Its error is that this would pass the memory budget.
func Overlay(here, there engine.Universe, options engine.Options) (*Board, error) {
	const copies = 3 // of each
	limit := cmp.Or(options.MaxMemory, engine.DefaultMaxMemory)
	if need := copies * (here.CopyMemory() + there.CopyMemory()); need > limit {
		return nil, &engine.MemoryError{Need: need, Limit: limit}
	}
	a, _ := here.State().Unmarked()
	b, _ := there.State().Unmarked()
	differing := a.Cells.Clone()
	differing.Toggle(b.Cells)
	differing = differing.WithState(1)
	board := &Board{
		Universe:  here,
		there:     there,
		Differing: differing.Population(),
		states:    a.Rule.States() > 2 || b.Rule.States() > 2,
		bounds:    a.Cells.Bounds().Union(b.Cells.Bounds()),
	}
	onlyHere := differing.Intersect(a.Cells)
	onlyThere := differing.Intersect(b.Cells)
	otherState := onlyHere.Intersect(onlyThere)
	onlyHere.Remove(otherState)
	onlyThere.Remove(otherState)
	inks := []ink.Ink{OtherState, OnlyThere, OnlyHere}
	for i, cells := range []*engine.Cells{otherState, onlyThere, onlyHere} {
		if cells.Empty() {
			continue
		}
		u, err := engine.New(engine.State{Cells: cells}, options)
		if err != nil {
			return nil, err
		}
		board.layers = append(board.layers, layer{u, inks[i]})
	}
	return board, nil
}

// Bounds returns the smallest box that holds the live cells of both boards.
func (b *Board) Bounds() image.Rectangle { return b.bounds }

// Box returns the box that find gives a universe or, if that is a Board, one that holds those of both its boards.
func Box(u engine.Universe, find func(engine.Universe) image.Rectangle) image.Rectangle {
	if both, isBoth := u.(*Board); isBoth {
		return find(both.Universe).Union(find(both.there))
	}
	return find(u)
}

// Memory returns the bytes that the comparison holds, without those of the two boards.
func (b *Board) Memory() (memory int64) {
	for _, l := range b.layers {
		memory += l.Memory()
	}
	return memory
}

// Scheme returns what the inks of Paint stand for, where each cell has room of its own or not.
func (b *Board) Scheme(large bool) ink.Scheme { return schemes[[2]bool{b.states, large}] }

// Paint fills dots with a view of both boards. One cell that differs is enough to colour a dot.
func (b *Board) Paint(view engine.View, dots []ink.Ink) {
	clear(dots)
	lit := make([]engine.Dot, len(dots))
	for _, l := range append([]layer{{b.Universe, Both}}, b.layers...) {
		l.Render(view, lit)
		for i, dot := range lit {
			if dot != engine.Dead {
				dots[i] = l.ink
			}
		}
	}
}
