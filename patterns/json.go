package patterns

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"strings"

	"lifeline/patterns/internal/guess"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

func (r *reader) readJSONPoints(layout guess.Layout) error {
	r.pattern.Positioned = true
	return r.readJSONArray(layout, "a pair of whole numbers within ±2^40", func(item json.RawMessage) bool {
		p, alive, ok := syntax.JSONPoint(item)
		if ok && alive {
			r.canvas.AddWord(p, 1)
		}
		return ok
	})
}

func (r *reader) readJSONRows(layout guess.Layout) error {
	pen := r.canvas.Pen(image.Point{})
	size := &r.pattern.Size
	return r.readJSONArray(layout, "a row of cells", func(item json.RawMessage) bool {
		row, ok := syntax.JSONRow(item)
		for _, alive := range row {
			pen.Put(1, alive)
		}
		pen.Down(1)
		size.X = max(size.X, len(row))
		size.Y++
		return ok
	})
}

// readJSONCells reads a flat array, which another key gives a width.
func (r *reader) readJSONCells(layout guess.Layout) error {
	count := 0
	err := r.readJSONArray(layout, "a cell", func(item json.RawMessage) bool {
		alive, ok := syntax.JSONCell(item)
		if ok && alive {
			r.canvas.AddWord(image.Pt(count%layout.Width, count/layout.Width), 1)
		}
		count++
		return ok
	})
	r.pattern.Size = image.Pt(layout.Width, count/layout.Width)
	if count%layout.Width != 0 {
		r.warnf("%d cells do not fill rows of %d: the array may be cut short", count, layout.Width)
	}
	return err
}

// readJSONArray offers draw each item, and says what was wanted if draw refuses one.
func (r *reader) readJSONArray(layout guess.Layout, wanted string, draw func(json.RawMessage) bool) error {
	text := &lineReader{in: r.in}
	text.line, _ = r.in.Next()
	text.rest = text.line.Text[layout.Offset:]
	d := json.NewDecoder(text)
	_, err := d.Token()
	for err == nil && d.More() {
		var item json.RawMessage
		text.sinceItem = 0
		if err = d.Decode(&item); err == nil && !draw(item) {
			err = fmt.Errorf("%s is not %s", Printable(syntax.Quote(bytes.Join(bytes.Fields(item), []byte(" ")))), wanted)
		}
		err = cmp.Or(err, explainMemoryError(r.canvas.Err()))
	}
	if err == nil {
		_, err = d.Token()
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		r.warnf("a bracket is never closed: the JSON may be cut short")
		return nil
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		item, _ := io.ReadAll(d.Buffered())
		for _, word := range [...]string{"NaN", "Infinity"} { // as Python writes them
			if bytes.Contains(item, []byte(word)) && strings.Contains(err.Error(), "'"+word[:1]+"'") {
				err = fmt.Errorf("%s stands where a whole number should be", word)
			}
		}
	}
	if err != nil {
		return fmt.Errorf("line %d: in the JSON array: %w", text.line.Number, err)
	}
	return nil
}

// A lineReader gives a decoder no more than a line at a time, so that its errors have a place.
type lineReader struct {
	in        *input.Scanner
	line      input.Line
	rest      []byte
	sinceItem int // bytes given out since the last item began
}

func (l *lineReader) Read(p []byte) (int, error) {
	const maxItem = 4 << 20 // decoding takes many times as much
	if l.sinceItem > maxItem {
		return 0, errors.New("an item is over the limit of 4 MiB")
	}
	for len(l.rest) == 0 {
		line, ok := l.in.Next()
		if !ok {
			return 0, io.EOF
		}
		l.line, l.rest = line, line.Text
		if !line.Resumes {
			return copy(p, "\n"), nil
		}
	}
	n := copy(p, l.rest)
	l.rest = l.rest[n:]
	l.sinceItem += n
	return n, nil
}
