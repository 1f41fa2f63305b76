package picture

import (
	"image"
	"image/color"

	"lifeline/engine"
	"lifeline/tui/theme"
)

// The entries of a board's palette. It starts in the order of engine.Dot.
const (
	inkBackground = uint8(engine.Dead)
	inkSurvivor   = uint8(engine.Survivor)
	inkNewborn    = uint8(engine.Newborn)
	inkGrid       = inkNewborn + 1
	inkHalo       = inkGrid // cells that need a halo are too small for grid lines
	inkFrame      = inkGrid + 1
	inkFaintest   = inkFrame + 1 // from here to inkText, the shades that smooth text
	inkText       = inkUnchanged - 1
	inkUnchanged  = 1<<paletteBits - 1 // transparent, in a GIF

	paletteBits = 4
)

// A scene paints the frames of one picture.
type scene struct {
	layout
	camera  camera
	palette color.Palette
	face    typeface // only with axes
}

func newScene(topology engine.Topology, frames []frame, style Style, limit limits) (s *scene, notes []string) {
	subject := subjectOf(topology, frames)
	s = &scene{layout: fit(subject, style, limit), camera: subject.camera, palette: paletteOf(style.colors(), subject.bounded)}
	if s.halo > 0 {
		const tint = 0.45
		s.palette[inkHalo] = blend(style.colors().Background, style.colors().Survivor, tint)
	}
	if style.Axes {
		s.face = newTypeface(float64(s.text))
	}
	return s, s.notes(subject, style, limit)
}

func paletteOf(colors theme.Theme, bounded bool) color.Palette {
	palette := color.Palette{
		inkBackground: colors.Background, inkSurvivor: colors.Survivor, inkNewborn: colors.Newborn,
		inkGrid: colors.Grid, inkFrame: colors.Border, inkUnchanged: colors.Background,
	}
	if bounded {
		palette[inkFrame] = colors.Edge
	}
	for ink := inkFaintest; ink <= inkText; ink++ {
		palette[ink] = blend(colors.Background, colors.Text, float64(ink-inkFrame)/float64(inkText-inkFrame))
	}
	return palette
}

// blend returns the colour that lies the given part of the way from a to b.
func blend(a, b color.RGBA, part float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a)*(1-part) + float64(b)*part + 0.5) }
	return color.RGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: 0xff}
}

func (s *scene) newImage() *image.Paletted {
	return image.NewPaletted(image.Rectangle{Max: s.size}, s.palette)
}

// paint replaces all of img with the frame.
func (s *scene) paint(img *image.Paletted, f frame) {
	clear(img.Pix)
	moved := s.camera.at(f.generation)
	view := s.view.Add(image.Pt(moved.X>>s.shift, moved.Y>>s.shift))
	origin := s.board.Min.Sub(view.Min.Mul(s.cell))
	if s.halo > 0 {
		for run := range f.lit(s.shift) {
			fill(img, run.Add(origin).Inset(-s.halo).Intersect(s.board), inkHalo)
		}
	}
	for run, dot := range f.lit(s.shift) {
		if s.shift > 0 {
			dot = engine.Survivor // a dot that covers many cells has no one age
		}
		fill(img, image.Rectangle{Min: run.Min.Mul(s.cell), Max: run.Max.Mul(s.cell)}.Add(origin), uint8(dot))
	}
	if s.grid {
		s.paintGrid(img)
	}
	if s.text > 0 {
		s.paintAxes(img, view, f)
	}
}

func (s *scene) paintGrid(img *image.Paletted) {
	for y := range s.board.Dy() {
		step := s.cell
		if y%s.cell == 0 {
			step = 1
		}
		row := img.Pix[img.PixOffset(s.board.Min.X, s.board.Min.Y+y):][:s.board.Dx()]
		for x := 0; x < len(row); x += step {
			row[x] = inkGrid
		}
	}
}

// fill paints an area, which must lie inside img.
func fill(img *image.Paletted, area image.Rectangle, ink uint8) {
	first := img.Pix[img.PixOffset(area.Min.X, area.Min.Y):][:area.Dx()]
	for x := range first {
		first[x] = ink
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(img.Pix[img.PixOffset(area.Min.X, y):], first)
	}
}
