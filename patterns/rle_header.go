package patterns

import (
	"bytes"
	"strings"

	"lifeline/patterns/internal/guess"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// extendedMark starts Golly's comment for the position and the generation.
const extendedMark = "#CXRLE"

// readRLEHeader reads a header that starts at line and may be wrapped over
// several, and returns what is left of its last line.
func (r *reader) readRLEHeader(line input.Line) (input.Line, error) {
	const maxLines = 8
	line = line.Trimmed()
	var joined []byte
	var h syntax.RLEHeader
	for count := 1; ; count++ {
		lineStart := len(joined)
		joined = append(joined, line.Text...)
		h = syntax.ParseRLEHeader(joined)
		if h.RuleFrom >= lineStart && h.RuleTo > h.RuleFrom {
			r.rule.place = line.From(h.RuleFrom - lineStart).Place()
		}
		rest := joined[h.End:]
		if len(rest) > 0 && !syntax.IsHeaderTail(rest) || count == maxLines {
			line = line.From(max(0, h.End-lineStart))
			if len(rest) > 0 && len(bytes.Trim(rest, "0123456789 ")) == 0 {
				return line, line.Errorf(0, "the number %s after the header is neither a field nor a run", syntax.Quote(rest))
			}
			break
		}
		next, ok := r.in.Next()
		for ok && next.Blank() {
			next, ok = r.in.Next()
		}
		line = next.Trimmed()
		if !ok || len(rest) == 0 && !continuesHeader(joined, line.Text) {
			break
		}
		joined = append(joined, ' ')
	}

	r.pattern.Size = h.Size
	if h.RuleTo > h.RuleFrom {
		r.rule.text = ruleAt(input.LineOf(string(joined[h.RuleFrom:h.RuleTo]))).text
	}
	if h.RunsOn {
		return line, line.Errorf(0, "cannot tell where the header ends: start the cells on a line of their own")
	}
	return line, nil
}

func continuesHeader(header, next []byte) bool {
	if len(next) == 0 || syntax.IsComment(next) {
		return false
	}
	_, _, isField := syntax.CutField(next)
	return isField || syntax.IsHeaderTail(next) || next[0] == ',' || next[0] == '=' || next[0] == ':' ||
		bytes.HasSuffix(header, []byte("=")) && !syntax.IsRuns(next)
}

// readExtended reads the rest of "#CXRLE Pos=-3,-1 Gen=1,200".
func (r *reader) readExtended(line input.Line) (err error) {
	for line = line.Trimmed(); len(line.Text) > 0 && err == nil; line = line.Trimmed() {
		key, from, ok := syntax.CutField(line.Text)
		if !ok {
			return line.Errorf(0, "%q is not Pos=x,y or Gen=n", syntax.Quote(line.Text))
		}
		line = line.From(from)
		value := line
		end := bytes.IndexFunc(line.Text, func(r rune) bool { return !strings.ContainsRune("0123456789+-, \t", r) })
		if end < 0 || key != "pos" && key != "gen" {
			end = len(line.Text)
			if space := bytes.IndexByte(line.Text, ' '); space >= 0 && key != "pos" && key != "gen" {
				end = space
			}
		}
		value.Text = bytes.TrimRight(line.Text[:end], ", \t")
		line = line.From(end)
		switch key {
		case "pos":
			r.position, err = syntax.ParsePoint(value)
			r.pattern.Positioned = true
		case "gen":
			r.pattern.Generation, err = syntax.ParseGeneration(value)
		}
	}
	return err
}

func opensRLE(lines []input.Line) (offset int, ok bool) {
	if syntax.IsComment(lines[0].Trimmed().Text) {
		return 0, false
	}
	offset, ok = syntax.FindRLEHeader(lines[0].Text)
	return offset, ok && !guess.AreRows(lines)
}
