package patterns

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"

	"lifeline/engine"
	"lifeline/patterns/internal/input"
)

func isPNG(head []byte) bool { return bytes.HasPrefix(head, []byte("\x89PNG")) }

// readPNG reads a picture that has a pixel for each cell, and two colours.
func (r *reader) readPNG(file *input.File) error {
	var header bytes.Buffer
	config, err := png.DecodeConfig(io.TeeReader(file, &header))
	if err != nil {
		return damagedPNG(file, err)
	}
	// The decoder holds the whole picture, so that counts as the file's size.
	maxPixels := r.maxFileSize / bytesPerPixel(config.ColorModel)
	if int64(config.Width) > maxPixels/int64(config.Height) {
		return fmt.Errorf("a PNG picture of %dx%d unfolds to more than the limit of %d MiB for a pattern file: save it as PBM, or raise --max-memory",
			config.Width, config.Height, r.maxFileSize>>20)
	}
	if need := int64(config.Width) * int64(config.Height) * bytesPerPixel(config.ColorModel); need > r.options.MaxMemory {
		return fmt.Errorf("the PNG picture %w", &engine.MemoryError{Need: need, Limit: r.options.MaxMemory})
	}
	picture, err := png.Decode(io.MultiReader(&header, file))
	if err != nil {
		return damagedPNG(file, err)
	}
	pixel := picture.(image.RGBA64Image).RGBA64At // as all of the standard pictures are
	r.pattern.Size = picture.Bounds().Size()
	live, err := r.liveColour(pixel)
	if err != nil {
		return err
	}
	return r.drawPixels(func(x, y int) bool { return pixel(x, y) == live })
}

func damagedPNG(file *input.File, err error) error {
	return cmp.Or(file.Err(), fmt.Errorf("the PNG picture is damaged (%s): get the file again", Printable(err.Error())))
}

// bytesPerPixel is the most that a decoded pixel takes. Grey may have a transparent shade.
func bytesPerPixel(model color.Model) int64 {
	if _, indexed := model.(color.Palette); indexed {
		return 1
	} else if model == color.Gray16Model || model == color.RGBA64Model || model == color.NRGBA64Model {
		return 8
	}
	return 4
}

// liveColour returns the rarer colour, or of two that are as common the darker.
func (r *reader) liveColour(pixel func(x, y int) color.RGBA64) (color.RGBA64, error) {
	size := r.pattern.Size
	colours := [2]color.RGBA64{pixel(0, 0)}
	var counts [2]int
	for y := 0; y < size.Y && r.ctx.Err() == nil; y++ {
		for x := range size.X {
			switch c := pixel(x, y); {
			case c == colours[0]:
				counts[0]++
			case c == colours[1] || counts[1] == 0:
				colours[1] = c
				counts[1]++
			default:
				return c, fmt.Errorf("this PNG picture has a third colour at %d,%d: a pattern has two, and one pixel for each cell", x, y)
			}
		}
	}
	if counts[1] == 0 {
		r.warnf("the PNG picture has only one colour, which was read as dead")
		colours[1] = colours[0]
		colours[1].A ^= 1 // a colour that no pixel has
		return colours[1], nil
	}
	rare := 0
	if cmp.Or(cmp.Compare(counts[1], counts[0]), cmp.Compare(lightness(colours[1]), lightness(colours[0]))) < 0 {
		rare = 1
	}
	if lightness(colours[rare]) > lightness(colours[1-rare]) && 2*counts[rare] > counts[1-rare] {
		r.warnf("the lighter colour was read as alive, though it is only a little rarer: add a dead margin to make sure")
	}
	return colours[rare], nil
}

// lightness is that of a colour on white paper.
func lightness(c color.RGBA64) int {
	return int(color.Gray16Model.Convert(c).(color.Gray16).Y) + int(^c.A)
}

// drawPixels draws the picture, and warns if it looks like an enlargement.
func (r *reader) drawPixels(alive func(x, y int) bool) error {
	size := r.pattern.Size
	pen := r.canvas.Pen(image.Point{})
	scale := gcd(size.X, size.Y)
	edges := 0 // scale divides every coordinate at which the colour changes
	for y := 0; y < size.Y && r.canvas.Err() == nil && r.ctx.Err() == nil; y++ {
		for x, last := 0, false; x < size.X; x++ {
			this := alive(x, y)
			pen.Put(1, this)
			if scale > 1 && this != last {
				scale = gcd(scale, x)
				edges++
			}
			last = this
			if scale > 1 && y > 0 && this != alive(x, y-1) {
				scale = gcd(scale, y)
			}
		}
		pen.Down(1)
	}
	const edgesOfABlock = 4
	if scale > 1 && edges > edgesOfABlock {
		r.warnf("the picture looks enlarged %d times, but each pixel was read as a cell", scale)
	}
	return cmp.Or(r.ctx.Err(), explainMemoryError(r.canvas.Err()))
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
