// Package canvas collects the cells of a file that is being read.
//
// A few bytes of RLE can stand for gigabytes of cells, and a lone cell costs a
// whole block. So a Canvas first only logs what is drawn, in about as many bytes
// as the file took to say it, and counts the blocks that it touches. Cells are
// allocated at the end, once they are known to fit.
package canvas

import (
	"context"
	"encoding/binary"
	"errors"
	"image"
	"math"
	"math/bits"

	"lifeline/engine"
)

// ErrTooFar reports a cell beyond engine.MaxCoordinate.
var ErrTooFar = errors.New("the pattern reaches past the coordinate limit of ±2^40")

var plane = engine.Topology{}.Rect()

// drawable is the plane, and as much again to the right and below: a file that gives no
// position is drawn from 0,0 and then centred on its grid. The reader checks where it ends up.
var drawable = plane.Union(plane.Add(image.Pt(engine.MaxCoordinate, engine.MaxCoordinate)))

// The log is kept in pages, so that it is never copied and can be freed as it is replayed.
const (
	pageSize  = 64 << 10
	maxRecord = 3 * binary.MaxVarintLen64
)

// A Canvas is cells that are drawn but not yet allocated. After an error it
// ignores what is drawn.
type Canvas struct {
	// A record is the step from the last record in x and in y, then the cells
	// from there: an odd number is a word, an even one twice a run's length,
	// and 0 is followed by a word in eight bytes, which is quicker for a wide one.
	pages  [][]byte
	page   []byte
	last   image.Point
	bounds image.Rectangle
	blocks blockCounter
	err    error

	// Plane i has the live cells whose state differs from 1 in bit i. Two states need none.
	planes []*Canvas
}

// New returns an empty canvas whose cells may take maxMemory bytes.
func New(maxMemory int64) *Canvas {
	return &Canvas{blocks: blockCounter{maxMemory: maxMemory}}
}

func (c *Canvas) plane(bit int) *Canvas {
	for len(c.planes) <= bit {
		c.planes = append(c.planes, New(c.blocks.maxMemory))
	}
	return c.planes[bit]
}

// Err returns the limit that the drawing has passed, if any.
func (c *Canvas) Err() error { return c.err }

// Bounds returns the smallest box that holds the live cells.
func (c *Canvas) Bounds() image.Rectangle { return c.bounds }

// AddWord draws the 64 cells from p rightward.
func (c *Canvas) AddWord(p image.Point, word uint64) {
	if word != 0 {
		skip := bits.TrailingZeros64(word)
		c.record(image.Pt(p.X+skip, p.Y), bits.Len64(word)-skip, word>>skip)
	}
}

// AddRun draws n live cells from p rightward.
func (c *Canvas) AddRun(p image.Point, n int) { c.record(p, n, uint64(n)<<1) }

// record logs cells, encoded as for Canvas.pages, that lie within width of p.
func (c *Canvas) record(p image.Point, width int, cells uint64) {
	if c.err != nil {
		return
	}
	// Most records lie within the bounds so far, and those are drawable.
	box := image.Rectangle{Min: p, Max: p.Add(image.Pt(width, 1))}
	if !box.In(c.bounds) {
		if !box.In(drawable) {
			c.err = ErrTooFar
			return
		}
		c.bounds = c.bounds.Union(box)
	}
	if err := c.blocks.add(box); err != nil {
		c.err = err
	}

	if len(c.page) > pageSize-maxRecord {
		c.pages = append(c.pages, c.page)
		c.page = make([]byte, 0, pageSize)
	}
	page := binary.AppendVarint(c.page, int64(p.X-c.last.X))
	page = binary.AppendVarint(page, int64(p.Y-c.last.Y))
	if cells&1 != 0 && cells > math.MaxUint32 {
		page = binary.LittleEndian.AppendUint64(append(page, 0), cells)
	} else {
		page = binary.AppendUvarint(page, cells)
	}
	c.page, c.last = page, p
}

// Cells allocates what was drawn, moved by offset. It uses the canvas up.
func (c *Canvas) Cells(ctx context.Context, topology engine.Topology, offset image.Point) (*engine.Cells, error) {
	layers := append([]*Canvas{c}, c.planes...)
	var blocks int64
	for _, layer := range layers {
		if layer.err != nil {
			return nil, layer.err
		}
		if err := layer.blocks.mergeSpans(); err != nil {
			return nil, err
		}
		blocks += layer.blocks.atMost
	}
	if err := checkBlocks(blocks, topology, c.blocks.maxMemory); err != nil {
		return nil, err
	}
	sets := make([]*engine.Cells, len(layers))
	for i, layer := range layers {
		var err error
		sets[i], err = layer.replay(ctx, offset)
		if err != nil {
			return nil, err
		}
	}
	if len(c.planes) == 0 {
		return sets[0], nil
	}
	sets[1].Toggle(sets[0]) // which gives the odd states
	return engine.CellsOfBits(sets[1:]...), nil
}

// replay allocates the log, and frees it.
func (c *Canvas) replay(ctx context.Context, offset image.Point) (*engine.Cells, error) {
	cells := new(engine.Cells)
	at := offset
	c.pages = append(c.pages, c.page)
	for i, page := range c.pages {
		c.pages[i] = nil
		for len(page) > 0 {
			dx, a := binary.Varint(page)
			dy, b := binary.Varint(page[a:])
			content, n := binary.Uvarint(page[a+b:])
			page = page[a+b+n:]
			at = at.Add(image.Pt(int(dx), int(dy)))
			if content == 0 {
				content = binary.LittleEndian.Uint64(page)
				page = page[8:]
			}
			if content&1 != 0 {
				cells.AddWord(at, content)
				continue
			}
			cells.AddRun(at, int(content>>1))
			if content>>1 > pageSize && ctx.Err() != nil {
				return nil, ctx.Err()
			}
		}
		// The offset can spread the cells over more blocks than were counted.
		if need := cells.Memory(); need > c.blocks.maxMemory {
			return nil, &engine.MemoryError{Need: need, Limit: c.blocks.maxMemory}
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return cells, nil
}
