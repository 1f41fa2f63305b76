package patterns

import (
	"bytes"
	"image"
	"regexp"
	"slices"
	"sync"
	"unicode/utf8"

	"lifeline/engine"
	"lifeline/patterns/internal/canvas"
	"lifeline/patterns/internal/guess"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// maxCount is the longest run that can lie within the coordinate limit.
const maxCount = 2*engine.MaxCoordinate + 1

// lettersOfStates is how many states have a single letter, from A to X.
const lettersOfStates = 24

func (r *reader) readRLE(layout guess.Layout) error {
	line, _ := r.in.Next()
	if syntax.IsComment(line.Trimmed().Text) { // the file has lost its line breaks
		if err := r.readJoinedComments(line, layout.Offset); err != nil {
			return err
		}
	}
	line = line.From(layout.Offset).Trimmed()
	if _, _, hasHeader := syntax.CutField(line.Text); hasHeader {
		var err error
		line, err = r.readRLEHeader(line)
		if err != nil {
			return err
		}
	}
	if err := r.resolveRule(); err != nil {
		return err
	}
	d := rleDecoder{reader: r, pen: r.canvas.Pen(r.position)}
	if err := d.decode(line); err != nil {
		return err
	}
	reach := r.canvas.Bounds().Sub(r.position)
	if size := r.pattern.Size; size.X > 0 && size.Y > 0 && !reach.In(image.Rectangle{Max: size}) {
		r.warnf("the header says %dx%d, but the cells reach %dx%d", size.X, size.Y, reach.Max.X, reach.Max.Y)
	}
	return nil
}

// An rleDecoder draws the runs that follow the header.
type rleDecoder struct {
	*reader
	pen       canvas.Pen
	count     int  // digits seen since the last run; mail wraps lines inside a count too
	prefix    byte // the first letter of a state such as "pA"
	started   bool
	lowerCase bool // dead cells are spelt "b", not "."
	capitals  bool // the runs are spelt "2BO"
	inComment bool // a very long comment goes on in the next piece
	runsAhead bool // more runs are known to come, so no line before them is prose
	finished  bool
}

// decode draws from line on, up to the "!" or to where the runs give out. It takes
// each line with care, and then lets decodePlainLines hurry through those that follow.
func (d *rleDecoder) decode(line input.Line) error {
	for more := true; more; line, more = d.in.Next() {
		var err error
		line = line.Trimmed()
		if d.started && d.endsBefore(line) {
			d.in.Unread()
			break
		}
		if d.started && d.isProse(line) {
			d.in.Unread()
			if !d.runsFollow() {
				break
			}
			d.runsAhead = true
			continue
		}
		if len(line.Text) > 0 && line.Text[0] == '#' && !line.Resumes || d.inComment {
			d.inComment = line.GoesOn
			err = d.readInnerComment(line)
		} else if len(line.Text) > 0 {
			err = d.decodeLine(line)
		}
		if err != nil {
			return err
		}
		if d.finished {
			break
		}
		if !d.inComment {
			d.decodePlainLines()
		}
	}
	if !d.finished {
		d.warnf(`the pattern has no closing "!": it may be cut short`)
	}
	d.pen.Flush()
	return explainMemoryError(d.canvas.Err())
}

// readInnerComment reads a comment that follows the header.
func (d *rleDecoder) readInnerComment(line input.Line) error {
	rule, position := d.rule, d.position
	if err := d.readComment(line); err != nil {
		return err
	}
	if d.started || rule.text != "" {
		d.rule = rule
	}
	if d.started {
		d.position = position
		return nil
	}
	d.pen = d.canvas.Pen(d.position)
	return d.resolveRule()
}

// endsBefore reports whether a pattern that lacks its "!" is over, because line is markup, another header or a rule file.
func (d *rleDecoder) endsBefore(line input.Line) bool {
	if !mayBeOtherText(line) {
		return line.Fence
	}
	offset, ok := syntax.FindRLEHeader(line.Text)
	return ok && offset == 0 || startsRuleFile(line)
}

// mayBeOtherText reports whether a line starts as neither runs nor a comment do.
func mayBeOtherText(line input.Line) bool {
	text := line.Text
	return len(text) > 0 && !line.Resumes && !startsRun(text[0]) && text[0] != '$' && !syntax.IsComment(text)
}

// anyRuns matches text that is runs of any states, and nothing else.
var anyRuns = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:[0-9 \t.boxy$\\]|[p-y]?[A-X])*[p-y]?=?$`)
})

// isProse reports whether line could be the text after a pattern that lacks its "!".
func (d *rleDecoder) isProse(line input.Line) bool {
	runs, _, _ := bytes.Cut(line.Text, []byte("!"))
	if d.runsAhead || d.hasUnsupportedRule() {
		return false
	}
	if !mayBeOtherText(line) || len(line.Text) == 1 || bytes.IndexByte(line.Text, '$') >= 0 {
		return false
	}
	return syntax.RLEShare(line.Text) < 0.6 && (d.highestState() == 1 || !anyRuns().Match(runs))
}

// runsFollow reports whether the pattern of a header goes on, to a "$" or its
// "!". All up to there is then cells or an error, whatever it looks like.
func (d *rleDecoder) runsFollow() bool {
	lines, _ := d.in.Ahead()
	for _, line := range lines {
		line = line.Trimmed()
		if d.guessedLine > 0 || d.endsBefore(line) {
			break
		}
		runs, _, closes := bytes.Cut(line.Text, []byte("!"))
		if closes {
			runs = runs[bytes.LastIndexAny(runs, " \t")+1:]
		}
		isEnd := closes && (len(runs) > 0 || len(line.Text) == 1)
		if (isEnd || bytes.IndexByte(runs, '$') >= 0) && !bytes.HasPrefix(line.Text, []byte("#")) && anyRuns().Match(runs) {
			return true
		}
	}
	return false
}

func (d *rleDecoder) decodeLine(line input.Line) error {
	text := line.Text
	if !d.started {
		d.started = true
		runs, _, _ := bytes.Cut(text, []byte("!"))
		d.lowerCase = bytes.ContainsRune(runs, 'b')
		d.capitals = d.highestState() == 1 && bytes.ContainsRune(runs, 'O') && !bytes.ContainsAny(runs, "Ao")
	}
	if !line.GoesOn {
		text = bytes.TrimSuffix(text, []byte("=")) // a soft line break of quoted-printable mail
	}
	for i := 0; i < len(text); i++ {
		if d.prefix == 0 && d.count < 10 {
			i += d.decodeShortRuns(text[i:])
			if i == len(text) {
				break
			}
		}
		if err := d.decodeByte(line, i); err != nil {
			return err
		}
		if d.finished {
			d.readAfterEnd(line.From(i + 1))
			return nil
		}
		if err := d.checkDrawing(line, i); err != nil {
			return err
		}
	}
	return nil
}

// decodeByte handles any byte of the runs.
func (d *rleDecoder) decodeByte(line input.Line, i int) error {
	b := line.Text[i]
	switch {
	case b == ' ' || b == '\t':
		return nil
	case b == '\\' && i+1 < len(line.Text) && (line.Text[i+1] == '$' || line.Text[i+1] == '!'): // Markdown's escapes
		return nil
	case b == '.' && d.lowerCase && bytes.HasPrefix(line.Text[i:], []byte("...")):
		return line.Errorf(i, `"..." stands for runs that were left out: get the whole pattern`)
	case d.prefix != 0 && (b < 'A' || b > 'X'):
		return line.Errorf(i, "a capital letter must follow %q to make a state", d.prefix)
	case syntax.IsDigit(b):
		return d.addDigit(line, i)
	case b >= 'p' && b <= 'y' && d.startsLongState(line.Text[i:]):
		d.prefix = b
		return nil
	}

	n := max(d.count, 1)
	d.count = 0
	switch {
	case b == '$':
		d.pen.Down(n)
	case b == '!':
		d.finished = true
	case b == 'b' || b == '.' || b == 'B' && d.capitals:
		d.pen.Put(n, false)
	case b == 'o' || b == 'x' || b == 'y' || b >= 'p' && b < 'x' && (d.awaitsRuleFile || d.pattern.Rule.States() > 2) || d.capitals && (b == 'O' || b == 'X'):
		d.pen.Put(n, true)
	case b >= 'A' && b <= 'X':
		number := d.takeState(b)
		d.noteState(number, line, i)
		state, err := d.stateOf(number)
		if err != nil {
			return line.Errorf(i, "%q: %w", b, err)
		}
		d.pen.PutState(n, state)
	case b == '/' && d.hasUnsupportedRule() && !d.awaitsRuleFile: // the next layer of a 3D pattern
		return d.rule.place.Wrap(d.pattern.RuleError)
	default:
		mark, _ := utf8.DecodeRune(line.Text[i:])
		return line.Errorf(i, "unexpected %q in RLE, which has only counts, b, o, $ and a closing !", mark)
	}
	return nil
}

// startsLongState tells the x of the state "xA" from an x that is a live cell.
func (d *rleDecoder) startsLongState(text []byte) bool {
	if len(text) == 1 {
		if d.hasUnsupportedRule() && !d.awaitsRuleFile {
			return text[0] < 'x'
		}
		return d.highestState() > lettersOfStates*int(text[0]-'p'+1)
	}
	return text[1] >= 'A' && text[1] <= 'X'
}

// takeState numbers the states as Golly does: A to X are 1 to 24, pA is 25.
func (d *rleDecoder) takeState(letter byte) int {
	state := int(letter-'A') + 1
	if d.prefix != 0 {
		state += lettersOfStates * int(d.prefix-'p'+1)
	}
	d.prefix = 0
	return state
}

func (d *rleDecoder) addDigit(line input.Line, i int) error {
	text := line.Text
	d.count = d.count*10 + int(text[i]-'0')
	switch {
	case d.count == 0 && (i+1 == len(text) || !syntax.IsDigit(text[i+1])):
		return line.Errorf(i, "a count of 0 means different things to different programs: remove that run")
	case d.count > maxCount:
		from := len(bytes.TrimRight(text[:i], syntax.DecimalDigits))
		digits := text[from:]
		if end := slices.IndexFunc(digits, func(b byte) bool { return !syntax.IsDigit(b) }); end >= 0 {
			digits = digits[:end]
		}
		return line.Errorf(from, "the count %s is too large: %w", syntax.Quote(digits), canvas.ErrTooFar)
	}
	return nil
}

// readAfterEnd looks at what shares a line with the closing "!".
func (d *rleDecoder) readAfterEnd(rest input.Line) {
	rest.Resumes = false
	d.readViewerScript(rest)
	d.warnOfAnother([]input.Line{rest})
}
