package collection

import (
	"bytes"
	"context"
	"errors"
	"image/png"
	"io"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/patterns/internal/archive"
)

// readTitle reports whether a file starts as a pattern, and its title.
func (f file) readTitle(ctx context.Context) (title string, ok bool) {
	const (
		shortHead      = 4000      // bytes, which are enough for most files
		longHead       = 256 << 10 // bytes, for a pattern below long comments
		largestPicture = 1 << 20   // pixels
	)
	content, err := f.open()
	if err != nil {
		return "", false
	}
	defer func() { _ = content.Close() }()
	var head bytes.Buffer
	for _, size := range [...]int64{shortHead, longHead} {
		_, err := io.CopyN(&head, content, size-int64(head.Len()))
		text := head.Bytes()
		isWhole := err != nil
		picture, err := png.DecodeConfig(bytes.NewReader(text))
		isPicture := err == nil
		if isPicture && picture.Width*picture.Height > largestPicture {
			break
		}
		if end := bytes.LastIndexByte(text, '\n'); !isWhole && end > len(text)/2 && bytes.IndexByte(text, 0) < 0 {
			text = text[:end+1]
		}
		options := patterns.ReadOptions{AnyRule: true, Rules: patterns.RuleFinder{NoFiles: true}, MaxMemory: 4 << 20}
		p, err := patterns.Read(ctx, bytes.NewReader(text), options)
		if _, tooLarge := errors.AsType[*engine.MemoryError](err); tooLarge {
			return "", true
		} else if err == nil && (!p.Cells.Empty() || !isWhole || p.RuleText != "") {
			return p.Name, true
		}
		if isWhole || !isPicture && !archive.NamesAPattern(f.Name) {
			break
		}
	}
	return "", false
}
