package patterns

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"lifeline/engine"
	"lifeline/patterns/internal/canvas"
	"lifeline/patterns/internal/guess"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// An MCell file is a keyword to a line. The cells follow "#L", as RLE with
// numbered states and no closing mark.
const mcellMark = "#MCell"

// maxMCellRule is more bytes than MCell's largest table takes.
const maxMCellRule = 64 << 10

// As in Golly, two of MCell's rule tables are known by how they start, and no other is read.
const (
	historicalLifeTable = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2"
	lifeTable           = "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1"
)

type mcellDecoder struct {
	*reader
	game, gollyRule ruleText
	spelling        []byte // of the rule, joined from all its #RULE lines
	board           image.Point
	wraps           bool

	isExtendedHistory bool // its marks have other numbers than LifeHistory's

	pen     canvas.Pen
	count   int
	prefix  int // the states that a small letter adds to the next capital
	started bool
}

func (r *reader) readMCell(guess.Layout) error {
	d := mcellDecoder{reader: r, pen: r.canvas.Pen(image.Point{})}
	isCells := func(text []byte) bool { return syntax.HasPrefixFold(text, "#L ") }
	if err := r.readRecords(mcellMark, isCells, d.readLine); err != nil {
		return err
	}
	if !d.started || d.count > 0 || d.prefix > 0 {
		r.warnf("the file ends where cells should follow: it may be cut short")
	}
	if err := d.start(); err != nil {
		return err
	}
	d.pen.Flush()
	if d.board != (image.Point{}) {
		d.placeOnBoard()
	}
	return nil
}

func (d *mcellDecoder) readLine(line input.Line) (ours bool, err error) {
	if line.Resumes {
		return true, d.drawRuns(line)
	}
	keyword, _, _ := bytes.Cut(line.Text, []byte(" "))
	value := line.From(len(keyword)).Trimmed()
	switch strings.ToUpper(string(keyword)) {
	case "#L":
		err = cmp.Or(d.start(), d.drawRuns(value))
	case "#GAME":
		d.game = ruleAt(value)
	case "#RULE":
		d.rule = cmp.Or(d.rule, ruleAt(value))
		d.spelling = append(d.spelling, value.Text...)
		if len(d.spelling) > maxMCellRule {
			err = value.Errorf(0, "the rule is longer than %s", engine.FormatMemory(maxMCellRule))
		}
	case "#GOLLY":
		d.gollyRule = ruleAt(value)
	case "#BOARD":
		d.board, err = syntax.SplitPoint(bytes.Replace(bytes.ToLower(value.Text), []byte("x"), []byte(" "), 1))
		if isPlane := d.board == (image.Point{}); err != nil || min(d.board.X, d.board.Y) < 1 && !isPlane {
			err = value.Errorf(0, "%q is not the size of a board, such as 60x40", syntax.Quote(value.Text))
		}
	case "#WRAP":
		d.wraps = string(value.Text) != "0"
	case "#DIV":
		if bytes.Contains(value.Text, []byte("act=1")) && !syntax.HasPrefixFold(value.Text, "#SYSTEM") {
			d.warnf("line %d: MCell's diversities, which add and remove cells as it runs, are not carried out", line.Number)
		}
	case "#SPEED", "#CCOLORS", "#COLORING", "#PALETTE":
	default:
		return false, nil
	}
	return true, err
}

// start settles the rule. Other games spell theirs with digits that mean other things.
func (d *mcellDecoder) start() error {
	if d.started {
		return nil
	}
	d.started = true
	switch game := strings.ToLower(d.game.text); {
	case d.gollyRule.text != "":
		d.rule = d.gollyRule
	case bytes.HasPrefix(d.spelling, []byte(historicalLifeTable)):
		d.rule.text = "LifeHistory"
		d.isExtendedHistory = bytes.HasPrefix(d.spelling, []byte(historicalLifeTable+","))
	case bytes.HasPrefix(d.spelling, []byte(lifeTable)):
		d.rule.text = engine.Rule{}.String()
	case game == "wireworld":
		d.rule = ruleText{"WireWorld", d.game.place}
	case !slices.Contains([]string{"", "life", "generations", "larger than life"}, game):
		d.translateRule()
	}
	return d.resolveRule()
}

// translateRule respells the rule of another game as Golly would.
func (d *mcellDecoder) translateRule() {
	spelling := strings.ReplaceAll(Printable(string(d.spelling)), " ", "")
	rule, err := mcellRule(d.game.text, spelling)
	d.rule = ruleText{rule.String(), cmp.Or(d.rule.place, d.game.place)}
	if err != nil {
		d.rule.text = fmt.Sprintf("MCell's %s %s", d.game.text, syntax.Quote([]byte(spelling)))
		d.ruleError = err
	} else if rule.Inverted(0) {
		d.warnf("under %v the cells were read as dead ones on a live background, as in Golly: MCell runs them otherwise", rule)
	}
}

func (d *mcellDecoder) drawRuns(line input.Line) error {
	for i, b := range line.Text {
		n := max(d.count, 1)
		switch {
		case b == ' ':
			continue
		case syntax.IsDigit(b):
			d.count = d.count*10 + int(b-'0')
			if d.count > maxCount {
				return line.Errorf(i, "the count is too large: %w", canvas.ErrTooFar)
			}
			continue
		case b >= 'a' && b <= 'j':
			d.prefix = lettersOfStates * int(b-'a'+1)
			continue
		case b >= 'A' && b <= 'X':
			d.pen.PutState(n, d.takeState(b))
		case b == '.':
			d.pen.Put(n, false)
		case b == '$':
			d.pen.Down(n)
		default:
			return line.Errorf(i, "unexpected %q in MCell's cells, which are counts, capitals, . and $", bytes.Runes(line.Text[i:])[0])
		}
		d.count, d.prefix = 0, 0
	}
	return d.checkDrawing(line, 0)
}

// takeState returns the state of a capital. One that the rule lacks is only a live cell's age.
func (d *mcellDecoder) takeState(letter byte) uint8 {
	number := d.prefix + int(letter-'A') + 1
	if d.isExtendedHistory {
		number = cmp.Or(map[int]int{3: 5, 5: 3, 8: 4}[number], number)
	}
	if number > d.highestState() {
		return 1
	}
	state, _ := d.stateOf(number) // which fails only above the highest
	return state
}

// placeOnBoard centres the cells as MCell and Golly do.
func (d *mcellDecoder) placeOnBoard() {
	d.grid = engine.Topology{Edges: engine.EdgesDead, Size: d.board}
	if d.wraps {
		d.grid.Edges = engine.EdgesWrap
	}
	bounds := d.canvas.Bounds()
	shift := d.board.Add(image.Pt(1, 1)).Sub(bounds.Size()).Div(2)
	shift.X = min(shift.X, d.board.X-bounds.Max.X)
	shift.Y = min(shift.Y, d.board.Y-bounds.Max.Y)
	d.pattern.Positioned = true
	d.shift = d.grid.Rect().Min.Add(shift)
}
