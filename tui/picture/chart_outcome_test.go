package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/color"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A drawing is what the tests here read of an SVG chart.
type drawing struct {
	Height float64 `xml:"height,attr"`
	Lines  []struct {
		Stroke string `xml:"stroke,attr"`
		Points string `xml:"points,attr"`
	} `xml:"polyline"`
	Texts []struct {
		X    float64 `xml:"x,attr"`
		Y    float64 `xml:"y,attr"`
		Text string  `xml:",chardata"`
	} `xml:"text"`
}

func drawingOf(t *testing.T, write func(io.Writer, ChartFormat, Style) error) (d drawing, places map[string]point) {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file, SVG, Style{}); err != nil {
		t.Fatal(err)
	}
	if err := xml.Unmarshal(file.Bytes(), &d); err != nil {
		t.Fatal(err)
	}
	places = map[string]point{}
	for _, text := range d.Texts {
		places[text.Text] = point{text.X, text.Y}
		if text.X < 0 || text.X > chartWidth || text.Y < 0 || text.Y > d.Height {
			t.Errorf("%+v is off the chart", text)
		}
	}
	return d, places
}

func TestAnOutcomeReadsOffItsAxes(t *testing.T) {
	plot := OutcomePlot{
		Values: []string{"0.9", "0.1", "0.2", "0.3"}, Numbers: []float64{0.9, 0.1, 0.2, 0.3},
		Measures: []Measure{{Percent: true, Estimates: []Estimate{{80, 70, 95}, {10, -5, 25}, {Mean: math.NaN()}, {50, 50, 50}}}},
	}
	d, places := drawingOf(t, plot.Write)
	var lines []string
	for _, line := range d.Lines {
		var read []string
		for pair := range strings.FieldsSeq(line.Points) {
			var p point
			if _, err := fmt.Sscanf(pair, "%f,%f", &p.x, &p.y); err != nil {
				t.Fatal(err)
			}
			density := 0.1 + 0.8*(p.x-places["0.1"].x)/(places["0.9"].x-places["0.1"].x)
			share := 100 * (places["0"].y - tickSize/3 - p.y) / (places["0"].y - places["100"].y)
			read = append(read, fmt.Sprintf("%.1f:%.0f", density, math.Abs(share)))
		}
		lines = append(lines, strings.Join(slices.Compact(read), " "))
	}
	for _, want := range []string{"0.1:10 0.3:50 0.9:80", "0.9:70 0.9:95", "0.1:0 0.1:25"} {
		if !slices.Contains(lines, want) {
			t.Errorf("no line reads %q among %q", want, lines)
		}
	}
	plot.Values = nil
	if plot.Write(io.Discard, PNG, Style{}) == nil {
		t.Error("no values gave a chart")
	}
}

func TestCrowdedValuesGiveWayToRoundNumbers(t *testing.T) {
	var plot OutcomePlot
	for i := range 61 {
		plot.Numbers = append(plot.Numbers, float64(10+i)/100)
		plot.Values = append(plot.Values, fmt.Sprint(plot.Numbers[i]))
	}
	_, labels := plot.place(0, 700)
	var texts []string
	for _, label := range labels {
		texts = append(texts, label.text)
	}
	if got := strings.Join(texts, " "); got != "0.1 0.2 0.3 0.4 0.5 0.6 0.7" {
		t.Errorf("the labels are %s", got)
	}
}

func TestAPlotHoldsAnyNumberOfCurvesInTheirOwnColours(t *testing.T) {
	plot := Plot{To: 4, Axis: "Cells in each state"}
	series := timeline(t, onPlane(glider), 4).Series()
	for state := range uint8(255) {
		plot.Curves = append(plot.Curves, Curve{Label: "state " + strconv.Itoa(int(state)), Series: series, Color: color.RGBA{state, 1, 2, 0xff}})
	}
	d, places := drawingOf(t, plot.Write)
	strokes := map[string]int{}
	for _, line := range d.Lines {
		strokes[line.Stroke]++
	}
	taken := map[point]bool{}
	for _, curve := range plot.Curves {
		at, named := places[curve.Label]
		if !named || taken[at] || at.y > places["6"].y || strokes[svgColor(curve.Color)] != 2 { // the curve, and its piece in the legend
			t.Errorf("%s is at %v, with %d lines", curve.Label, at, strokes[svgColor(curve.Color)])
		}
		taken[at] = true
	}
	if _, named := places[plot.Axis]; !named || places["0"].y-places["6"].y < 200 {
		t.Errorf("the axis is unnamed or squeezed: %v", places)
	}
}
