package patterns

import (
	"bufio"
	"image"
	"strconv"

	"lifeline/engine"
)

// rleLineLength is the longest line of runs that the format allows.
const rleLineLength = 70

func writeRLE(w *bufio.Writer, p *Pattern) error {
	bounds := p.Cells.Bounds()
	// Golly looks for this only on the first line.
	var unsaid image.Point
	if p.Topology.Bounded() {
		unsaid = engine.Centered(bounds.Size()).Min
	}
	if p.Positioned || bounds.Min != unsaid || p.Generation != 0 {
		printf(w, "%s Pos=%d,%d", extendedMark, bounds.Min.X, bounds.Min.Y)
		if p.Generation != 0 {
			printf(w, " Gen=%d", p.Generation)
		}
		printf(w, "\n")
	}
	writeNotes(w, p, notePrefixes{"#N ", "#O ", "#C "})
	printf(w, "x = %d, y = %d, rule = %s\n", bounds.Dx(), bounds.Dy(), formatRule(p.Rule, p.Topology))

	e := rleEncoder{w: w}
	at := bounds.Min
	for first, length := range p.Cells.Runs() {
		if first.Y > at.Y {
			e.put(first.Y-at.Y, '$')
			at = image.Pt(bounds.Min.X, first.Y)
		}
		if first.X > at.X {
			e.put(first.X-at.X, 'b')
		}
		e.put(length, 'o')
		at.X = first.X + length
	}
	e.put(1, '!')
	e.endLine(e.length)
	return nil
}

// An rleEncoder gathers runs into lines.
type rleEncoder struct {
	w      *bufio.Writer
	line   [2 * rleLineLength]byte
	length int
}

func (e *rleEncoder) put(count int, tag byte) {
	from := e.length
	if count < 10 {
		// The digit is always stored, and a 1 overwritten, to spare a branch that a soup makes unpredictable.
		e.line[from] = '0' + byte(count)
		e.length += min(count-1, 1)
	} else {
		e.length = len(strconv.AppendInt(e.line[:from], int64(count), 10))
	}
	e.line[e.length] = tag
	if e.length++; e.length > rleLineLength {
		e.endLine(from)
	}
}

// endLine writes the first n bytes as a line, and keeps the rest.
func (e *rleEncoder) endLine(n int) {
	writeLine(e.w, e.line[:n])
	e.length = copy(e.line[:], e.line[n:e.length])
}
