package analysis

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"

	"lifeline/engine"
)

// An apgcode spells cells in strips five high, a digit for each column.
const (
	apgcodeDigits = "0123456789abcdefghijklmnopqrstuvwxyz"
	stripHeight   = 5
	largestCoded  = 256 // cells on a side; a code for more would be of no use to read or to type
)

// Apgcode returns the code of all the cells of a state, taken as one object, as
// published codes are. It is an error if they are not found to repeat on the plane.
func Apgcode(ctx context.Context, state engine.State) (string, error) {
	if state.Cells.Empty() {
		return "xs0_0", nil
	}
	object := describe(ctx, state)
	if object.Apgcode == "" && ctx.Err() == nil {
		return "", errNoApgcode
	}
	return object.Apgcode, ctx.Err()
}

var errNoApgcode = errors.New("the cells have no apgcode: they were not found to repeat on the plane")

// describe takes a whole pattern, which is not empty, as one object.
func describe(ctx context.Context, state engine.State) Object {
	if state.Cells.Population() > wholeCensus {
		return Object{}
	}
	t, cells := newTracer(ctx, state), list(state.Cells)
	if found, ok := t.trace(&effort{ctx, censusEffort}, cells, censusHorizon); ok {
		return t.name(ctx, found.orbit, t.board.unwrapped(cells)).Object
	}
	return changing(cells).Object
}

// apgcode returns the code of an orbit on the plane: the shortest spelling of
// any phase in any orientation that the rule allows, and among those the first
// in ASCII order. Under a rule that alternates, it spells even generations only.
// What is too large gets the customary "ov_" (oversized) code, which has no cells.
func apgcode(ctx context.Context, l *laws, o *orbit) string {
	prefix := fmt.Sprint("p", o.period())
	if o.moves() {
		prefix = fmt.Sprint("q", o.period())
	} else if o.period() == 1 {
		prefix = fmt.Sprint("s", len(o.phases[0].cells))
	}
	var best []byte
	for age := int(l.first); age < len(o.phases); age += l.stride {
		p := o.phases[age]
		if max(p.bounds.Dx(), p.bounds.Dy()) > largestCoded || ctx.Err() != nil {
			continue
		}
		for _, turn := range l.symmetries {
			if code := spell(p, turn); best == nil || cmp.Or(len(code)-len(best), bytes.Compare(code, best)) < 0 {
				best = code
			}
		}
	}
	if best == nil {
		return "ov_" + prefix
	}
	return "x" + prefix + "_" + string(best)
}

func spell(p phase, turn engine.Transform) (code []byte) {
	box := image.Rectangle{Min: turn.Apply(p.bounds.Min), Max: turn.Apply(p.bounds.Max.Sub(image.Pt(1, 1)))}.Canon()
	width := box.Dx() + 1
	columns := make([]byte, width*(box.Dy()/stripHeight+1))
	for _, c := range p.cells {
		at := turn.Apply(c.Point).Sub(box.Min)
		columns[at.Y/stripHeight*width+at.X] |= 1 << (at.Y % stripHeight)
	}
	blanks := 0
	for i, column := range columns {
		if i > 0 && i%width == 0 {
			code, blanks = append(code, 'z'), 0
		}
		if column == 0 {
			blanks++
			continue
		}
		code, blanks = append(appendBlanks(code, blanks), apgcodeDigits[column]), 0
	}
	return code
}

// appendBlanks spells empty columns: 0, w and x are one to three, and y0 to yz four to 39.
func appendBlanks(code []byte, blanks int) []byte {
	for blanks >= 4 {
		extra := min(blanks-4, len(apgcodeDigits)-1)
		code, blanks = append(code, 'y', apgcodeDigits[extra]), blanks-4-extra
	}
	if blanks > 0 {
		code = append(code, "0wx"[blanks-1])
	}
	return code
}
