package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"strings"

	"lifeline/patterns"
	"lifeline/patterns/setup"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/kept"
	"lifeline/tui/internal/viewport"
)

var errNothingKept = errors.New("there is no board to resume yet; one is kept whenever the simulator ends")

// A firstBoard is what the simulator starts with. It is opened before the
// terminal is taken, so that an error is an ordinary line of text.
type firstBoard struct {
	document *editor.Document
	resumed  kept.Entry // zero unless it was
	note     string
	warnings []string
}

func openFirst(ctx context.Context, options Options, screen image.Point, store kept.Store) (first firstBoard, err error) {
	pattern, settings := options.Pattern, options.Settings
	if options.Resume {
		if pattern, err = first.resume(ctx, store, options); err != nil {
			return first, err
		}
	}
	settings.DefaultSize = cmp.Or(settings.DefaultSize, soupSize(screen, options.Grid, options.Axes))
	board, err := setup.Build(pattern, settings, options.Engine)
	if err != nil {
		return first, err
	}
	first.warnings = board.Warnings
	if len(board.Unused) > 0 {
		first.warnings = append(first.warnings, "this board has no use for --"+strings.Join(board.Unused, " or --"))
	}
	start := editor.StartOf(board, options.Path)
	start.Unsaved = first.resumed.Kind.Unsaved()
	first.document, err = editor.Open(start, options.Engine)
	return first, err
}

func (f *firstBoard) resume(ctx context.Context, store kept.Store, options Options) (*patterns.Pattern, error) {
	entries, err := store.List()
	if err != nil {
		return nil, fmt.Errorf("cannot resume: %w", err)
	}
	var found bool
	if f.resumed, found = kept.ToResume(entries); !found {
		return nil, errNothingKept
	}
	f.note = "Resumed the board of " + f.resumed.Time.Format(keptTimeLayout) + "."
	if len(entries) > 1 {
		f.note += " Ctrl-O lists the other kept boards."
	}
	return patterns.ReadFile(ctx, f.resumed.Path, patterns.ReadOptions{MaxMemory: options.Engine.MaxMemory})
}

// soupSize returns the size of a soup that fills the view on a screen.
func soupSize(screen image.Point, grid, axes bool) image.Point {
	view := viewport.Viewport{Zoom: viewport.HalfBlocks}
	if grid {
		view.Zoom = viewport.Closest
	}
	view.Size = arrange(screen, true).viewArea(view, axes).Size()
	size := view.Cells().Size()
	return image.Pt(max(size.X, 1), max(size.Y, 1))
}
