package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/png"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/engine/lifetest"
	"lifeline/tui/theme"
)

func timeline(t testing.TB, state engine.State, generations int64) *history.Timeline {
	t.Helper()
	run, err := history.New(state, history.Options{Rewind: true})
	if err != nil {
		t.Fatal(err)
	}
	seek(t, run, state.Generation+generations)
	return run
}

func seek(t testing.TB, run *history.Timeline, generation int64) {
	t.Helper()
	if err := run.Seek(t.Context(), generation, nil); err != nil {
		t.Fatal(err)
	}
}

// svgChart is a chart as a reader of the file finds it.
type svgChart struct {
	Title string `xml:"title"`
	Texts []struct {
		Text   string  `xml:",chardata"`
		X      float64 `xml:"x,attr"`
		Y      float64 `xml:"y,attr"`
		Anchor string  `xml:"text-anchor,attr"`
	} `xml:"text"`
	Lines []struct {
		Points string `xml:"points,attr"`
	} `xml:"polyline"`
	Others []struct{ XMLName xml.Name } `xml:",any"`
}

func decodedSVG(t testing.TB, title string, series *history.Series) svgChart {
	t.Helper()
	return decodedPlot(t, Plot{Title: title, From: series.First(), To: series.Last(), Curves: []Curve{{Series: series}}}, Style{})
}

func decodedPlot(t testing.TB, plot Plot, style Style) svgChart {
	t.Helper()
	var file bytes.Buffer
	if err := plot.Write(&file, SVG, style); err != nil {
		t.Fatal(err)
	}
	if text := file.String(); strings.Contains(text, `"NaN`) || strings.Contains(text, `Inf,`) {
		t.Fatalf("a coordinate is not a number:\n%s", text)
	}
	var chart svgChart
	if err := xml.Unmarshal(file.Bytes(), &chart); err != nil {
		t.Fatalf("%v in\n%s", err, &file)
	}
	return chart
}

func (c svgChart) says(text string) bool {
	for _, label := range c.Texts {
		if label.Text == text {
			return true
		}
	}
	return false
}

// curve reads the curve's points off the chart, by the numbers on its axes.
func (c svgChart) curve(t *testing.T) []point {
	t.Helper()
	return c.read(t, c.Lines[len(c.Lines)-1].Points, func(population float64) float64 { return population })
}

// read reads a line, given what the axis of population makes evenly spaced.
func (c svgChart) read(t *testing.T, line string, scale func(float64) float64) []point {
	t.Helper()
	var xs, ys []point // a tick's place and its value
	for _, label := range c.Texts {
		value, err := strconv.ParseFloat(strings.ReplaceAll(label.Text, ",", ""), 64)
		if err == nil && label.Anchor == "middle" {
			xs = append(xs, point{label.X, value})
		} else if err == nil {
			ys = append(ys, point{label.Y - tickSize/3, scale(value)})
		}
	}
	read := func(ticks []point, place float64) float64 {
		a, b := ticks[0], ticks[len(ticks)-1]
		return a.y + (b.y-a.y)*(place-a.x)/(b.x-a.x)
	}
	var curve []point
	for pair := range strings.FieldsSeq(line) {
		var p point
		if _, err := fmt.Sscanf(pair, "%f,%f", &p.x, &p.y); err != nil {
			t.Fatal(err)
		}
		curve = append(curve, point{read(xs, p.x), read(ys, p.y)})
	}
	return curve
}

func TestChartReadsAsTheReferencePopulations(t *testing.T) {
	want := onPlane(diehard)
	chart := decodedSVG(t, "Diehard", timeline(t, want, 130).Series())
	for _, text := range []string{"Diehard", "Generation", "Population (live cells)", "peak 40 at generation 94"} {
		if !chart.says(text) {
			t.Errorf("the chart lacks %q", text)
		}
	}
	curve := chart.curve(t)
	if len(curve) != 131 {
		t.Fatalf("%d points", len(curve))
	}
	for generation, p := range curve {
		if math.Abs(p.x-float64(generation)) > 0.2 || math.Abs(p.y-float64(want.Cells.Population())) > 0.2 {
			t.Errorf("generation %d reads as %v, want %d cells", generation, p, want.Cells.Population())
		}
		want = lifetest.Next(want)
	}
}

