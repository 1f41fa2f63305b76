package objects

import (
	"bytes"
	"cmp"
	"context"
	"crypto/md5" //nolint:gosec // part of a published code, and no secret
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

// apgcode returns the code of an orbit on the plane: the shortest spelling of
// any phase in any orientation that the rule allows, and among those the first
// in ASCII order. Under a rule that alternates, it spells even generations only.
// What is too large gets the customary "ov_" (oversized) code, which has no cells.
func apgcode(ctx context.Context, rule *RuleTable, o *Orbit) string {
	prefix := fmt.Sprint("p", o.Period())
	if o.Moves() {
		prefix = fmt.Sprint("q", o.Period())
	} else if o.Period() == 1 {
		prefix = fmt.Sprint("s", len(o.Phases[0].Cells))
	}
	var best []byte
	for age := int(rule.parity); age < len(o.Phases); age += rule.Stride {
		p := o.Phases[age]
		if max(p.Bounds.Dx(), p.Bounds.Dy()) > largestCoded || ctx.Err() != nil {
			continue
		}
		for _, turn := range rule.symmetries {
			if code := encodePhase(p, turn); best == nil || cmp.Or(len(code)-len(best), bytes.Compare(code, best)) < 0 {
				best = code
			}
		}
	}
	if best == nil {
		return "ov_" + prefix
	}
	return "x" + prefix + "_" + string(best)
}

// encodePhase returns the part of an apgcode after its prefix, for a phase in one orientation.
func encodePhase(p Phase, turn engine.Transform) (code []byte) {
	lastCell := p.Bounds.Max.Sub(image.Pt(1, 1))
	box := image.Rectangle{Min: turn.Apply(p.Bounds.Min), Max: turn.Apply(lastCell)}.Canon() // Max is included
	width := box.Dx() + 1
	columns := make([]byte, width*(box.Dy()/stripHeight+1))
	for _, c := range p.Cells {
		at := turn.Apply(c.Point).Sub(box.Min)
		columns[at.Y/stripHeight*width+at.X] |= 1 << (at.Y % stripHeight)
	}
	blanks := 0
	for i, column := range columns {
		if i > 0 && i%width == 0 {
			code = append(code, 'z')
			blanks = 0
		}
		if column == 0 {
			blanks++
			continue
		}
		code = appendBlanks(code, blanks)
		code = append(code, apgcodeDigits[column])
		blanks = 0
	}
	return code
}

// appendBlanks spells empty columns: 0, w and x are one to three, and y0 to yz four to 39.
func appendBlanks(code []byte, blanks int) []byte {
	for blanks >= 4 {
		extra := min(blanks-4, len(apgcodeDigits)-1)
		code = append(code, 'y', apgcodeDigits[extra])
		blanks -= 4 + extra
	}
	if blanks > 0 {
		code = append(code, "0wx"[blanks-1])
	}
	return code
}

// GrowthCode returns Catagolue's code for linear growth, which describes the
// population alone: its period, the period of the gain, the sum of the changes
// over that lag, and a digest of the sums of their squares and cubes.
// The populations must end with three periods of the growth.
func GrowthCode(populations []int64, period int) string {
	last := populations[len(populations)-3*period:]
	gain := func(i int) int64 { return last[i+period] - last[i] }
	gainRepeats := func(lag int) bool {
		for i := range period {
			if gain(i) != gain(i+lag) {
				return false
			}
		}
		return true
	}
	lag := 1
	for !gainRepeats(lag) {
		lag++
	}
	var sum, squares, cubes int64
	for i := range period {
		change := last[i+lag] - last[i]
		sum += change
		squares += change * change
		cubes += change * change * change
	}
	digest := md5.Sum(fmt.Appendf(nil, "%d#%d", squares, cubes)) //nolint:gosec // part of a published code, and no secret
	return fmt.Sprintf("yl%d_%d_%d_%x", period, lag, sum, digest)
}
