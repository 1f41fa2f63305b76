package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/color"
	"io"
	"math"
	"strings"
	"testing"

	"lifeline/engine/lifetest"
	"lifeline/tui/theme"
)

const rPentomino = "b2o$2o$bo!"

func TestALogChartReadsAsTheReferencePopulations(t *testing.T) {
	want := onPlane(rPentomino)
	chart := decodedPlot(t, Plot{To: 200, Curves: []Curve{{Series: timeline(t, want, 200).Series()}}}, Style{LogScale: true})
	curve := chart.read(t, chart.Lines[len(chart.Lines)-1].Points, math.Log)
	if len(curve) != 201 || !chart.says("Population (live cells, log scale)") {
		t.Fatalf("%d points, and the texts %v", len(curve), chart.Texts)
	}
	for generation, p := range curve {
		if math.Abs(p.y-math.Log(float64(want.Cells.Population()))) > 0.02 {
			t.Errorf("generation %d reads as %.1f cells, want %d", generation, math.Exp(p.y), want.Cells.Population())
		}
		want = lifetest.Next(want)
	}
}

func TestALogChartShowsExtinction(t *testing.T) {
	if chart := decodedPlot(t, Plot{To: 140, Curves: []Curve{{Series: timeline(t, onPlane(diehard), 140).Series()}}}, Style{LogScale: true}); !chart.says("1") {
		t.Errorf("the axis does not reach below 2: %v", chart.Texts)
	}
}

func TestComparedCurvesShareOneScaleAndRange(t *testing.T) {
	starts := []string{diehard, rPentomino}
	lasts := []int64{60, 200}
	plot := Plot{From: 20, To: 100}
	for i, start := range starts {
		plot.Curves = append(plot.Curves, Curve{Label: fmt.Sprint("<run>\n", i), Series: timeline(t, onPlane(start), lasts[i]).Series()})
	}
	chart := decodedPlot(t, plot, Style{})
	for i, points := range []int{41, 81} {
		if !chart.says(fmt.Sprint("<run> ", i)) {
			t.Errorf("curve %d has no label", i)
		}
		var curve []point
		for _, line := range chart.Lines {
			if strings.Count(line.Points, ",") == points {
				curve = chart.read(t, line.Points, func(y float64) float64 { return y })
			}
		}
		if curve == nil {
			t.Fatalf("no line has the %d points of curve %d", points, i)
		}
		want := onPlane(starts[i])
		for _, p := range curve {
			for float64(want.Generation) < p.x-0.5 {
				want = lifetest.Next(want)
			}
			if math.Abs(p.y-float64(want.Cells.Population())) > 0.4 {
				t.Errorf("curve %d reads as %v, want %d cells", i, p, want.Cells.Population())
			}
		}
	}
}

func TestSixCurvesDifferInShapeAndInColour(t *testing.T) {
	plot := Plot{To: 50}
	for range MaxCurves {
		plot.Curves = append(plot.Curves, Curve{Series: timeline(t, onPlane(glider), 50).Series()})
	}
	for _, name := range theme.Names() {
		colors, _ := theme.Named(name)
		var file bytes.Buffer
		var chart struct {
			Markers []struct {
				Fill   string `xml:"fill,attr"`
				Points string `xml:"points,attr"`
			} `xml:"polygon"`
		}
		if err := plot.Write(&file, SVG, Style{Theme: colors}); err != nil || xml.Unmarshal(file.Bytes(), &chart) != nil {
			t.Fatal(err)
		}
		shapes := map[string]bool{}
		inks := map[string]bool{}
		places := map[string]bool{}
		for _, marker := range chart.Markers {
			var a, b point
			_, _ = fmt.Sscanf(marker.Points, "%f,%f %f,%f", &a.x, &a.y, &b.x, &b.y)
			shapes[fmt.Sprint(strings.Count(marker.Points, ","), b.x-a.x > 0.1, b.y-a.y > 0.1)] = true
			inks[marker.Fill] = true
			places[fmt.Sprint(math.Round(a.x/8), math.Round(a.y/16))] = true
		}
		if len(shapes) != MaxCurves || len(inks) != MaxCurves || len(places) != len(chart.Markers) {
			t.Errorf("%s: %d markers have %d shapes, %d colours and %d places", name, len(chart.Markers), len(shapes), len(inks), len(places))
		}
	}
	if plain := (theme.Theme{Chart: color.RGBA{A: 1}}); CurveColors(plain)[0] != plain.Chart {
		t.Error("the first curve lacks the theme's colour")
	}
	plot.Curves = append(plot.Curves, plot.Curves[0])
	if plot.Write(io.Discard, SVG, Style{}) == nil || (Plot{From: 51, To: 60, Curves: plot.Curves[:2]}).Write(io.Discard, SVG, Style{}) == nil {
		t.Error("seven curves, or a range beyond the runs, gave a chart")
	}
}
