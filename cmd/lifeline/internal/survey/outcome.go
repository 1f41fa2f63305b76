package survey

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"strconv"
	"strings"

	"lifeline/cmd/lifeline/internal/output"
	"lifeline/tui/picture"
)

// outcomeFormat returns the chart's format for a path of --outcome, or "" for CSV.
func outcomeFormat(path string) (picture.ChartFormat, error) {
	if output.IsStream(path) && filepath.Ext(path) == "" || strings.EqualFold(filepath.Ext(path), ".csv") {
		return "", nil
	}
	format, err := picture.ChartFormatFor(path)
	if err != nil {
		return "", fmt.Errorf("cannot tell the format from %q: end the name in .csv, .png or .svg", filepath.Base(path))
	}
	return format, nil
}

// writeOutcome writes what came of each value, as a table or a chart.
func (j Job) writeOutcome(w io.Writer, summaries Result) error {
	format, err := outcomeFormat(j.Outcome)
	if err != nil {
		return err
	} else if format != "" {
		return j.outcomePlot(summaries).Write(w, format, j.Style)
	}
	rows := [][]string{{j.Vary.Flag, "soups", "extinct", "lifespan_mean", "lifespan_sd", "population_mean", "population_sd"}}
	for _, s := range summaries {
		row := []string{s.value, strconv.FormatUint(s.soups, 10), strconv.FormatUint(s.extinct, 10)}
		rows = append(rows, append(row, s.meansAndSDs(decimal, "")...))
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// meansAndSDs returns those of the lifespans and of the final populations, with a text for any that have no soups.
func (s *Summary) meansAndSDs(format func(float64) string, none string) (figures []string) {
	for _, d := range []distribution{s.lifespans, s.populations} {
		if count, mean, sd := d.moments(); count > 0 {
			figures = append(figures, format(mean), format(sd))
		} else {
			figures = append(figures, none, none)
		}
	}
	return figures
}

func (j Job) outcomePlot(summaries Result) picture.OutcomePlot {
	const deviation = "mean ±1 standard deviation"
	lifespan := picture.Measure{Name: "Lifespan (generations to settle)", Spread: deviation}
	population := picture.Measure{Name: "Final population (live cells)", Spread: deviation}
	died := picture.Measure{Name: "Soups that died out (%)", Spread: "95% confidence interval", Percent: true}
	first, last := summaries[0], summaries[len(summaries)-1]
	each := soups(first.soups) + " for each value"
	if last.soups != first.soups {
		each += fmt.Sprintf(" (%d for the last)", last.soups)
	}
	plot := picture.OutcomePlot{
		Title:   cmp.Or(j.Title, "What becomes of a soup, by "+j.Vary.Flag),
		Caption: summaries.inCommon() + "  ·  " + each,
		Setting: strings.ToUpper(j.Vary.Flag[:1]) + j.Vary.Flag[1:],
	}
	var unsettled uint64
	for _, s := range summaries {
		plot.Values = append(plot.Values, s.value)
		if size := s.Board.Size; j.Vary.Flag == "size" && size.X == size.Y {
			plot.Numbers = append(plot.Numbers, float64(size.X))
		} else if j.Vary.Flag == "density" {
			plot.Numbers = append(plot.Numbers, s.board.Density)
		}
		lifespan.Estimates = append(lifespan.Estimates, s.lifespans.estimate())
		population.Estimates = append(population.Estimates, s.populations.estimate())
		died.Estimates = append(died.Estimates, percentage(s.extinct, s.soups))
		unsettled += s.unsettled()
	}
	if len(plot.Numbers) < len(plot.Values) {
		plot.Numbers = nil
	}
	if unsettled > 0 {
		plot.Footnote = "The lifespans leave out " + soups(unsettled) + " that had not settled."
	}
	plot.Measures = []picture.Measure{lifespan, population, died}
	return plot
}

func (d distribution) estimate() picture.Estimate {
	count, mean, sd := d.moments()
	if count == 0 {
		mean = math.NaN()
	}
	return picture.Estimate{Mean: mean, Low: mean - sd, High: mean + sd}
}

// percentage returns a share with Wilson's 95% interval, which unlike a standard error is not 0 for none or all.
func percentage(part, whole uint64) picture.Estimate {
	const z = 1.96
	n := float64(whole)
	share := float64(part) / n
	middle := (share*n + z*z/2) / (n + z*z)
	half := z * math.Sqrt(share*(1-share)*n+z*z/4) / (n + z*z)
	return picture.Estimate{Mean: 100 * share, Low: 100 * (middle - half), High: 100 * (middle + half)}
}
