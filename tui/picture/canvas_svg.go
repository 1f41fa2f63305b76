package picture

import (
	"bytes"
	"fmt"
	"html"
	"image"
	"image/color"
	"io"
	"strings"
)

type svgCanvas struct{ out bytes.Buffer }

var svgAnchors = [...]string{anchorStart: "start", anchorMiddle: "middle", anchorEnd: "end"}

func newSVGCanvas(height int, background color.RGBA, title string) *svgCanvas {
	c := new(svgCanvas)
	c.out.WriteString(svgOpening(image.Pt(chartWidth, height), svgColor(background), title))
	return c
}

// svgOpening returns the start of a file, up to its background.
func svgOpening(size image.Point, background, title string) string {
	return fmt.Sprintf(`<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" role="img" stroke="none" font-family="Helvetica, Arial, sans-serif">
<title>%[3]s</title>
<rect width="%[1]d" height="%[2]d" fill="%[4]s"/>
`, size.X, size.Y, html.EscapeString(title), background)
}

func (c *svgCanvas) line(points []point, width float64, ink color.RGBA) {
	fmt.Fprintf(&c.out, `<polyline fill="none" stroke="%s" stroke-width="%g" stroke-linejoin="round" points="%s"/>`+"\n",
		svgColor(ink), width, svgPoints(points))
}

func (c *svgCanvas) area(points []point, ink color.RGBA) {
	var opacity string
	if alpha := int(ink.A); 0 < alpha && alpha < 0xff {
		full := func(channel uint8) uint8 { return uint8(int(channel) * 0xff / alpha) }
		ink = color.RGBA{R: full(ink.R), G: full(ink.G), B: full(ink.B)}
		opacity = fmt.Sprintf(` fill-opacity="%.2f"`, float64(alpha)/0xff)
	}
	fmt.Fprintf(&c.out, `<polygon fill="%s"%s points="%s"/>`+"\n", svgColor(ink), opacity, svgPoints(points))
}

func (c *svgCanvas) text(l label) {
	var turn string
	if l.vertical {
		// ImageMagick loses text that is turned about a point.
		turn = fmt.Sprintf(` transform="translate(%.1f %.1f) rotate(-90)"`, l.at.x, l.at.y)
		l.at = point{}
	}
	fmt.Fprintf(&c.out, `<text x="%.1f" y="%.1f" font-size="%g" text-anchor="%s" fill="%s"%s>%s</text>`+"\n",
		l.at.x, l.at.y, l.size, svgAnchors[l.anchor], svgColor(l.ink), turn, html.EscapeString(l.text))
}

func (c *svgCanvas) encode(w io.Writer) error {
	c.out.WriteString("</svg>\n")
	_, err := c.out.WriteTo(w)
	return err
}

func svgColor(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func svgPoints(points []point) string {
	pairs := make([]string, len(points))
	for i, p := range points {
		pairs[i] = fmt.Sprintf("%.2f,%.2f", p.x, p.y)
	}
	return strings.Join(pairs, " ")
}
