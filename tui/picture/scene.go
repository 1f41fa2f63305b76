package picture

import (
	"image"
	"image/color"
	"math/bits"
	"slices"

	"lifeline/engine"
	"lifeline/tui/internal/ink"
	"lifeline/tui/theme"
)

// The entries of a board's palette, after those of its dots.
const (
	inkHalo      = ink.Grid // cells that need a halo are too small for grid lines
	inkFrame     = ink.Count
	inkFaintest  = inkFrame + 1 // from here to inkText, the shades that smooth text
	inkText      = inkFrame + 10
	inkUnchanged = ink.FirstLook - 1 // transparent, in a GIF
)

// A scene paints the frames of one picture.
type scene struct {
	layout
	camera  camera
	scheme  ink.Scheme
	palette color.Palette
	faces   map[int]typeface // kept from one frame to the next
}

// newScene returns the scene of some frames that end at u, and notes on it.
func newScene(u engine.Universe, subject subject, style Style, limit limits) (s *scene, notes []string) {
	s = &scene{
		layout:  fit(subject, style, limit),
		camera:  subject.camera,
		scheme:  subject.scheme,
		palette: paletteOf(style.colors(), subject),
		faces:   map[int]typeface{},
	}
	if s.halo > 0 {
		const tint = 0.45
		s.palette[inkHalo] = ink.Blend(style.colors().Background, style.colors().Survivor, tint)
	}
	return s, slices.Concat(s.notes(subject, style, limit), style.View.coreHint(u, subject.area), style.colorNotes(u))
}

// paletteBits returns the size of a palette, which a GIF needs to be a power of two.
func paletteBits(scheme ink.Scheme) int {
	return bits.Len(uint(max(scheme.Inks()-1, int(inkUnchanged))))
}

func paletteOf(colors theme.Theme, s subject) color.Palette {
	palette := slices.Repeat(color.Palette{colors.Background}, 1<<paletteBits(s.scheme))
	for i, look := range s.scheme.Looks() {
		palette[int(ink.FirstLook)+i] = look.Color(colors)
	}
	for i, c := range s.scheme.Colors(colors) {
		palette[i] = c
	}
	palette[inkFrame] = colors.Border
	if s.bounded {
		palette[inkFrame] = colors.Edge
	}
	for shade := inkFaintest; shade <= inkText; shade++ {
		palette[shade] = ink.Blend(colors.Background, colors.Text, float64(shade-inkFrame)/float64(inkText-inkFrame))
	}
	return palette
}

func (s *scene) newImage() *image.Paletted {
	return image.NewPaletted(image.Rectangle{Max: s.size}, s.palette)
}

// paint replaces all of img with the frame.
func (s *scene) paint(img *image.Paletted, f frame) {
	clear(img.Pix)
	s.paintAlone(raster{img, s.faces}, f)
}

// paintAlone paints a frame that has the picture to itself.
func (s *scene) paintAlone(on surface, f frame) {
	s.paintBoard(on, f, caption(f.generation, f.population))
	s.paintLegend(on)
}

// paintBoard paints a frame's cells and what surrounds them.
func (s *scene) paintBoard(on surface, f frame, heading string) {
	moved := s.camera.at(f.generation)
	view := s.view.Add(image.Pt(moved.X>>s.shift, moved.Y>>s.shift))
	scaling := ink.Scaling{Origin: s.board.Min.Sub(view.Min.Mul(s.cell)), Side: s.cell}
	if s.halo > 0 {
		for run, dot := range f.lit(s.shift) {
			if f.scheme.Alive(dot) {
				on.fill(scaling.Pixels(run).Inset(-s.halo).Intersect(s.board), inkHalo)
			}
		}
	}
	for run, dot := range f.lit(s.shift) {
		if s.shift > 0 && f.scheme == ink.Births {
			dot = ink.Survivor // a dot that covers many cells has no one age
		}
		on.fill(scaling.Pixels(run).Intersect(s.board), dot)
	}
	if (f.scheme == ink.Trails || f.scheme.Looks() != nil) && s.shift > f.shift { // where dots have merged, others may lie over live cells
		for run, dot := range f.lit(s.shift) {
			if dot == ink.Survivor || dot == ink.FirstLook {
				on.fill(scaling.Pixels(run).Intersect(s.board), dot)
			}
		}
	}
	if s.grid {
		on.grid(s.board, s.cell)
	}
	if s.text > 0 {
		s.paintFrame(on, view, heading)
	}
}
