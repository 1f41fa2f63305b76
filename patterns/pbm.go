package patterns

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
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
// pixel: as a digit, or packed into bytes. Black is 1, and alive. A PGM,
// "P2" or "P5", then gives its lightest shade, and has a number or a byte for
// each pixel. It is read if it has 0 and one other shade, which is alive.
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
		text = append(append(text, line.Trimmed().Text...), '\n')
		if !syntax.IsText(line) {
			continue
		}
		parts = netpbmHeader().FindSubmatch(text)
		if parts != nil || len(line.Text) > len("P1 123456789012 123456789012") {
			break
		}
	}
	return parts, text, parts != nil
}

// startPixels takes the parts of a match of netpbmHeader.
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

	liveShade   int // of a PGM: the shade that is not 0
	liveSurplus int // how many more pixels have it than 0
}

// put draws the next pixel.
func (p *pixels) put(shade int) error {
	switch {
	case p.full():
		return fmt.Errorf("the picture has more pixels than the %dx%d of its header", p.size.X, p.size.Y)
	case shade == 0:
		p.liveSurplus--
	case p.liveShade != 0 && shade != p.liveShade:
		return fmt.Errorf("the picture has the shades %d and %d, but a PGM is read only with 0 and one other", p.liveShade, shade)
	default:
		p.liveShade = shade
		p.liveSurplus++
	}
	p.pen.Put(1, shade != 0)
	p.advance(1)
	return nil
}

func (p *pixels) full() bool { return p.at.Y == p.size.Y }

func (p *pixels) advance(n int) {
	p.at.X += n
	if p.at.X >= p.size.X {
		p.at = image.Pt(0, p.at.Y+1)
		p.pen.Down(1)
	}
}

func (p *pixels) finish() error {
	p.pen.Flush()
	if p.liveShade > 1 && p.liveSurplus > 0 {
		p.warnf("the lighter pixels were read as alive, though they are the greater part of the picture")
	}
	if !p.full() {
		p.warnf("the picture ends in row %d of %d: it may be cut short", p.at.Y+1, p.size.Y)
	}
	return explainMemoryError(p.canvas.Err())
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
		line, _ = r.in.Next()
		if !syntax.IsText(line) {
			r.readLabelledComment(line.Trimmed().From(min(1, len(line.Trimmed().Text))))
		}
	}
	line = line.From(len(line.Text) - max(0, len(header)-len(parts[0])-1))
	lightest := 1
	if kind == '2' {
		lightest = 0 // the first number gives it
	}
	for more := true; more; line, more = r.in.Next() {
		numbers, _, _ := bytes.Cut(line.Text, []byte("#"))
		var to int
		for from := 0; from < len(numbers); from = to {
			to = from + 1
			if numbers[from] == ' ' || numbers[from] == '\t' {
				continue
			}
			if lightest != 1 { // 0 and 1 need no space between them
				to, _ = syntax.Spaces.Cut(numbers, from)
			}
			switch shade, err := strconv.ParseUint(string(numbers[from:to]), 10, 16); {
			case lightest == 1 && (err != nil || shade > 1):
				return line.Errorf(from, "unexpected %q in a picture that has only 0 and 1", bytes.Runes(numbers[from:])[0])
			case err != nil, lightest == 0 && shade == 0:
				return line.Errorf(from, "%q is not a shade of a PGM picture", syntax.Quote(numbers[from:to]))
			case lightest == 0:
				lightest = int(shade)
			default:
				if err := p.put(int(shade)); err != nil {
					return line.From(from).Place().Wrap(err)
				}
			}
		}
		if p.full() && !line.GoesOn || r.canvas.Err() != nil {
			break
		}
	}
	return p.finish()
}

var errOtherNetpbm = errors.New("PPM pictures, with colours, are not read: save it as PBM, PGM or PNG")

func (r *reader) readPackedPBM(file *input.File) error {
	parts := netpbmHeader().FindSubmatch(file.Head)
	if parts[1][0] == '6' {
		return errOtherNetpbm
	}
	p, err := r.startPixels(parts)
	if err != nil {
		return err
	}
	source := bufio.NewReader(file)
	_, err = source.Discard(len(parts[0]))
	switch {
	case err != nil:
	case parts[1][0] == '5':
		err = p.readShades(source, file.Head[len(parts[0]):])
	default:
		err = p.readBits(source)
	}
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		return err
	}
	if rest, _ := source.Peek(2); len(rest) > 1 && p.full() {
		r.warnf("ignored what follows the first picture")
	}
	return p.finish()
}

func (p *pixels) readBits(source *bufio.Reader) (err error) {
	for err == nil && !p.full() && p.canvas.Err() == nil {
		var packed [8]byte
		var n int
		n, err = io.ReadFull(source, packed[:min(len(packed), (p.size.X-p.at.X+7)/8)])
		var word uint64
		for i, b := range packed[:n] {
			word |= uint64(bits.Reverse8(b)) << (8 * i)
		}
		p.canvas.AddWord(p.at, word&(1<<min(64, p.size.X-p.at.X)-1))
		p.advance(8 * n)
	}
	return err
}

// lightestShade ends the header of a packed PGM.
var lightestShade = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:\s|#[^\r\n]*[\r\n])*([1-9][0-9]{0,4})(?:\r\n|\s)`)
})

// readShades reads a packed PGM from its lightest shade on, which head starts with too.
func (p *pixels) readShades(source *bufio.Reader, head []byte) error {
	match := lightestShade().FindSubmatch(head)
	if match == nil {
		return errors.New("the header of the PGM picture lacks its lightest shade, such as 255")
	}
	var shade [2]byte // high byte first; up to 255, only the low one is in the file
	pixel := shade[:]
	if lightest, _ := strconv.Atoi(string(match[1])); lightest <= math.MaxUint8 {
		pixel = shade[1:]
	}
	_, err := source.Discard(len(match[0]))
	for err == nil && !p.full() && p.canvas.Err() == nil {
		_, err = io.ReadFull(source, pixel)
		if err == nil {
			err = p.put(int(binary.BigEndian.Uint16(shade[:])))
		}
	}
	return err
}
