package picture

import (
	"bufio"
	"fmt"
	"html"
	"image"
	"image/color"
	"io"

	"lifeline/tui/internal/ink"
)

// A surface is what boards are painted on, in pixels and in the inks of a scene's palette.
type surface interface {
	fill(area image.Rectangle, ink ink.Ink)
	// grid rules a board, whose last row and column of pixels are its closing lines.
	grid(board image.Rectangle, cell int)
	// write puts the anchor of a text, on its baseline, at a pixel.
	write(text string, height int, at image.Point, anchor anchor)
}

// A raster is the surface of a PNG or a GIF.
type raster struct {
	img   *image.Paletted
	faces map[int]typeface // by height; they are made when first needed
}

func (r raster) fill(area image.Rectangle, with ink.Ink) { ink.Fill(r.img, area, with) }

func (r raster) grid(board image.Rectangle, cell int) {
	ink.Scaling{Origin: board.Min, Side: cell}.DrawGrid(r.img, image.Rectangle{Max: board.Size().Div(cell)})
}

func (r raster) write(text string, height int, at image.Point, anchor anchor) {
	const shades = int(inkText - inkFrame)
	if _, made := r.faces[height]; !made {
		r.faces[height] = newTypeface(float64(height))
	}
	mask := r.faces[height].mask(text, anchor)
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			if shade := (int(mask.AlphaAt(x, y).A)*shades + 0x7f) / 0xff; shade > 0 {
				r.img.SetColorIndex(at.X+x, at.Y+y, uint8(inkFrame)+uint8(shade))
			}
		}
	}
}

// An svgSurface streams its shapes. The first error of a write sticks, and finish reports it.
type svgSurface struct {
	out  *bufio.Writer
	inks []string
}

func newSVGSurface(w io.Writer, size image.Point, palette color.Palette, title string) *svgSurface {
	s := &svgSurface{out: bufio.NewWriter(w)}
	for _, c := range palette {
		s.inks = append(s.inks, svgColor(color.RGBAModel.Convert(c).(color.RGBA)))
	}
	_, _ = s.out.WriteString(svgOpening(size, s.inks[ink.Blank], title))
	return s
}

// fill asks for crisp edges, or a viewer would show seams between the rows of cells.
func (s *svgSurface) fill(area image.Rectangle, with ink.Ink) {
	if !area.Empty() {
		_, _ = fmt.Fprintf(s.out, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s" shape-rendering="crispEdges"/>`+"\n",
			area.Min.X, area.Min.Y, area.Dx(), area.Dy(), s.inks[with])
	}
}

func (s *svgSurface) grid(board image.Rectangle, cell int) {
	for x := board.Min.X; x < board.Max.X; x += cell {
		_, _ = fmt.Fprintf(s.out, `<path fill="%s" d="M%d %dh1V%dh-1z"/>`+"\n", s.inks[ink.Grid], x, board.Min.Y, board.Max.Y)
	}
	for y := board.Min.Y; y < board.Max.Y; y += cell {
		_, _ = fmt.Fprintf(s.out, `<path fill="%s" d="M%d %dv1H%dv-1z"/>`+"\n", s.inks[ink.Grid], board.Min.X, y, board.Max.X)
	}
}

func (s *svgSurface) write(text string, height int, at image.Point, anchor anchor) {
	_, _ = fmt.Fprintf(s.out, `<text x="%d" y="%d" font-size="%d" text-anchor="%s" fill="%s" xml:space="preserve">%s</text>`+"\n",
		at.X, at.Y, height, svgAnchors[anchor], s.inks[inkText], html.EscapeString(text))
}

func (s *svgSurface) finish() error {
	_, _ = s.out.WriteString("</svg>\n")
	return s.out.Flush()
}
