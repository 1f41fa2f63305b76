package patterns

import (
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// readRecords reads a format that has a header line, then a record to a line and
// comments anywhere. It offers each line to read, and ends at the next header or
// at text that is neither a record nor a comment.
func (r *reader) readRecords(header string, isRecord func([]byte) bool, read func(input.Line) (ours bool, err error)) error {
	if line, _ := r.in.Next(); !syntax.HasPrefixFold(line.Trimmed().Text, header) {
		r.in.Unread()
	}
	inComment := false
	for {
		line, ok := r.in.Next()
		if !ok {
			return nil
		}
		line = line.Trimmed()
		switch {
		case line.Resumes && inComment, line.Blank() && !line.Resumes:
			continue
		case line.Fence, syntax.HasPrefixFold(line.Text, header):
			r.in.Unread()
			return nil
		case inComment && !syntax.IsComment(line.Text) && syntax.HasWord(line.Text) && !isRecord(line.Text):
			r.addComment(string(line.Verbatim)) // mail has wrapped it
			continue
		}
		ours, err := read(line)
		inComment = !ours && syntax.IsComment(line.Text)
		if inComment {
			err = r.readComment(line)
		} else if !ours {
			return r.endBefore(line, false, isRecord)
		}
		if err != nil {
			return err
		}
	}
}

// endBefore ends a pattern at the stray line that was just read. If that has
// rows directly above and below, it may be a row itself, and is an error.
func (r *reader) endBefore(line input.Line, afterGap bool, isRow func([]byte) bool) error {
	line = line.Trimmed()
	err := line.Errorf(0, "%q is in the midst of the pattern, but cannot be read as cells", syntax.Quote(line.Text))
	r.in.Unread()
	if afterGap || line.Fence {
		return nil
	}
	r.warnIfCells(line, true)
	if lines, _ := r.in.Ahead(); len(lines) > 1 && isRow(lines[1].Trimmed().Text) {
		return err
	}
	return nil
}

// warnIfCells warns of a skipped line that could be cells.
func (r *reader) warnIfCells(line input.Line, touches bool) {
	if r.layout.CouldBeCells(line, touches) {
		r.warnOnce("skipped", "line %d, %q, was not read as cells", line.Number, syntax.Quote(line.Trimmed().Text))
	}
}
