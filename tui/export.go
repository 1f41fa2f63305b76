package tui

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"lifeline/tui/internal/export"
	"lifeline/tui/internal/paths"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
	"lifeline/tui/picture"
	"lifeline/tui/theme"
)

// exportForm asks what to export, and then where.
type exportForm struct {
	*formDialog
	what, from, to, theme, cellSize, grid, axes, fps *widget.Item
}

// An exportKind is how an [export.Kind] is offered.
type exportKind struct {
	name       string
	extensions []string // the first is the default
	help       string
}

func exportKinds() []exportKind {
	return []exportKind{
		export.Image: {"picture", []string{".png"}, "The board as it is now, as a PNG."},
		export.GIF:   {"animation", []string{".gif"}, "The run, edits included, as a GIF."},
		export.Chart: {"chart", []string{".png", ".svg"}, "The population against the generation, as PNG or SVG."},
		export.CSV:   {"table", []string{".csv"}, "The population of every generation, as CSV."},
	}
}

func (a *app) showExport() {
	const shortestRun = 100 // what is offered for a board that has not run
	frame := a.frame
	last := frame.Last
	if last == frame.First {
		last += shortestRun
	}
	f := &exportForm{
		what:     &widget.Item{Label: "Export"},
		from:     textItem("From", strconv.FormatInt(frame.First, 10), "", "The first generation."),
		to:       textItem("To", strconv.FormatInt(last, 10), "", "The last generation. It may lie beyond the run so far."),
		theme:    &widget.Item{Label: "Theme", Options: theme.Names(), Choice: max(slices.Index(theme.Names(), a.theme.Name), 0), Help: "Light suits print."},
		cellSize: textItem("Cell size", "", "to suit the board", "In pixels. Leave it empty for one that suits the board."),
		grid:     switchItem("Grid lines", a.grid, "Lines between the cells."),
		axes:     switchItem("Axes", a.axes, "Coordinates, with the generation and the population."),
		fps:      textItem("Frame rate", strconv.Itoa(picture.DefaultFPS), "", "Frames a second."),
	}
	for _, kind := range exportKinds() {
		f.what.Options = append(f.what.Options, kind.name)
	}
	f.formDialog = &formDialog{
		app: a, heading: "Export", verb: "choose the file", submit: f.chooseFile, changed: f.showRelevant,
		form: widget.NewForm(f.what, f.from, f.to, f.theme, f.cellSize, f.grid, f.axes, f.fps),
	}
	f.showRelevant()
	a.open(f.formDialog)
}

func (f *exportForm) showRelevant() {
	kind := export.Kind(f.what.Choice)
	f.what.Help = exportKinds()[kind].help
	ofBoard := kind == export.Image || kind == export.GIF
	f.from.Hidden, f.to.Hidden = kind == export.Image, kind == export.Image
	f.cellSize.Hidden, f.grid.Hidden, f.axes.Hidden = !ofBoard, !ofBoard, !ofBoard
	f.theme.Hidden, f.fps.Hidden = kind == export.CSV, kind != export.GIF
}

func (f *exportForm) read() (job export.Job, from int64, err error) {
	a := f.app
	job = export.Job{
		Kind: export.Kind(f.what.Choice), Engine: a.options.Engine,
		Title: fmt.Sprintf("%s (%v, %s)", nameOf(a.frame.About), a.frame.Rule, topologyText(a.frame.Topology)),
		Style: picture.Style{Theme: a.themeNamed(f.theme.Text()), Grid: f.grid.Choice == 1, Axes: f.axes.Choice == 1},
	}
	r := formReader{form: f.form}
	generation := func(item *widget.Item, into *int64, least int64) {
		r.read(item, func(text string) (err error) {
			if *into, err = parseGeneration(text, a.frame.Generation); err == nil && *into < least {
				return fmt.Errorf("it must be at least %s", grouped(least))
			}
			return err
		})
	}
	generation(f.from, &from, a.frame.First)
	generation(f.to, &job.To, from)
	r.whole(f.cellSize, &job.Style.CellSize, 1, picture.MaxCellSize)
	r.whole(f.fps, &job.Style.FPS, 1, 100)
	return job, from, r.err
}

func (f *exportForm) chooseFile() error {
	job, from, err := f.read()
	if err != nil {
		return err
	}
	a, kind := f.app, exportKinds()[job.Kind]
	extensions := strings.Join(kind.extensions, " or ")
	d := &fileChooser{heading: "Export the " + kind.name, verb: "export", offer: a.fileStem() + kind.extensions[0], note: "A " + extensions + " file."}
	if job.Kind == export.Chart {
		d.offer = a.fileStem() + "-population" + kind.extensions[0]
	}
	d.choose = func(path string) {
		job.Path = withExtension(path, kind.extensions[0])
		if !slices.Contains(kind.extensions, strings.ToLower(filepath.Ext(job.Path))) {
			a.warn("The name must end in " + extensions + ".")
			return
		}
		a.beforeWriting(job.Path, func() {
			a.export(job, from, func() {
				a.close(d)
				a.close(f.formDialog)
			})
		})
	}
	a.chooseFile(d)
	return nil
}

func (a *app) export(work export.Job, from int64, then func()) {
	var notes []string
	a.inspect(func(s *runner.Session) {
		if work.Kind == export.Image {
			from = s.Universe().Generation()
			work.To = from
		}
		if work.Recording = s.Timeline().Recording(from); work.Kind == export.Chart {
			work.Series = s.Timeline().Series().Clone()
		}
	}, func() {
		a.background("Exporting", func(j *job) (err error) {
			work.Progress = j.progress
			notes, err = work.Run(j.ctx)
			return err
		}, func() {
			then()
			a.report("Wrote "+paths.Short(work.Path)+".", notes)
		})
	})
}
