package export

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/tui/internal/ink"
	"lifeline/tui/picture"
	"lifeline/tui/theme"
)

// A Quantity is what a column of a table, or a curve of a chart, counts. It is also their name.
type Quantity string

// The quantities. [history.Counted] says what they are.
const (
	Population Quantity = "population"
	Births     Quantity = "births"
	Deaths     Quantity = "deaths"
	States     Quantity = "states" // a column, or a curve, for each state but 0
)

// ParseSeries reads a list of quantities, such as "population,births,deaths".
func ParseSeries(text string) ([]Quantity, error) {
	var series []Quantity
	for name := range strings.SplitSeq(text, ",") {
		quantity := Quantity(strings.ToLower(strings.TrimSpace(name)))
		if !slices.Contains([]Quantity{Population, Births, Deaths, States}, quantity) {
			return nil, fmt.Errorf("%q is not population, births, deaths or states", name)
		} else if slices.Contains(series, quantity) {
			return nil, fmt.Errorf("%q is there twice", name)
		}
		series = append(series, quantity)
	}
	return series, nil
}

func (j Job) series() []Quantity {
	if len(j.Series) == 0 {
		return []Quantity{Population}
	}
	return j.Series
}

// counted returns what a file needs counted, besides the population.
func (j Job) counted(file File) history.Counted {
	if file.showsBoards() {
		return history.Counted{}
	}
	return history.Counted{
		Turnover: slices.Contains(j.Series, Births) || slices.Contains(j.Series, Deaths),
		States:   slices.Contains(j.Series, States),
	}
}

// hasCounts reports whether a file holds births, deaths or states.
func (j Job) hasCounts(file File) bool { return j.counted(file) != history.Counted{} }

// StateLabel names a state in a legend, or as the heading of a column, for which it needs no quotes.
func StateLabel(rule engine.Rule, state uint8) string {
	label := "state " + strconv.Itoa(int(state))
	if name := strings.NewReplacer(",", "", `"`, "").Replace(ink.StateName(rule, state)); name != "" {
		return label + " (" + name + ")"
	}
	return label
}

// headings returns those of the columns for some quantities.
func headings(quantities []Quantity, rule engine.Rule) (headings []string) {
	for _, quantity := range quantities {
		if quantity != States {
			headings = append(headings, string(quantity))
			continue
		}
		for state := 1; state < rule.States(); state++ {
			headings = append(headings, StateLabel(rule, uint8(state)))
		}
	}
	return headings
}

// valuesOf returns what stands under those headings, which is nil where the counts are.
func valuesOf(quantities []Quantity, rule engine.Rule, population *big.Int, counts *history.Counts) (values []*big.Int) {
	if counts == nil {
		counts = new(history.Counts)
	}
	for _, quantity := range quantities {
		switch quantity {
		case Population:
			values = append(values, population)
		case Births:
			values = append(values, counts.Births)
		case Deaths:
			values = append(values, counts.Deaths)
		case States:
			for _, count := range counts.States {
				values = append(values, big.NewInt(count))
			}
			if counts.States == nil {
				values = append(values, make([]*big.Int, rule.States()-1)...)
			}
		}
	}
	return values
}

// addCurves gives a plot those of a run. The tally may be nil if the series do not need it.
func (j Job) addCurves(plot *picture.Plot, population picture.Curve, tally *history.Tally, rule engine.Rule) {
	colors := cmp.Or(j.Style.Theme, theme.Default())
	for _, quantity := range j.series() {
		curves := []picture.Curve{population}
		switch quantity {
		case Births:
			curves[0] = picture.Curve{Series: tally.Births, Color: colors.Newborn}
		case Deaths:
			curves[0] = picture.Curve{Series: tally.Deaths, Color: colors.Dying}
		case States:
			curves = stateCurves(tally, rule, colors)
		case Population:
			curves[0].Color = colors.Chart
		}
		if quantity != Population || len(j.Series) > 1 {
			curves[0].Label = cmp.Or(curves[0].Label, string(quantity))
			plot.Axis = "Cells"
		}
		plot.Curves = append(plot.Curves, curves...)
	}
	if len(plot.Curves) == 1 && j.series()[0] != Population { // which no legend names
		plot.Axis = "Number of " + plot.Curves[0].Label
		if j.Series[0] == States {
			plot.Axis = "Cells in " + plot.Curves[0].Label
		}
	}
}

// stateCurves returns one for state 1, and for each other that occurs.
func stateCurves(tally *history.Tally, rule engine.Rule, colors theme.Theme) (curves []picture.Curve) {
	scheme := ink.Plain.For(rule)
	for i, series := range tally.States {
		state := uint8(i + 1)
		curve := picture.Curve{Label: StateLabel(rule, state), Series: series, Color: colors.Survivor}
		if rule.States() > 2 {
			curve.Color = scheme.Look(scheme.OfState(state)).Color(colors)
		}
		if state == 1 || tally.Last() >= tally.First() && series.Peak().Population > 0 {
			curves = append(curves, curve)
		}
	}
	return curves
}

// countedNames says what is counted, for notes and errors.
func countedNames(counted history.Counted) string {
	switch {
	case counted.Difference:
		return "the cells that differ"
	case counted.States && counted.Turnover:
		return "births, deaths and states"
	case counted.States:
		return "states"
	}
	return "births and deaths"
}

// sampledNotes says that a chart's counts are samples, if they are.
func sampledNotes(tally *history.Tally, counted history.Counted) []string {
	if tally == nil || !tally.Sampled() {
		return nil
	}
	return []string{"sampled: " + countedNames(counted) + " were not counted in every generation, so their curves may miss a spike"}
}

// A counter keeps the latest counts, for the rows of a table.
type counter struct {
	*history.Tally
	counted history.Counted
	period  func() int64    // Job.Period, until a generation is passed over
	latest  *history.Counts // nil if there are none
	err     error           // why it counts no more
}

func (j Job) newCounter(u engine.Universe, generations int64) *counter {
	counted := j.counted(File{Kind: CSV})
	c := &counter{Tally: history.NewTally(counted, u, generations, j.Engine), counted: counted, period: j.Period}
	c.observe(u)
	return c
}

// counting is false of a nil counter.
func (c *counter) counting() bool { return c != nil && c.err == nil }

func (c *counter) observe(u engine.Universe) {
	if !c.counting() {
		return
	}
	if u.Generation()-1 > c.Last() { // a run of samples seeks its proof on its long steps, where that pays
		c.period = nil
	}
	var period int64
	if c.period != nil {
		period = c.period()
	}
	counts, err := c.Observe(u, period)
	c.err = err
	c.latest = cmp.Or(counts, c.latest)
}

// countsOf returns those of u, or nil if that was not counted, as by a nil counter.
func (c *counter) countsOf(u engine.Universe) *history.Counts {
	if c == nil || c.latest == nil || c.latest.Generation != u.Generation() {
		return nil
	}
	return c.latest
}

func (c *counter) notes() []string {
	if c == nil || c.err == nil {
		return nil
	}
	last := engine.FormatCount(max(c.Last(), c.First()))
	return []string{fmt.Sprintf("%s end at generation %s: counting them %v", countedNames(c.counted), last, c.err)}
}
