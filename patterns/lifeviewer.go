package patterns

import (
	"bytes"
	"slices"

	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// A viewerScript follows the commands for LifeViewer that comments hold between
// "[[" and "]]". Most only steer its camera, but some make cells.
type viewerScript struct {
	open, quoted bool
	lines        []string // that have a part of it
	bytes        int
}

func (r *reader) readViewerScript(line input.Line) {
	s := &r.script
	if !s.open && !bytes.Contains(line.Verbatim, []byte("[[")) {
		return
	}
	if bytes.HasSuffix(line.Text, []byte("]]")) {
		line.Verbatim = line.Text // without a "[/code]" that would hide the script's end
	}
	s.bytes += len(line.Verbatim) + lineOverhead
	if _, text := syntax.SplitComment(line.Trimmed()); s.bytes <= maxCommentBytes {
		s.lines = append(s.lines, Printable(string(text.Verbatim)))
	}
	for word := range bytes.FieldsSeq(line.Verbatim) {
		switch command := string(bytes.ToUpper(bytes.Trim(word, "[]"))); {
		case s.open && bytes.Count(word, []byte(`"`))%2 == 1:
			s.quoted = !s.quoted
		case !s.quoted && (s.open || bytes.Contains(word, []byte("[["))):
			s.open = !bytes.HasSuffix(word, []byte("]]"))
			if slices.Contains([]string{"PASTE", "RANDOMIZE", "RANDCELLS", "KILLGLIDERS"}, command) {
				r.warnOnce(command, "line %d: LifeViewer's %s is not carried out, so the cells differ from what it shows", line.Number, command)
			}
		}
	}
	s.quoted = false
}
