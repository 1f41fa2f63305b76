package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"slices"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/tui/theme"
)

// readPicture decodes a PNG, or paints the rectangles of an SVG and returns its texts too.
func readPicture(t *testing.T, format ChartFormat, file *bytes.Buffer) (_ image.Image, texts []string) {
	t.Helper()
	if format == PNG {
		img, err := png.Decode(file)
		if err != nil {
			t.Fatal(err)
		}
		return img, nil
	}
	type box struct {
		X      int    `xml:"x,attr"`
		Y      int    `xml:"y,attr"`
		Width  int    `xml:"width,attr"`
		Height int    `xml:"height,attr"`
		Fill   string `xml:"fill,attr"`
	}
	var svg struct {
		box
		Rects []box    `xml:"rect"`
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal(file.Bytes(), &svg); err != nil {
		t.Fatal(err)
	}
	img := image.NewRGBA(image.Rect(0, 0, svg.Width, svg.Height))
	for _, r := range svg.Rects {
		fill := color.RGBA{A: 0xff}
		if _, err := fmt.Sscanf(r.Fill, "#%02x%02x%02x", &fill.R, &fill.G, &fill.B); err != nil {
			t.Fatal(err)
		}
		draw.Draw(img, image.Rect(r.X, r.Y, r.X+r.Width, r.Y+r.Height), image.NewUniform(fill), image.Point{}, draw.Src)
	}
	return img, svg.Texts
}

// framesIn finds the insides of the boxes of a colour, in reading order.
func framesIn(img image.Image, border color.RGBA) (frames []image.Rectangle) {
	is := func(x, y int) bool { return colorAt(img, x, y) == border }
	for y := 1; y < img.Bounds().Dy(); y++ {
		for x := 1; x < img.Bounds().Dx(); x++ {
			if !is(x-1, y) || !is(x, y-1) || is(x, y) {
				continue
			}
			frame := image.Rect(x, y, x, y)
			for is(frame.Max.X, y-1) && !is(frame.Max.X, y) {
				frame.Max.X++
			}
			for is(x-1, frame.Max.Y) && !is(x, frame.Max.Y) {
				frame.Max.Y++
			}
			frames = append(frames, frame)
		}
	}
	return frames
}

func writtenStrip(t *testing.T, format ChartFormat, state engine.State, generations int64, style Style) (_ image.Image, texts, notes []string) {
	t.Helper()
	u := universe(t, state)
	strip := NewStrip(u, generations, style, engine.Options{})
	for ; u.Generation() < generations; strip.Observe(u) {
		advance(t, u, min(strip.Due(), generations-u.Generation()))
	}
	var file bytes.Buffer
	notes, err := strip.Write(&file, format, "<a> & b\x1b", u)
	if err != nil {
		t.Fatal(err)
	}
	img, texts := readPicture(t, format, &file)
	return img, texts, notes
}

func TestAStripShowsEachGenerationInItsPlaceInFramesOfOneSize(t *testing.T) {
	const cell = 6
	colors := theme.Default()
	colors.Border = color.RGBA{1, 2, 3, 0xff}
	for _, format := range []ChartFormat{PNG, SVG} {
		for generations, side := range map[int64]int{0: 7, 4: 8, 12: 10} {
			img, _, notes := writtenStrip(t, format, onPlane(glider), generations, Style{CellSize: cell, Theme: colors})
			wantNotes(t, notes)
			frames := framesIn(img, colors.Border)
			if len(frames) != int(generations)+1 || (frames[0].Min.Y == frames[generations].Min.Y) != (generations < 8) {
				t.Fatalf("%s, %d generations: the frames are %v", format, generations, frames)
			}
			for generation, frame := range frames {
				inside := image.NewRGBA(image.Rectangle{Max: frame.Size()})
				draw.Draw(inside, inside.Rect, img, frame.Min, draw.Src)
				want := lifetest.Run(onPlane(glider), generation).Cells.Translate(image.Pt(2, 2))
				if frame.Size() != image.Pt(side, side).Mul(cell) || !liveIn(inside, cell).Equal(want) {
					t.Errorf("%s: frame %d of %d, at %v, is wrong", format, generation, generations, frame)
				}
			}
		}
	}
}

func TestAWorksheetGivesNoAnswerAway(t *testing.T) {
	light, _ := theme.Named("light")
	for blank, shown := range map[int]int64{3: 2, 4: 1, 99: 1} {
		img, texts, _ := writtenStrip(t, SVG, onPlane(glider), 4, Style{CellSize: 4, Blank: blank, Axes: true})
		if lit := cellsIn(img, 1, light.Survivor, light.Newborn).Population(); lit != shown*5*4*4 || colorAt(img, 0, 0) != light.Background {
			t.Errorf("with %d blank, %d pixels are lit", blank, lit)
		}
		for _, want := range []string{"<a> & b\ufffd", caption(0, 5), "generation 2", "generation 4"} {
			if !slices.Contains(texts, want) {
				t.Errorf("%q is not among %q", want, texts)
			}
		}
	}
}

func TestALongStripIsThinnedAndSaysSo(t *testing.T) {
	_, texts, notes := writtenStrip(t, SVG, onPlane("3o!"), 1000, Style{CellSize: 1})
	wantNotes(t, notes, "113 frames show 1,001 generations, one in every 9")
	if len(texts) != 1+113 || texts[2] != "generation 9" || texts[113] != "generation 1,000" {
		t.Errorf("the texts are %q", texts)
	}
}

func TestABoardIsTheSameAsSVGAndAsPNG(t *testing.T) {
	u := universe(t, soup(3, image.Pt(30, 20), engine.EdgesWrap))
	advance(t, u, 5)
	want := onGrid(lifetest.Run(soup(3, image.Pt(30, 20), engine.EdgesWrap), 5))
	for _, format := range []ChartFormat{PNG, SVG} {
		var file bytes.Buffer
		if _, err := Board(&file, format, u, Style{CellSize: 5, Grid: true}); err != nil {
			t.Fatal(err)
		}
		if img, _ := readPicture(t, format, &file); img.Bounds().Size() != image.Pt(151, 101) || !liveIn(img, 5).Equal(want) {
			t.Errorf("the %s is wrong", format)
		}
	}
	if _, err := Board(fullDisk{}, SVG, u, Style{}); err == nil {
		t.Error("a full disk went unnoticed")
	}
}

func TestACrowdedSVGIsScaledDown(t *testing.T) {
	notes, err := Board(io.Discard, SVG, universe(t, soup(1, image.Pt(1200, 1200), engine.EdgesDead)), Style{})
	if err != nil {
		t.Fatal(err)
	}
	wantNotes(t, notes, "each dot covers 2x2 cells, because the board is 1,200x1,200 cells and an SVG")
}
