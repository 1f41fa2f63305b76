package patterns

import (
	"image"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"lifeline/engine"
)

// A Script is the commands for LifeViewer that a file has between "[[" and "]]".
// Its methods read the lines anew at each call.
type Script struct {
	Lines []string // with the brackets, and without the prose around them
	// Origin is the cell from which the script counts: the top left of the box that
	// its file draws. Whoever moves the cells must move it too.
	Origin image.Point
}

// A Label is text that a script shows on the board.
type Label struct {
	Text   string      // its lines are parted by "\n", and each is [Printable]
	Centre image.Point // in the coordinates of the cells
	// From and To are the first and the last generation in which it shows.
	From, To int64
	// DX and DY are how many cells it moves in each generation after From.
	DX, DY float64
}

// At returns the label's centre in a generation, and whether it shows then.
func (l Label) At(generation int64) (centre image.Point, shows bool) {
	moved := func(speed float64) int { return nearestCell(speed * float64(generation-l.From)) }
	return l.Centre.Add(image.Pt(moved(l.DX), moved(l.DY))), l.From <= generation && generation <= l.To
}

// Labels returns each LABEL, with the LABELT and the LABELTRACK that precede it.
func (s Script) Labels() []Label {
	var labels []Label
	next := Label{To: engine.MaxGeneration}
	for _, c := range commandsOf(s.Lines) {
		switch n := c.numbers; {
		case c.name == "LABELT" && len(n) >= 2:
			next.From, next.To = int64(nearestCell(n[0].value)), int64(nearestCell(n[1].value))
		case c.name == "LABELT":
			next.From, next.To = 0, engine.MaxGeneration
		case c.name == "LABELTRACK" && len(n) >= 2:
			next.DX, next.DY = n[0].value, n[1].value
		case c.name == "LABELTRACK":
			next.DX, next.DY = 0, 0
		case c.name == "LABEL" && len(n) == 3 && c.text != "":
			next.Centre = s.Origin.Add(image.Pt(nearestCell(n[0].value), nearestCell(n[1].value)))
			next.Text = strings.NewReplacer(`\n`, "\n", `\"`, `"`, `\\`, `\`).Replace(Printable(c.text))
			labels = append(labels, next)
		}
	}
	return labels
}

// Stop returns the generation at which STOP pauses the run, or 0.
func (s Script) Stop() int64 { return int64(s.setting("STOP")) }

// Speed returns the generations a second that GPS asks for, times any STEP, or 0.
func (s Script) Speed() int {
	const most = 1 << 15 // of each, so that the product fits
	return min(s.setting("GPS"), most) * min(max(s.setting("STEP"), 1), most)
}

// setting returns the last value that a command is given for the start of the run, or 0.
// After a waypoint or a point of interest, a command is meant for that.
func (s Script) setting(name string) (value int) {
	for _, c := range commandsOf(s.Lines) {
		switch {
		case c.name == "POI", name != "STOP" && c.name == "T" && len(c.numbers) > 0 && c.numbers[0].value > 0:
			return value
		case c.name == name && len(c.numbers) > 0:
			value = max(nearestCell(c.numbers[0].value), 0)
		case c.name == name:
			value = 0 // STOP OFF
		}
	}
	return value
}

// nearestCell rounds a number, and keeps it from overflowing.
func nearestCell(x float64) int {
	const far = 4 * engine.MaxCoordinate
	return int(math.Round(max(-far, min(x, far))))
}

// Prose returns comments without the script that they hold.
func Prose(comments []string) []string {
	prose, _ := partScript(comments)
	return prose
}

// A scriptWord is a word or a quoted string of a script, and where it lies.
type scriptWord struct {
	text           string
	line, from, to int
	value          float64 // if it is a number
}

var scriptWordSyntax = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\S+`) })

// scriptWords returns all from each "[[" to its "]]". As in LifeViewer, those count only as words of their own.
func scriptWords(lines []string) (words []scriptWord) {
	open := false
	for i, line := range lines {
		if !open && !strings.Contains(line, "[[") {
			continue
		}
		for _, at := range scriptWordSyntax().FindAllStringIndex(line, -1) {
			text := line[at[0]:at[1]]
			if open || text == "[[" {
				words = append(words, scriptWord{text: text, line: i, from: at[0], to: at[1]})
				open = text != "]]"
			}
		}
	}
	return words
}

// partScript sorts the text of some lines into prose and script.
func partScript(lines []string) (prose, script []string) {
	words := scriptWords(lines)
	for i, line := range lines {
		if len(words) == 0 || words[0].line != i {
			prose = append(prose, line)
			continue
		}
		var outside, inside []string
		end := 0
		for ; len(words) > 0 && words[0].line == i; words = words[1:] {
			outside = append(outside, strings.Fields(line[end:words[0].from])...)
			inside = append(inside, words[0].text)
			end = words[0].to
		}
		script = append(script, strings.Join(inside, " "))
		outside = append(outside, strings.Fields(line[end:])...)
		if len(outside) > 0 {
			prose = append(prose, strings.Join(outside, " "))
		}
	}
	return prose, script
}

// A scriptCommand is a keyword, with the numbers and the string that follow it.
type scriptCommand struct {
	name    string
	numbers []scriptWord
	text    string
}

func commandsOf(lines []string) (commands []scriptCommand) {
	for _, word := range scriptWords(lines) {
		var isNumber bool
		word.value, isNumber = scriptNumber(word.text)
		name := strings.ToUpper(word.text)
		last := len(commands) - 1 // the first word is "[["
		switch {
		case isNumber:
			commands[last].numbers = append(commands[last].numbers, word)
		case len(word.text) > 1 && word.text[0] == '"':
			if commands[last].text == "" {
				commands[last].text = strings.TrimSuffix(word.text[1:], `"`)
			}
		case name == "FIXED":
		case last >= 0 && (commands[last].name == "COLOR" || commands[last].name == "COLOUR"):
			commands[last].name += " " + name // as in COLOR LABEL 255 0 0
		default:
			commands = append(commands, scriptCommand{name: name})
		}
	}
	return commands
}

// scriptNumber reads "2", "-.5" or "1/3".
func scriptNumber(text string) (float64, bool) {
	above, below, isFraction := strings.Cut(text, "/")
	value, err := strconv.ParseFloat(above, 64)
	if isFraction && err == nil {
		var divisor float64
		divisor, err = strconv.ParseFloat(below, 64)
		value /= divisor
	}
	return value, err == nil && !math.IsNaN(value) && !math.IsInf(value, 0)
}

// commentsToWrite returns the comments with the script among them. A file is written
// without dead margins, so the script's annotations are moved to stay on their cells.
func (p *Pattern) commentsToWrite() []string {
	if len(p.Script.Lines) == 0 {
		return p.Comments
	}
	prose, held := partScript(p.Comments)
	lines := slices.Concat(prose, p.Script.Lines)
	if n := len(held); n <= len(p.Script.Lines) && slices.Equal(held, p.Script.Lines[:n]) {
		lines = slices.Concat(p.Comments, p.Script.Lines[n:]) // which leaves the comments as they were
	}
	shift := p.Script.Origin.Sub(p.Cells.Bounds().Min)
	if shift == (image.Point{}) {
		return lines
	}
	var moved []scriptWord
	for _, c := range commandsOf(lines) {
		if !slices.Contains([]string{"LABEL", "ARROW", "POLYLINE", "POLYFILL"}, c.name) {
			continue
		}
		// Pairs of x and y come first, and a zoom last.
		for i, word := range c.numbers[:len(c.numbers)&^1] {
			word.value += float64([2]int{shift.X, shift.Y}[i%2])
			moved = append(moved, word)
		}
	}
	for len(moved) > 0 {
		var text strings.Builder
		i, end := moved[0].line, 0
		for ; len(moved) > 0 && moved[0].line == i; moved = moved[1:] {
			text.WriteString(lines[i][end:moved[0].from] + strconv.FormatFloat(moved[0].value, 'f', -1, 64))
			end = moved[0].to
		}
		lines[i] = text.String() + lines[i][end:]
	}
	return lines
}
