package picture

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"

	"golang.org/x/image/vector"
)

// pixelsPerPoint makes a PNG chart sharp in print.
const pixelsPerPoint = 2

type pngCanvas struct {
	img    *image.RGBA
	raster vector.Rasterizer
}

func newPNGCanvas(height int, background color.RGBA) *pngCanvas {
	img := image.NewRGBA(image.Rect(0, 0, chartWidth*pixelsPerPoint, height*pixelsPerPoint))
	draw.Draw(img, img.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	return &pngCanvas{img: img}
}

// line fills a box along each segment and a disc on each joint. They all wind
// the same way, so that their overlaps do not cancel.
func (c *pngCanvas) line(points []point, width float64, ink color.RGBA) {
	var shapes [][]point
	for i, b := range points {
		shapes = append(shapes, disc(b, width/2))
		a := points[max(i-1, 0)]
		if length := math.Hypot(b.x-a.x, b.y-a.y); length > 0 {
			dx, dy := (b.y-a.y)*width/2/length, (a.x-b.x)*width/2/length
			shapes = append(shapes, []point{
				{a.x + dx, a.y + dy},
				{b.x + dx, b.y + dy},
				{b.x - dx, b.y - dy},
				{a.x - dx, a.y - dy},
			})
		}
	}
	c.fill(shapes, ink)
}

func (c *pngCanvas) area(points []point, ink color.RGBA) { c.fill([][]point{points}, ink) }

func (c *pngCanvas) fill(shapes [][]point, ink color.RGBA) {
	var box image.Rectangle
	for _, shape := range shapes {
		for _, p := range shape {
			box = box.Union(image.Rectangle{Min: pixel(p), Max: pixel(p)}.Inset(-1))
		}
	}
	box = box.Intersect(c.img.Rect)
	c.raster.Reset(box.Dx(), box.Dy())
	inBox := func(p point) (x, y float32) {
		return float32(p.x*pixelsPerPoint - float64(box.Min.X)), float32(p.y*pixelsPerPoint - float64(box.Min.Y))
	}
	for _, shape := range shapes {
		c.raster.MoveTo(inBox(shape[0]))
		for _, p := range shape[1:] {
			c.raster.LineTo(inBox(p))
		}
		c.raster.ClosePath()
	}
	c.raster.Draw(c.img, box, image.NewUniform(ink), image.Point{})
}

func (c *pngCanvas) text(l label) {
	mask := newTypeface(l.size*pixelsPerPoint).mask(l.text, l.anchor)
	if l.vertical {
		mask = turnedLeft(mask)
	}
	draw.DrawMask(c.img, mask.Rect.Add(pixel(l.at)), image.NewUniform(l.ink), image.Point{}, mask, mask.Rect.Min, draw.Over)
}

func (c *pngCanvas) encode(w io.Writer) error { return png.Encode(w, c.img) }

func pixel(p point) image.Point {
	return image.Pt(int(math.Round(p.x*pixelsPerPoint)), int(math.Round(p.y*pixelsPerPoint)))
}

func turnedLeft(mask *image.Alpha) *image.Alpha {
	r := mask.Rect
	turned := image.NewAlpha(image.Rect(r.Min.Y, 1-r.Max.X, r.Max.Y, 1-r.Min.X))
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			turned.SetAlpha(y, -x, mask.AlphaAt(x, y))
		}
	}
	return turned
}
