package encode

import (
	"bytes"
	"image"
	"image/color"
	"slices"
)

// compact returns a picture that has only the colours which img uses, and at most some
// number of them. Colour 0 keeps its place. It is valid until the next call.
// A picture with a short palette is returned as it is, and costs nothing.
func (e *Encoder) compact(img *image.Paletted, most int) *image.Paletted {
	if len(img.Palette) <= Colors {
		return img
	}
	repeats := func(y int) bool { return y > 0 && bytes.Equal(rowOf(img, y), rowOf(img, y-1)) }
	used := [256]bool{0: true}
	for y := range img.Rect.Dy() {
		if !repeats(y) {
			for _, pixel := range rowOf(img, y) {
				used[pixel] = true
			}
		}
	}
	out := &e.compacted
	var index [256]uint8
	out.Palette = out.Palette[:0]
	for i, c := range img.Palette {
		if used[i] {
			index[i] = uint8(len(out.Palette))
			out.Palette = append(out.Palette, c)
		}
	}
	if len(out.Palette) > most {
		out.Palette = spread(out.Palette, most)
		for i := 1; i < len(img.Palette); i++ {
			index[i] = uint8(1 + out.Palette[1:].Index(img.Palette[i])) // never the background
		}
	}
	out.Rect = image.Rectangle{Max: img.Rect.Size()}
	out.Stride = out.Rect.Dx()
	out.Pix = slices.Grow(out.Pix[:0], out.Stride*out.Rect.Dy())[:out.Stride*out.Rect.Dy()]
	for y := range out.Rect.Dy() {
		row := rowOf(out, y)
		if repeats(y) {
			copy(row, rowOf(out, y-1))
			continue
		}
		for x, pixel := range rowOf(img, y) {
			row[x] = index[pixel]
		}
	}
	return out
}

// spread picks so many colours: the first, and then always the one furthest from those picked.
func spread(colors color.Palette, count int) color.Palette {
	picked := color.Palette{colors[0]}
	nearest := slices.Repeat([]int{1 << 30}, len(colors)) // the squared distance to any that is picked
	for len(picked) < count {
		r0, g0, b0, _ := picked[len(picked)-1].RGBA()
		for i, c := range colors {
			r, g, b, _ := c.RGBA()
			dr, dg, db := int(r>>8)-int(r0>>8), int(g>>8)-int(g0>>8), int(b>>8)-int(b0>>8)
			nearest[i] = min(nearest[i], dr*dr+dg*dg+db*db)
		}
		picked = append(picked, colors[slices.Index(nearest, slices.Max(nearest))])
	}
	return picked
}
