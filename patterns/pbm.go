package patterns

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"math/bits"
	"regexp"
	"strconv"
	"sync"

	"lifeline/patterns/internal/canvas"
	"lifeline/patterns/internal/guess"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// A PBM picture is "P1" or "P4", its width and its height, then a bit for each
// pixel: as a digit, or packed into bytes. Black is 1, and alive. "P2" has
// shades of grey, and is read if it has only two.
var netpbmHeader = sync.OnceValue(func() *regexp.Regexp {
	const gap = `(?:\s|#[^\r\n]*[\r\n])+`
	return regexp.MustCompile(`^P([1-6])` + gap + `([0-9]{1,12})` + gap + `([0-9]{1,12})(?:#[^\r\n]*)?(?:\r\n|\s|$)`)
})

func isPackedPBM(head []byte) bool {
	return len(head) > 1 && head[0] == 'P' && head[1] >= '4' && netpbmHeader().Match(head)
}

func opensNetpbm(lines []input.Line) (int, bool) {
	_, _, ok := netpbmHeaderIn(lines)
	return 0, ok
}

// netpbmHeaderIn returns the header's parts, and the text of the lines that it takes.
func netpbmHeaderIn(lines []input.Line) (parts [][]byte, text []byte, ok bool) {
	const maxLines = 200
	if first := lines[0].Trimmed().Text; len(first) < 2 || first[0] != 'P' || !syntax.IsDigit(first[1]) {
		return nil, nil, false
	}
	for _, line := range lines[:min(len(lines), maxLines)] {
		if text = append(append(text, line.Trimmed().Text...), '\n'); !syntax.IsText(line) {
			continue
		}
		if parts = netpbmHeader().FindSubmatch(text); parts != nil || len(line.Text) > len("P1 123456789012 123456789012") {
			break
		}
	}
	return parts, text, parts != nil
}

func (r *reader) startPixels(parts [][]byte) (*pixels, error) {
	width, _ := strconv.Atoi(string(parts[2]))
	height, _ := strconv.Atoi(string(parts[3]))
	if width == 0 || height == 0 {
		return nil, fmt.Errorf("a PBM picture of %dx%d has no pixels", width, height)
	}
	r.pattern.Size = image.Pt(width, height)
	return &pixels{reader: r, pen: r.canvas.Pen(image.Point{}), size: r.pattern.Size}, nil
}

// pixels draws a picture in reading order.
type pixels struct {
	*reader
	pen      canvas.Pen
	size, at image.Point
}

func (p *pixels) full() bool { return p.at.Y == p.size.Y }

func (p *pixels) advance(n int) {
	if p.at.X += n; p.at.X >= p.size.X {
		p.at = image.Pt(0, p.at.Y+1)
		p.pen.Down(1)
	}
}

func (p *pixels) finish() error {
	if p.pen.Flush(); !p.full() {
		p.warnf("the picture ends in row %d of %d: it may be cut short", p.at.Y+1, p.size.Y)
	}
	return aboutPattern(p.canvas.Err())
}

func (r *reader) readPlainPBM(guess.Layout) error {
	lines, _ := r.in.Ahead()
	parts, header, _ := netpbmHeaderIn(lines)
	kind := parts[1][0]
	if kind != '1' && kind != '2' {
		return errOtherNetpbm
	}
	p, err := r.startPixels(parts)
	if err != nil {
		return err
	}
	var line input.Line
	for range bytes.Count(header, []byte("\n")) {
		if line, _ = r.in.Next(); !syntax.IsText(line) {
			r.readLabelled(line.Trimmed().From(min(1, len(line.Trimmed().Text))))
		}
	}
	line = line.From(len(line.Text) - max(0, len(header)-len(parts[0])-1))
	needsDepth := kind == '2'
	for more := true; more; line, more = r.in.Next() {
		digits, _, _ := bytes.Cut(line.Text, []byte("#"))
		for i, b := range digits {
			switch {
			case b == ' ' || b == '\t':
			case needsDepth:
				if needsDepth = false; string(bytes.Fields(digits[i:])[0]) != "1" {
					return errOtherNetpbm
				}
			case b != '0' && b != '1':
				return line.Errorf(i, "unexpected %q in a PBM picture, which has only 0 and 1", bytes.Runes(digits[i:])[0])
			case p.full():
				return line.Errorf(i, "the picture has more pixels than the %dx%d of its header", p.size.X, p.size.Y)
			default:
				p.pen.Put(1, b == '1')
				p.advance(1)
			}
		}
		if p.full() && !line.GoesOn || r.canvas.Err() != nil {
			break
		}
	}
	return p.finish()
}

var errOtherNetpbm = errors.New("PGM and PPM pictures, with shades or colours, are not read: save it as PBM or PNG")

func (r *reader) readPackedPBM(file *input.File) error {
	parts := netpbmHeader().FindSubmatch(file.Head)
	if parts[1][0] != '4' {
		return errOtherNetpbm
	}
	p, err := r.startPixels(parts)
	if err != nil {
		return err
	}
	source := bufio.NewReader(file)
	_, err = source.Discard(len(parts[0]))
	for err == nil && !p.full() && r.canvas.Err() == nil {
		var packed [8]byte
		var n int
		n, err = io.ReadFull(source, packed[:min(len(packed), (p.size.X-p.at.X+7)/8)])
		var word uint64
		for i, b := range packed[:n] {
			word |= uint64(bits.Reverse8(b)) << (8 * i)
		}
		r.canvas.AddWord(p.at, word&(1<<min(64, p.size.X-p.at.X)-1))
		p.advance(8 * n)
	}
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		return err
	}
	if rest, _ := source.Peek(2); len(rest) > 1 && p.full() {
		r.warnf("ignored what follows the first picture")
	}
	return p.finish()
}
