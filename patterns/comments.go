package patterns

import (
	"bufio"
	"bytes"
	"strings"
	"unicode/utf8"

	"lifeline/engine"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

const (
	// maxCommentBytes is how much of a file's comments is kept.
	maxCommentBytes = 4 << 20
	// lineOverhead is what a line that is kept takes beside its text.
	lineOverhead = 16
	// maxCommentLine is the longest comment written. Golly reads the end of a
	// macrocell line of over 10,000 bytes as cells.
	maxCommentLine = 8000
)

// readComment takes in a line that is not part of the cells: a comment or stray text.
func (r *reader) readComment(line input.Line) error {
	line = line.Trimmed()
	if syntax.HasPrefixFold(line.Text, extendedMark) && !line.Resumes {
		return r.readExtended(line.From(len(extendedMark)))
	}
	r.readViewerScript(line)
	kind, rest := syntax.SplitComment(line)
	text := string(rest.Verbatim)
	r.hasDescription = r.hasDescription || isDescription(line)
	switch p := &r.pattern; {
	case kind == 0:
		r.readRuleHint(rest, false)
	case (kind == 'P' || kind == 'R') && syntax.IsPoint(rest.Text), kind != 'C' && kind != 'D' && kind != '!' && text == "":
		// Golly ignores these old positions in RLE, and the rest say nothing.
	case kind == 'R':
		r.rule = ruleAt(rest)
	case kind == 'N' && p.Name == "":
		p.Name = tidy(text)
	case kind == 'O' && p.Author == "":
		p.Author = tidy(text)
	case kind == 'C':
		r.readRuleHint(rest, true)
		r.addComment(text)
	default:
		r.readLabelledComment(rest)
	}
	return nil
}

// readLabelledComment takes in a comment of a format that has no fields of its own.
func (r *reader) readLabelledComment(line input.Line) {
	p := &r.pattern
	text := string(line.Verbatim)
	switch label, value := cutLabel(text); {
	case label == "name" && p.Name == "":
		p.Name = tidy(value)
	case label == "author" && p.Author == "":
		p.Author = tidy(value)
	default:
		r.readRuleHint(line, true)
		r.addComment(text)
	}
}

// cutLabel parts "Name: Acorn" into its label, in lower case, and its value.
func cutLabel(text string) (label, value string) {
	label, value, found := strings.Cut(text, ":")
	if !found {
		return "", text
	}
	return strings.ToLower(strings.TrimSpace(label)), value
}

func (r *reader) addComment(text string) {
	before := r.commentBytes
	r.commentBytes += len(text) + lineOverhead
	if r.commentBytes <= maxCommentBytes {
		r.pattern.Comments = append(r.pattern.Comments, strings.TrimRight(Printable(text), " "))
	} else if before <= maxCommentBytes {
		r.warnf("only the first %s of comments were kept", engine.FormatMemory(maxCommentBytes))
	}
}

func tidy(text string) string { return strings.Trim(Printable(text), " ") }

// A commentStyle is how one format starts each kind of line.
type commentStyle struct {
	name, author, comment string
	labelled              bool // the name and the author are comments with a label
}

func writeComments(w *bufio.Writer, p *Pattern, style commentStyle) {
	// What is too long for its line goes on as further comments.
	write := func(prefix, text string) {
		for first := true; first || text != ""; first, prefix = false, style.comment {
			end := commentLineEnd(text)
			line := text[:end]
			if style.labelled && prefix == style.comment && readsAsField(line, p) {
				line = `"` + line + `"`
			} else if !strings.HasSuffix(prefix, " ") && strings.HasPrefix(line, " ") {
				line = " " + line // the reader drops one space
			}
			printf(w, "%s\n", strings.TrimRight(prefix+line, " "))
			text = text[end:]
		}
	}
	if name := tidy(p.Name); name != "" {
		write(style.name, name)
	}
	if author := tidy(p.Author); author != "" {
		write(style.author, author)
	}
	for _, comment := range p.commentsToWrite() {
		for line := range strings.SplitSeq(strings.ReplaceAll(comment, "\r\n", "\n"), "\n") {
			write(style.comment, Printable(line))
		}
	}
}

// commentLineEnd returns how much of a text fits on one line.
func commentLineEnd(text string) int {
	end := min(len(text), maxCommentLine)
	for end < len(text) && !utf8.RuneStart(text[end]) {
		end--
	}
	return end
}

// readsAsField reports whether a comment would give p a name, an author or a
// rule that it does not have.
func readsAsField(comment string, p *Pattern) bool {
	line := input.LineOf(comment)
	if hint, ok := labelledRule(line); ok {
		rule, grid, err := ParseRule(hint.text)
		return err != nil || rule != p.Rule || grid.Bounded()
	}
	label, _ := cutLabel(string(line.Verbatim))
	return label == "name" && tidy(p.Name) == "" || label == "author" && tidy(p.Author) == ""
}

// readJoinedComments reads the comments in "#N Acorn #C A methuselah. ", up to end.
func (r *reader) readJoinedComments(line input.Line, end int) error {
	line.Text, line.Verbatim = line.Text[:end], line.Text[:end]
	for len(line.Text) > 0 {
		n := bytes.Index(line.Text, []byte(" #")) + 1
		if n == 0 {
			n = len(line.Text)
		}
		note := line
		note.Text = bytes.TrimRight(line.Text[:n], " ")
		note.Verbatim = note.Text
		if err := r.readComment(note); err != nil {
			return err
		}
		line = line.From(n)
	}
	return nil
}
