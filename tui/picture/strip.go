package picture

import (
	"cmp"
	"image"
	"io"
	"math"
	"slices"

	"lifeline/engine"
	"lifeline/tui/theme"
)

// maxStripFrames is more than the samples of a leap, and about what a page can show.
const maxStripFrames = 300

// A Strip records a run while it happens, as an [Animation] does, and writes it
// as numbered frames of one size side by side, in rows if they are many.
type Strip struct{ reel }

// NewStrip starts a recording with u as its first frame. The run is planned to
// last the given number of generations, but may end sooner.
func NewStrip(u engine.Universe, generations int64, style Style, options engine.Options) *Strip {
	limit := stillLimits(PNG, 0, 1)
	limit.pixels = max(leastFramePixels, maxPixels/(int(min(max(generations, 0), maxStripFrames))+1))
	return &Strip{newReel(u, maxStripFrames, style, limit, options)}
}

// Write writes the recording, whose last frame is u, under a title that may be empty.
func (s *Strip) Write(w io.Writer, format ChartFormat, title string, u engine.Universe) (notes []string, err error) {
	if err := s.style.Check(); err != nil {
		return nil, err
	}
	style := s.style
	if style.Blank > 0 {
		style = style.forPencil()
	}
	frames := s.endingAt(u)
	subject := subjectOf(u.Topology(), style.View, frames)
	subject.stripFrames = len(frames)
	subject.titled = title != ""
	sheet, notes := newScene(u, subject, style, stillLimits(format, subject.cells, len(frames)))
	title = fitText(title, float64(sheet.titleText), sheet.size.X*9/10-sheet.origin.X) // a viewer's font for SVG may be wider than ours
	err = sheet.encode(w, format, cmp.Or(title, "Generations side by side"), func(on surface) {
		sheet.paintStrip(on, title, frames, max(1, len(frames)-style.Blank))
	})
	return slices.Concat(notes, s.samplingNotes(frames, len(frames), "a strip")), err
}

// forPencil returns the style of a worksheet: paper, unless a theme was chosen,
// and grid lines that survive a photocopier.
func (s Style) forPencil() Style {
	if s.Theme == (theme.Theme{}) {
		s.Theme, _ = theme.Named("light")
	}
	s.Grid = true
	s.Theme.Grid = s.Theme.Border
	return s
}

func frameNumber(generation int64) string { return "generation " + engine.FormatCount(generation) }

// makeRoomForNumber adds a margin round a frame of a strip that has no axes, with its number on top.
func (l *layout) makeRoomForNumber(s subject) {
	number := frameNumber(s.generation)
	l.text = min(max(13, min(l.size.X*5/(4*len(number)), (l.size.X+l.size.Y)/26)), 128)
	l.board = l.board.Add(image.Pt(l.text/2, l.text*2))
	l.size = image.Pt(max(l.size.X, textWidth(number, l.text))+l.text, l.board.Max.Y+l.text/2)
}

// repeatForStrip makes the layout of one frame into that of them all.
func (l *layout) repeatForStrip(s subject) {
	l.pitch = l.size
	l.columns = stripColumns(s.stripFrames, l.pitch)
	rows := (s.stripFrames + l.columns - 1) / l.columns
	margin := l.text / 2
	l.origin = image.Pt(margin, margin)
	if s.titled {
		l.titleText = max(l.text*5/4, min(l.columns*l.pitch.X/70, 256))
		l.origin.Y += l.titleText * 3 / 2
	}
	l.size = l.origin.Add(image.Pt(l.columns*l.pitch.X+margin, rows*l.pitch.Y+margin))
}

// stripColumns keeps frames in one row while that is legible across a page.
// More go in even rows, which make about the shape of a page on its side.
func stripColumns(frames int, size image.Point) int {
	const longestRow, pageShape = 8, 1.6 // as width to height
	shape := float64(size.X) / float64(size.Y)
	if float64(frames)*shape <= longestRow {
		return frames
	}
	rows := min(frames, max(2, int(math.Round(math.Sqrt(float64(frames)*shape/pageShape)))))
	return (frames + rows - 1) / rows
}

// paintStrip paints the frames, and leaves out the cells of all but the first so many.
func (s *scene) paintStrip(on surface, title string, frames []frame, filled int) {
	if title != "" {
		on.write(title, s.titleText, image.Pt(s.origin.X+s.board.Min.X, s.origin.Y-s.titleText/3), anchorStart)
	}
	for i, f := range frames {
		placed := *s
		placed.board = s.board.Add(s.origin).Add(image.Pt(i%s.columns*s.pitch.X, i/s.columns*s.pitch.Y))
		heading := frameNumber(f.generation)
		if i >= filled {
			f.runs = nil
		} else if s.axes {
			heading = caption(f.generation, f.population)
		}
		placed.paintBoard(on, f, heading)
	}
	s.paintLegend(on)
}
