package export

import (
	"bytes"
	"context"
	"errors"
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

// editedJob is for generations 2 to 6 of a blinker, joined by a block at 4.
func editedJob(t *testing.T, kind Kind, name string) Job {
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
	return Job{
		Kind: kind, Path: filepath.Join(t.TempDir(), name), Style: picture.Style{CellSize: 1},
		Recording: run.Recording(2), To: 6, Series: run.Series(), Progress: func(float64) {},
	}
}

func written(t *testing.T, job Job) *bytes.Buffer {
	t.Helper()
	if _, err := job.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(job.Path)
	if err != nil {
		t.Fatal(err)
	}
	return bytes.NewBuffer(data)
}

func TestFilesCoverTheRangeAcrossEdits(t *testing.T) {
	if got := written(t, editedJob(t, CSV, "a.csv")).String(); got != "generation,population\n2,3\n3,3\n4,7\n5,7\n6,7\n" {
		t.Errorf("the table is %q", got)
	}
	if got := written(t, editedJob(t, Chart, "a.svg")).String(); !strings.Contains(got, "generations 2 to 6") || !strings.Contains(got, "peak 7 at generation 4") {
		t.Errorf("the chart is %s", got)
	}
	// Both pictures have a margin of two cells.
	if g, err := gif.DecodeAll(written(t, editedJob(t, GIF, "a.gif"))); err != nil || len(g.Image) != 5 || g.Config.Width != 16 {
		t.Errorf("the animation is %+v, %v", g, err)
	}
	if img, err := png.Decode(written(t, editedJob(t, Image, "a.png"))); err != nil || img.Bounds().Size() != image.Pt(16, 6) {
		t.Errorf("the picture is %v, %v", img, err)
	}
}

func TestCancellingLeavesTheOldFile(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, kind := range []Kind{Image, GIF, Chart, CSV} {
		job := editedJob(t, kind, "old.png")
		if err := os.WriteFile(job.Path, []byte("old"), 0o666); err != nil {
			t.Fatal(err)
		}
		_, err := job.Run(ctx)
		if data, _ := os.ReadFile(job.Path); !errors.Is(err, context.Canceled) || string(data) != "old" {
			t.Errorf("kind %d: error %v, %d bytes", kind, err, len(data))
		}
	}
}
