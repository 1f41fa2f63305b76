package dialog

import (
	"fmt"
	"image"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"lifeline/engine"
	"lifeline/tui/export"
	"lifeline/tui/internal/paths"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
	"lifeline/tui/picture"
	"lifeline/tui/theme"
)

// An ExportRequest is one file to export.
type ExportRequest struct {
	Kind     export.Kind
	Path     string
	From, To int64
	Style    picture.Style
	Every    export.Every
	Series   []export.Quantity
}

// ExportDefaults are what the export form starts from.
type ExportDefaults struct {
	ExportRequest
	Frame           *runner.Frame
	View, Selection image.Rectangle // cells to frame; either may be empty
	Stem            string          // of the file's name
	Pinned          int             // curves that a chart or a table will hold too
	Futures         bool            // the newest of them is laid over the run
	Theme           func(name string) theme.Theme
	Write           func(ExportRequest) // the dialogs stay open, as that may yet fail
}

// An exportKind is how an [export.Kind] is offered. A strip is a layout of the picture.
type exportKind struct {
	name       string
	extensions []string // the first is the default
	help       string
}

func exportKinds() []exportKind {
	return []exportKind{
		export.Image: {"picture", []string{".png", ".svg"}, "The board as it is now, or a strip of generations side by side, as PNG or SVG."},
		export.GIF:   {"animation", []string{".gif"}, "The run, edits included, as a GIF."},
		export.Chart: {"chart", []string{".png", ".svg"}, "The population against the generation, as PNG or SVG."},
		export.CSV:   {"table", []string{".csv"}, "The population of every generation, as CSV."},
	}
}

type exportForm struct {
	*form
	defaults                       ExportDefaults
	what, theme, scale, grid, axes *widget.Choice
	frame, colors                  *widget.Choice
	layout, counts                 *widget.Choice
	from, to, cellSize, fps        *widget.Field
	first, last, every, blank      *widget.Field // of a strip
}

// Export asks what to export, and then where.
func Export(s *Stack, defaults ExportDefaults) {
	f := &exportForm{form: newForm(s, "Export", "choose the file"), defaults: defaults}
	style := defaults.Style
	var kinds []string
	for _, kind := range exportKinds() {
		kinds = append(kinds, kind.name)
	}
	f.what = f.choice("Export", kinds, int(defaults.Kind), "")
	f.from = f.field("From", strconv.FormatInt(defaults.From, 10), "", "The first generation.")
	f.to = f.field("To", strconv.FormatInt(defaults.To, 10), "", "The last generation. It may lie beyond the run so far.")
	frames := []string{"selection", "view", "core", "all"}
	frames = slices.DeleteFunc(frames, func(name string) bool {
		return name != "all" && defaults.framing(name) == picture.View{}
	})
	f.frame = f.choice("Frame", frames, 0, "Which cells. The core leaves out ships that are escaping.")
	f.colors = f.choice("Colours", theme.CellColorNames(), int(style.CellColors), "What a cell's colour tells.")
	f.theme = f.choice("Theme", theme.Names(), max(slices.Index(theme.Names(), style.Theme.Name), 0), "Light suits print.")
	f.scale = f.choice("Scale", []string{"linear", "log"}, indexOf(style.LogScale), "Of the population axis.")
	f.cellSize = f.field("Cell size", "", "to suit the board", "In pixels. Leave it empty for one that suits the board.")
	f.grid = f.toggle("Grid lines", style.Grid, "Lines between the cells.")
	f.axes = f.toggle("Axes", style.Axes, "Coordinates, with the generation and the population.")
	f.fps = f.field("Frame rate", strconv.Itoa(picture.DefaultFPS), "", "Frames a second.")
	counts := []string{"population", "with births and deaths", "with each state"}
	if defaults.Frame.Rule.States() == 2 {
		counts = counts[:2]
	}
	chosen := slices.IndexFunc(exportSeries(), func(series []export.Quantity) bool { return slices.Equal(series, defaults.Series) })
	f.counts = f.choice("Counts", counts, max(chosen, 0), "They are those of the present run. A cell that you edited counts as a birth or a death.")
	f.addStripRows()
	f.changed = f.showRelevant
	f.submit = f.chooseFile
	f.open()
}

// exportSeries returns what each choice of the row Counts stands for.
func exportSeries() [][]export.Quantity {
	return [][]export.Quantity{nil, {export.Population, export.Births, export.Deaths}, {export.Population, export.States}}
}

