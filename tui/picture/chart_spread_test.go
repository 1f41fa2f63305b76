package picture_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"strings"
	"testing"

	"lifeline/tui/picture"
)

func TestASpreadIsABandOfOneDeviationRoundItsMean(t *testing.T) {
	plot := picture.SpreadPlot{Caption: "<two> soups", Spreads: []picture.Spread{{Mean: []float64{100, 50.5, 20}, SD: []float64{10, 20, 0}}}}
	var out bytes.Buffer
	if err := plot.Write(&out, picture.SVG, picture.Style{}); err != nil {
		t.Fatal(err)
	}
	type shape struct {
		Points  string `xml:"points,attr"`
		Opacity string `xml:"fill-opacity,attr"`
	}
	var svg struct {
		Areas []shape `xml:"polygon"`
		Lines []shape `xml:"polyline"`
	}
	if err := xml.Unmarshal(out.Bytes(), &svg); err != nil || len(svg.Areas) != 1 || svg.Areas[0].Opacity == "" {
		t.Fatalf("%v\n%s", err, &out)
	}
	heights := func(s shape) (ys []float64) {
		for pair := range strings.FieldsSeq(s.Points) {
			var x, y float64
			if _, err := fmt.Sscanf(pair, "%f,%f", &x, &y); err != nil {
				t.Fatal(err)
			}
			ys = append(ys, y)
		}
		return ys
	}
	mean := heights(svg.Lines[len(svg.Lines)-1])
	band := heights(svg.Areas[0])
	perCell := (mean[2] - mean[0]) / 80
	for i, want := range []float64{110, 70.5, 20, 20, 30.5, 90} {
		if got := 100 - (band[i]-mean[0])/perCell; math.Abs(got-want) > 0.05 {
			t.Errorf("corner %d of the band is at %.2f cells, want %v", i, got, want)
		}
	}
}

func TestSpreadPlotsThatCannotBeDrawn(t *testing.T) {
	for _, spreads := range [][]picture.Spread{nil, {{}}, {{Mean: []float64{1}}}, make([]picture.Spread, picture.MaxSpreads+1)} {
		if err := (picture.SpreadPlot{Spreads: spreads}).Write(new(bytes.Buffer), picture.PNG, picture.Style{}); err == nil {
			t.Errorf("%v gave a chart", spreads)
		}
	}
}
