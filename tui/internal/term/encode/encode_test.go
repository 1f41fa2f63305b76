package encode

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"testing"

	"github.com/mattn/go-sixel"
)

func TestOtherDecodersReadWhatIsEncoded(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var palette color.Palette
	for i := range uint8(Colors) { // whole percents
		palette = append(palette, color.RGBA{R: i % 4 * 51, G: i / 4 * 51, B: 255, A: 255})
	}
	var e Encoder
	for round := range 300 {
		whole := image.NewPaletted(image.Rect(0, 0, 90, 30), palette)
		for colors, run, i := 1+random.IntN(Colors), 1+random.IntN(1<<random.IntN(8)), 0; i < len(whole.Pix); i++ {
			whole.Pix[i] = uint8(random.IntN(colors))
			if i%run != 0 {
				whole.Pix[i] = whole.Pix[i-1]
			}
		}
		want := whole.SubImage(image.Rect(3, 2, 4+random.IntN(86), 3+random.IntN(27))).(*image.Paletted)
		var fromSixel image.Image
		if err := sixel.NewDecoder(bytes.NewReader(e.Sixel(nil, want))).Decode(&fromSixel); err != nil {
			t.Fatal(err)
		}
		fromPNG, err := png.Decode(bytes.NewReader(e.png.encode(want)))
		if err != nil {
			t.Fatal(err)
		}
		for _, got := range []image.Image{fromSixel, fromPNG} {
			if got.Bounds().Size() != want.Rect.Size() {
				t.Fatalf("round %d: %T has %v for %v", round, got, got.Bounds(), want.Rect)
			}
			for i := range want.Rect.Dx() * want.Rect.Dy() {
				if x, y := i%want.Rect.Dx(), i/want.Rect.Dx(); color.RGBAModel.Convert(got.At(x, y)) != want.At(3+x, 2+y) {
					t.Fatalf("round %d: %T has %v at %d,%d", round, got, got.At(x, y), x, y)
				}
			}
		}
	}
}

func TestLongPalettes(t *testing.T) {
	var palette color.Palette
	for i := range 256 {
		palette = append(palette, color.RGBA{R: 255, G: uint8(i), A: 255})
	}
	palette[0] = color.RGBA{A: 255}
	var e Encoder
	for _, c := range []struct{ step, sixelError int }{{1, 17}, {20, 2}, {128, 2}} { // sixel's colours are in whole percents
		want := image.NewPaletted(image.Rect(0, 0, 256/c.step, 7), palette)
		for i := range want.Pix {
			want.Pix[i] = uint8(i % want.Stride * c.step)
		}
		var fromSixel image.Image
		if err := sixel.NewDecoder(bytes.NewReader(e.Sixel(nil, want))).Decode(&fromSixel); err != nil {
			t.Fatal(err)
		}
		fromPNG, err := png.Decode(bytes.NewReader(e.png.encode(e.compact(want, 256))))
		if err != nil {
			t.Fatal(err)
		}
		for i, green := range want.Pix {
			x, y := i%want.Stride, i/want.Stride
			off := int(color.RGBAModel.Convert(fromSixel.At(x, y)).(color.RGBA).G) - int(green)
			if max(off, -off) > c.sixelError || color.RGBAModel.Convert(fromPNG.At(x, y)) != want.At(x, y) {
				t.Fatalf("step %d: colour %d is %v in sixel and %v in PNG", c.step, green, fromSixel.At(x, y), fromPNG.At(x, y))
			}
		}
	}
}
