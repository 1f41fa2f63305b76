package patterns

import (
	"image"
	"math/bits"
	"strconv"
	"strings"

	"lifeline/patterns/internal/guess"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// An apgcode such as "xq4_153" gives a kind and a period, or for a still life
// its population, and then the cells in strips five high. Each digit of base 32
// is a column, with its low bit on top; w, x and y? skip columns, z ends a strip.
const (
	apgcodeDigits = "0123456789abcdefghijklmnopqrstuvwxyz"
	stripHeight   = 5
)

func (r *reader) readApgcode(guess.Layout) error {
	line, _ := r.in.Next()
	line = line.Trimmed()
	prefix, code, _ := strings.Cut(strings.ToLower(string(line.Text)), "_")
	if prefix[0] != 'x' {
		return line.Errorf(0, "the apgcode %q does not spell out its cells; those that start with xs, xp or xq do", syntax.Quote(line.Text))
	}
	if line.GoesOn {
		return line.Errorf(0, "the apgcode is too long")
	}
	population, err := r.drawApgcode(line.From(len(prefix)+1), code)
	if err != nil {
		return err
	}
	r.pattern.Name = tidy(syntax.Quote(line.Text))
	if prefix[1] == 's' && prefix[2:] != strconv.Itoa(population) {
		r.warnf("the apgcode says %s cells but has %d: it may be cut short or mistyped", syntax.Quote([]byte(prefix[2:])), population)
	}
	return r.checkDrawing(line, 0)
}

func (r *reader) drawApgcode(line input.Line, code string) (population int, err error) {
	if bad := strings.IndexFunc(code, func(r rune) bool { return !strings.ContainsRune(apgcodeDigits, r) }); bad >= 0 {
		return 0, line.Errorf(bad, "unexpected %q in an apgcode, which has only digits and letters", []rune(code[bad:])[0])
	}
	if code == "" {
		return 0, line.Errorf(0, "the apgcode has no cells after its '_'")
	}
	var at image.Point
	for i := 0; i < len(code); i++ {
		switch code[i] {
		case 'w':
			at.X += 2
		case 'x':
			at.X += 3
		case 'y':
			i++
			if i == len(code) {
				return 0, line.Errorf(i-1, "the apgcode ends in 'y', which needs a digit or a letter after it")
			}
			at.X += 4 + strings.IndexByte(apgcodeDigits, code[i])
		case 'z':
			at = image.Pt(0, at.Y+stripHeight)
		default:
			column := uint64(strings.IndexByte(apgcodeDigits, code[i]))
			for y := range stripHeight {
				r.canvas.AddWord(at.Add(image.Pt(0, y)), column>>y&1)
			}
			population += bits.OnesCount64(column)
			at.X++
		}
	}
	return population, nil
}
