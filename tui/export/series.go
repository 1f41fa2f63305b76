package export

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/tui/picture"
	"lifeline/tui/theme"
)

// A Quantity is what a column of a table, or a curve of a chart, counts. It is also their name.
type Quantity string

// The quantities. A [history.Turnover] says what births and deaths are.
const (
	Population Quantity = "population"
	Births     Quantity = "births"
	Deaths     Quantity = "deaths"
)

// ParseSeries reads a list of quantities, such as "population,births,deaths".
func ParseSeries(text string) ([]Quantity, error) {
	var series []Quantity
	for name := range strings.SplitSeq(text, ",") {
		quantity := Quantity(strings.ToLower(strings.TrimSpace(name)))
		if !slices.Contains([]Quantity{Population, Births, Deaths}, quantity) {
			return nil, fmt.Errorf("%q is not population, births or deaths", name)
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

// hasTurnover reports whether a file holds births or deaths.
func (j Job) hasTurnover(file File) bool {
	return !file.showsBoards() && (slices.Contains(j.Series, Births) || slices.Contains(j.Series, Deaths))
}

// addCurves gives a plot those of a run. The turnover may be nil if the series do not need it.
func (j Job) addCurves(plot *picture.Plot, population picture.Curve, turnover *history.Turnover) {
	colors := cmp.Or(j.Style.Theme, theme.Default())
	for _, quantity := range j.series() {
		curve := population
		switch quantity {
		case Births:
			curve = picture.Curve{Series: turnover.Births, Color: colors.Newborn}
		case Deaths:
			curve = picture.Curve{Series: turnover.Deaths, Color: colors.Dying}
		case Population:
			curve.Color = colors.Chart
		}
		if quantity != Population || len(j.Series) > 1 {
			curve.Label = cmp.Or(curve.Label, string(quantity))
			plot.Axis = "Cells"
		}
		plot.Curves = append(plot.Curves, curve)
	}
	if len(j.Series) == 1 && j.Series[0] != Population { // which no legend names
		plot.Axis = "Number of " + string(j.Series[0])
	}
}

// sampledNotes says that a chart's births and deaths are samples, if they are.
func sampledNotes(turnover *history.Turnover) []string {
	if turnover == nil || !turnover.Births.Summary(turnover.Births.First(), turnover.Births.Last()).Sampled {
		return nil
	}
	return []string{"sampled: births and deaths were not counted in every generation, so their curves may miss a spike"}
}

// A counter keeps the latest births and deaths, for the rows of a table.
type counter struct {
	*history.Turnover
	counted        int64 // the generation that they are of
	births, deaths *big.Int
	err            error // why it counts no more
}

func newCounter(u engine.Universe, generations int64, options engine.Options) *counter {
	c := &counter{
		Turnover: history.NewTurnover(u.Generation(), generations, options),
		counted:  u.Generation(), births: new(big.Int), deaths: new(big.Int),
	}
	c.observe(u)
	return c
}

// counting is false of a nil counter.
func (c *counter) counting() bool { return c != nil && c.err == nil }

func (c *counter) observe(u engine.Universe) {
	if !c.counting() {
		return
	}
	births, deaths, err := c.Observe(u)
	c.err = err
	if births != nil {
		c.counted = u.Generation()
		c.births, c.deaths = births, deaths
	}
}

// count returns a quantity of u, or nil if that was not counted. A nil counter knows the population.
func (c *counter) count(quantity Quantity, u engine.Universe) *big.Int {
	switch {
	case quantity == Population:
		return u.BigPopulation()
	case c == nil || c.counted != u.Generation():
		return nil
	case quantity == Births:
		return c.births
	}
	return c.deaths
}

func (c *counter) notes() []string {
	if c == nil || c.err == nil {
		return nil
	}
	return []string{fmt.Sprintf("births and deaths end at generation %s: counting them %v", engine.FormatCount(c.counted), c.err)}
}
