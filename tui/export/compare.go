package export

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"lifeline/engine/history"
	"lifeline/patterns"
)

// compare writes a table with a column of populations for each run, then any difference, and then any
// other counts of the first. A cell is empty where its run does not have that generation.
func (j Job) compare(ctx context.Context, w io.Writer, r Replay) error {
	columns := []*column{{Run: r.Run, first: r.Run.Recording.First(), last: r.To}}
	for _, run := range r.Pinned {
		columns = append(columns, &column{Run: run, first: run.Series.First(), last: min(run.Series.Last(), r.To)})
	}
	if r.Futures {
		columns[len(columns)-1].last = r.To
	}
	row := []string{"generation"}
	for i, c := range columns {
		row = append(row, cmp.Or(heading(c.Label), fmt.Sprint("run ", i+1)))
	}
	counts, names := j.countColumnsOf(r)
	table := csv.NewWriter(w)
	err := table.Write(append(row, names...))
	first := r.first()
	for generation := first; err == nil; generation += min(max(j.Every, 1).due(generation-first), r.To-generation) {
		row = append(row[:0], strconv.FormatInt(generation, 10))
		for _, c := range columns {
			cell, err := c.cell(ctx, generation)
			if err != nil {
				return err
			}
			row = append(row, cell)
		}
		for _, c := range counts {
			row, err = c.appendTo(ctx, row, generation)
			if err != nil {
				return err
			}
		}
		err = cmp.Or(table.Write(row), ctx.Err())
		if generation == r.To {
			break
		}
		r.Progress(float64(generation-first) / float64(r.To-first))
	}
	table.Flush()
	return cmp.Or(err, table.Error())
}

// heading keeps a label, which may come from a file, from being a spreadsheet's formula.
func heading(label string) string {
	label = strings.TrimSpace(patterns.Printable(label))
	if strings.IndexAny(label, "=+-@") == 0 {
		return "'" + label
	}
	return label
}

// A column gives a run's populations in order. It replays the run only for those
// that its series has forgotten or not reached.
type column struct {
	Run
	first, last int64
	player      *history.Player
	batch       []int64 // the populations up to the player's generation
}

func (c *column) cell(ctx context.Context, generation int64) (text string, err error) {
	if generation < c.first || generation > c.last {
		return "", nil
	}
	population := int64(0)
	known := false
	if c.Series != nil {
		population, known = c.Series.At(generation)
	}
	if !known {
		population, err = c.replay(ctx, generation)
	}
	return strconv.FormatInt(population, 10), err
}

func (c *column) replay(ctx context.Context, generation int64) (population int64, err error) {
	if c.player == nil {
		c.player, err = playFrom(ctx, c.Recording, generation)
		if err != nil {
			return 0, err
		}
		c.batch = []int64{c.player.Universe().Population()}
	}
	const longestWalk = 1 << 12 // generations; a table of samples leaps over more
	if generation-c.player.Universe().Generation() > longestWalk {
		if err := c.player.Advance(ctx, generation); err != nil {
			return 0, err
		}
		c.batch = []int64{c.player.Universe().Population()}
	}
	for c.player.Universe().Generation() < generation {
		c.batch, err = c.player.Step(ctx, c.last-c.player.Universe().Generation())
		if err != nil {
			return 0, err
		}
	}
	ahead := c.player.Universe().Generation() - generation
	if ahead >= int64(len(c.batch)) {
		return 0, fmt.Errorf("the recording of %q starts after generation %d", c.Label, generation)
	}
	return c.batch[int64(len(c.batch))-1-ahead], nil
}

// countColumns give some counts of a run in order, from a replay of their own.
type countColumns struct {
	*history.Counter
	counted history.Counted
	width   int
	values  func(*history.Counts) []*big.Int
}

// countColumnsOf returns those that a table has after its populations, and their headings.
func (j Job) countColumnsOf(r Replay) (columns []countColumns, names []string) {
	add := func(counted history.Counted, headings []string, values func(*history.Counts) []*big.Int) {
		counter := history.NewCounter(counted, r.Run.Recording, r.other().Recording)
		columns = append(columns, countColumns{counter, counted, len(headings), values})
		names = append(names, headings...)
	}
	if r.Futures {
		add(history.Counted{Difference: true}, []string{differing}, func(c *history.Counts) []*big.Int { return []*big.Int{c.Difference} })
	}
	rule := r.Run.Recording.Origin().Rule
	if quantities := slices.DeleteFunc(slices.Clone(j.Series), func(q Quantity) bool { return q == Population }); len(quantities) > 0 {
		values := func(c *history.Counts) []*big.Int { return valuesOf(quantities, rule, nil, c) }
		add(j.counted(File{Kind: CSV}), headings(quantities, rule), values)
	}
	return columns, names
}

// appendTo adds a generation's counts to a row. Before the run starts, they are empty.
func (c countColumns) appendTo(ctx context.Context, row []string, generation int64) ([]string, error) {
	if generation <= c.Counted() {
		return append(row, make([]string, c.width)...), nil
	}
	counts, err := c.At(ctx, generation)
	if err != nil {
		return nil, fmt.Errorf("counting %s: %w", countedNames(c.counted), err)
	}
	for _, value := range c.values(counts) {
		row = append(row, value.String())
	}
	return row, nil
}
