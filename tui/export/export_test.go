package export

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/engine/lifetest"
	"lifeline/tui/picture"
)

// edited is generations 2 to 6 of a blinker, joined by a block at 4.
func edited(t *testing.T) Replay {
	t.Helper()
	run, err := history.New(engine.State{Cells: lifetest.Cells("3o!")}, history.Options{Rewind: true})
	if err != nil {
		t.Fatal(err)
	}
	seekErr := run.Seek(t.Context(), 4, nil)
	_, editErr := run.Edit(lifetest.Cells("10b2o$10b2o!"))
	if err := errors.Join(seekErr, editErr, run.Seek(t.Context(), 9, nil)); err != nil {
		t.Fatal(err)
	}
	return Replay{From: 2, To: 6, Run: Run{Label: "edited, once", Recording: run.Recording(2), Series: run.Series()}}
}

func pinned(t *testing.T, label string, start engine.State, last int64, options engine.Options) Run {
	t.Helper()
	run, err := history.New(start, history.Options{Rewind: true, Engine: options})
	if err == nil {
		err = run.Seek(t.Context(), last, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return Run{Label: label, Recording: run.Recording(run.First()), Series: run.Series().Clone()}
}

func written(t *testing.T, r Replay, kind Kind, name string) *bytes.Buffer {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if _, err := (Job{Files: []File{{kind, path}}, Style: picture.Style{CellSize: 1}}).Replay(t.Context(), r); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return bytes.NewBuffer(data)
}

func TestFilesCoverTheRangeAcrossEdits(t *testing.T) {
	if got := written(t, edited(t), CSV, "a.csv").String(); got != "generation,population\n2,3\n3,3\n4,7\n5,7\n6,7\n" {
		t.Errorf("the table is %q", got)
	}
	if got := written(t, edited(t), Chart, "a.svg").String(); !strings.Contains(got, "generations 2 to 6") || !strings.Contains(got, "peak 7 at generation 4") {
		t.Errorf("the chart is %s", got)
	}
	// Both pictures have a margin of two cells.
	if g, err := gif.DecodeAll(written(t, edited(t), GIF, "a.gif")); err != nil || len(g.Image) != 5 || g.Config.Width != 16 {
		t.Errorf("the animation is %+v, %v", g, err)
	}
	if img, err := png.Decode(written(t, edited(t), Image, "a.png")); err != nil || img.Bounds().Size() != image.Pt(16, 6) {
		t.Errorf("the picture is %v, %v", img, err)
	}
}

func TestCancellingLeavesTheOldFile(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, kind := range []Kind{Image, GIF, Chart, CSV} {
		path := filepath.Join(t.TempDir(), "old.png")
		if err := os.WriteFile(path, []byte("old"), 0o666); err != nil {
			t.Fatal(err)
		}
		_, err := Job{Files: []File{{kind, path}}}.Replay(ctx, edited(t))
		if data, _ := os.ReadFile(path); !errors.Is(err, context.Canceled) || string(data) != "old" {
			t.Errorf("kind %d: error %v, %d bytes", kind, err, len(data))
		}
	}
}

func TestPinnedRunsJoinTheTableAndTheChart(t *testing.T) {
	r := edited(t)
	r.From, r.Pinned = 0, []Run{
		pinned(t, "=glider", engine.State{Cells: lifetest.Cells("bo$2bo$3o!"), Generation: 1}, 3, engine.Options{}),
		pinned(t, "", engine.State{Cells: lifetest.Cells("2o!"), Generation: 5}, 20, engine.Options{}),
	}
	const want = `generation,"edited, once",'=glider,run 3
1,,5,
2,3,5,
3,3,5,
4,7,,
5,7,,2
6,7,,0
`
	if got := written(t, r, CSV, "a.csv").String(); got != want {
		t.Errorf("the table is\n%s", got)
	}
	chart := written(t, r, Chart, "a.svg").String()
	for _, label := range []string{">edited, once<", ">=glider<", ">run 3<"} {
		if !strings.Contains(chart, label) {
			t.Errorf("the chart lacks %s", label)
		}
	}
}

func TestTheTableRecoversWhatASeriesHasForgotten(t *testing.T) {
	const last = 100_000
	want := engine.State{Cells: lifetest.Cells("b2o$2o$bo!"), Topology: engine.Topology{Edges: engine.EdgesWrap, Size: image.Pt(32, 32)}}
	run := pinned(t, "r", want, last, engine.Options{MaxMemory: 1 << 20})
	if _, known := run.Series.At(50); known {
		t.Fatal("the series forgot nothing")
	}
	rows := strings.Split(written(t, Replay{To: 100, Run: Run{Recording: run.Recording}, Pinned: []Run{run}}, CSV, "a.csv").String(), "\n")
	for _, row := range rows[1:102] {
		if row != fmt.Sprintf("%d,%d,%[2]d", want.Generation, want.Cells.Population()) {
			t.Errorf("%q should have %d cells", row, want.Cells.Population())
		}
		want = lifetest.Next(want)
	}
}

// The blinker has two births and two deaths a generation, and the block is drawn at 4.
func TestBirthsAndDeathsJoinTheTableAndTheChart(t *testing.T) {
	alone := edited(t)
	alone.From = 3 // the recording starts one before, as Needs asks
	beside := alone
	beside.Pinned = []Run{pinned(t, "glider", engine.State{Cells: lifetest.Cells("bo$2bo$3o!")}, 4, engine.Options{})}
	job := Job{Series: []Quantity{Population, Births, Deaths}}
	if from := job.Needs(File{Kind: CSV}, 3); from != 2 {
		t.Errorf("it needs a recording from %d", from)
	}
	for _, c := range []struct {
		replay Replay
		kind   Kind
		want   []string
	}{
		{alone, CSV, []string{"generation,population,births,deaths\n3,3,2,2\n4,7,6,2\n5,7,2,2\n6,7,2,2\n"}},
		{beside, CSV, []string{"glider,births,deaths\n3,3,5,2,2\n4,7,5,6,2\n5,7,,2,2\n6,7,,2,2\n"}},
		{alone, Chart, []string{">population<", ">births<", ">deaths<"}},
		{beside, Chart, []string{">edited, once<", ">births<", ">deaths<", ">glider<"}},
	} {
		job.Files = []File{{c.kind, filepath.Join(t.TempDir(), "a.svg")}}
		notes, err := job.Replay(t.Context(), c.replay)
		data, _ := os.ReadFile(job.Files[0].Path)
		for _, want := range c.want {
			if err != nil || len(notes) > 0 || !strings.Contains(string(data), want) {
				t.Errorf("%v, %q: want %q in\n%s", err, notes, want, data)
			}
		}
	}
}

func TestBirthsAndDeathsCostNothingWhileTheyAreOff(t *testing.T) {
	u, err := engine.New(engine.State{Cells: lifetest.Cells("3o!")}, engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	files := []File{{CSV, filepath.Join(t.TempDir(), "a.csv")}, {Chart, "a.svg"}}
	recorder, err := Job{Files: files, Series: []Quantity{Population}}.Record(t.Context(), u, 1e9)
	if err != nil {
		t.Fatal(err)
	}
	defer recorder.Close()
	if recorder.Due() < 1e9 || recorder.job.counter != nil {
		t.Errorf("the run has to stop after %d generations", recorder.Due())
	}
}

func FuzzParseSeries(f *testing.F) {
	for _, text := range []string{"population,births,deaths", " Deaths ", "births,births", ","} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if series, err := ParseSeries(text); err == nil && (len(series) > 3 || len(series) != 1+strings.Count(text, ",")) {
			t.Errorf("%q gave %q", text, series)
		}
	})
}