// addStripRows offers the generations from the present, as many as take a glider through its period.
func (f *exportForm) addStripRows() {
	const generations = 4
	now := f.defaults.Frame.Generation
	f.layout = f.choice("Layout", []string{"one board", "strip"}, 0, "A strip lays generations side by side, in numbered frames of one size.")
	f.first = f.field("From", strconv.FormatInt(now, 10), "", "The first frame's generation.")
	f.last = f.field("To", strconv.FormatInt(now+min(generations, engine.GenerationsLeft(now)), 10), "",
		"The last frame's generation. It may lie beyond the run so far.")
	f.every = f.field("Every", "", "generation", "How many generations lie from one frame to the next.")
	f.blank = f.field("Left blank", "", "no frames", "How many of the last frames to leave empty, for a worksheet. The light theme suits it.")
}

// kind returns what the rows ask for.
func (f *exportForm) kind() export.Kind {
	if export.Kind(f.what.Index) == export.Image && f.layout.Index == 1 {
		return export.Strip
	}
	return export.Kind(f.what.Index)
}

func (o ExportDefaults) framing(name string) picture.View {
	return map[string]picture.View{"selection": {Area: o.Selection}, "view": {Area: o.View}, "core": {Core: true}}[name]
}

func (f *exportForm) showRelevant() {
	kind := f.kind()
	isPicture := kind == export.Image || kind == export.Strip
	ofBoard := isPicture || kind == export.GIF
	f.helps[f.what] = exportKinds()[f.what.Index].help
	switch {
	case f.defaults.Futures:
		f.helps[f.what] += " With both futures."
	case !ofBoard && f.defaults.Pinned > 0:
		f.helps[f.what] += " With " + engine.FormatCountOf(int64(f.defaults.Pinned), "pinned curve") + "."
	}
	f.hidden = map[item]bool{
		f.from: isPicture, f.to: isPicture, f.cellSize: !ofBoard, f.grid: !ofBoard, f.axes: !ofBoard,
		f.frame: !ofBoard, f.colors: !ofBoard || f.defaults.Futures, f.counts: ofBoard, f.layout: !isPicture,
		f.theme: kind == export.CSV, f.scale: kind != export.Chart, f.fps: kind != export.GIF,
		f.first: kind != export.Strip, f.last: kind != export.Strip, f.every: kind != export.Strip, f.blank: kind != export.Strip,
	}
}

func (f *exportForm) request() ExportRequest {
	request := f.defaults.ExportRequest
	request.Kind = f.kind()
	request.Series = exportSeries()[f.counts.Index]
	style := &request.Style
	style.Theme = f.defaults.Theme(f.theme.Text())
	style.LogScale = f.scale.Index == 1
	style.Grid = f.grid.Index == 1
	style.Axes = f.axes.Index == 1
	style.View = f.defaults.framing(f.frame.Text())
	style.CellColors = theme.CellColors(f.colors.Index)
	generation := func(row item, into *int64, least int64) {
		f.read(row, func(text string) (err error) {
			*into, err = parseGeneration(text, f.defaults.Frame.Generation)
			if err == nil && *into < least {
				return fmt.Errorf("it must be at least %s", engine.FormatCount(least))
			}
			return err
		})
	}
	generation(f.from, &request.From, f.defaults.From)
	generation(f.to, &request.To, max(request.From, f.defaults.Frame.First))
	generation(f.first, &request.From, f.defaults.Frame.First)
	generation(f.last, &request.To, request.From)
	var every int
	f.readWhole(f.every, &every, 1, math.MaxInt)
	request.Every = export.Every(every)
	f.readWhole(f.blank, &style.Blank, 0, math.MaxInt32)
	f.readWhole(f.cellSize, &style.CellSize, 1, picture.MaxCellSize)
	f.readWhole(f.fps, &style.FPS, 1, 100)
	return request
}

func (f *exportForm) chooseFile() error {
	request := f.request()
	if f.firstErr != nil {
		return f.firstErr
	}
	kind := exportKinds()[f.what.Index]
	stem := f.defaults.Stem + map[export.Kind]string{export.Chart: "-population", export.Strip: "-strip"}[request.Kind]
	extensions := strings.Join(kind.extensions, " or ")
	ChooseFile(f.stack, FileChoice{
		Title: "Export the " + kind.name, Verb: "export", Offer: stem + kind.extensions[0], Note: "A " + extensions + " file.",
		Choose: func(path string) {
			request.Path = paths.WithExtension(path, kind.extensions[0])
			if !slices.Contains(kind.extensions, strings.ToLower(filepath.Ext(request.Path))) {
				f.stack.Notice.Warn("The name must end in " + extensions + ".")
				return
			}
			f.defaults.Write(request)
		},
	})
	return nil
}