func TestChartLosesNoSpike(t *testing.T) {
	run := timeline(t, onPlane("2o$2o!"), 0)
	spikes := []history.Sample{{Generation: 12_345, Population: 9}, {Generation: 50_001, Population: 24}, {Generation: 77_777, Population: 6}}
	for _, spike := range spikes {
		seek(t, run, spike.Generation)
		loners := lifetest.Cells("5$" + strings.Repeat("o3b", int(spike.Population)-4) + "!")
		if _, err := run.Edit(loners); err != nil {
			t.Fatal(err)
		}
	}
	seek(t, run, 100_000)

	var seen []int64
	for _, p := range decodedSVG(t, "", run.Series()).curve(t) {
		if p.y > 4.5 {
			seen = append(seen, int64(math.Round(p.y)))
		}
	}
	if !slices.Equal(seen, []int64{9, 24, 6}) {
		t.Errorf("the SVG has spikes to %v", seen)
	}

	var file bytes.Buffer
	if err := Chart(&file, PNG, "", run.Series(), Style{}); err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	plot := Plot{To: 100_000, Curves: []Curve{{Series: run.Series()}}}
	c := newChart(plot, plot.traces(theme.Default()), Style{})
	for _, spike := range spikes {
		if tip := pixel(c.place(spike)); colorAt(img, tip.X, tip.Y) != theme.Default().Chart {
			t.Errorf("the PNG lacks the spike %v", spike)
		}
	}
}

func TestChartsOfUnusualRuns(t *testing.T) {
	late := onPlane(diehard)
	late.Generation = 1 << 61
	for name, run := range map[string]*history.Timeline{
		"no generations": timeline(t, onPlane(glider), 0),
		"one generation": timeline(t, onPlane(glider), 1),
		"empty":          timeline(t, engine.State{}, 10),
		"late":           timeline(t, late, 7),
	} {
		for _, label := range decodedSVG(t, name, run.Series()).Texts {
			if label.X < 0 || label.X > chartWidth || label.Y < 0 || label.Y > chartHeight {
				t.Errorf("%s: %+v is off the chart", name, label)
			}
		}
		if err := Chart(new(bytes.Buffer), PNG, name, run.Series(), Style{}); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestSmallVariationFillsTheChart(t *testing.T) {
	if a := populationAxis(98_000, 100_000); a.low > 98_000 || a.high <= 100_000 || a.high-a.low > 4000 {
		t.Errorf("the axis runs from %d to %d", a.low, a.high)
	}
}

func TestTitlesStayText(t *testing.T) {
	series := timeline(t, onPlane(glider), 4).Series()
	for title, want := range map[string]string{
		`</title><script>a&b"</script>`: `</title><script>a&b"</script>`,
		"two\nlines \x1b[31m\uffff":     "two lines \ufffd[31m\ufffd",
		" ":                             "Population",
	} {
		if chart := decodedSVG(t, title, series); chart.Title != want || !chart.says(want) {
			t.Errorf("%q became %q", title, chart.Title)
		}
	}
	if got := decodedSVG(t, strings.Repeat("W", 1e5), series).Title; !strings.HasSuffix(got, "W…") || len(got) > 50 {
		t.Errorf("a long title became %q", got)
	}
}

func FuzzChartTitle(f *testing.F) {
	f.Add("]]><!-- &#0; \xff\u202e")
	series := timeline(f, onPlane(glider), 4).Series()
	f.Fuzz(func(t *testing.T, title string) {
		chart := decodedSVG(t, title, series)
		if !chart.says(chart.Title) || len(chart.Others) != 3 { // the background, the peak's mark and the room for its label
			t.Errorf("%q changed the document: %+v", title, chart)
		}
	})
}

func TestChartFormatFor(t *testing.T) {
	for path, want := range map[string]ChartFormat{"a.png": PNG, "b.c/A.SVG": SVG, "-": SVG, "a.pdf": "", "png": ""} {
		if got, err := ChartFormatFor(path); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gave %q, %v", path, got, err)
		}
	}
}
