package export

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"lifeline/engine/history"
	"lifeline/patterns"
)

// compare writes a table with a column of populations for each run, and then any
// births and deaths of the first. A cell is empty where its run does not have that generation.
func (j Job) compare(ctx context.Context, w io.Writer, r Replay) error {
	columns := []*column{{Run: r.Run, first: r.Run.Recording.First(), last: r.To}}
	for _, run := range r.Pinned {
		columns = append(columns, &column{Run: run, first: run.Series.First(), last: min(run.Series.Last(), r.To)})
	}
	row := []string{"generation"}
	for i, c := range columns {
		row = append(row, cmp.Or(heading(c.Label), fmt.Sprint("run ", i+1)))
	}
	turnover := turnoverColumns{job: j, recording: r.Run.Recording}
	for _, quantity := range j.Series {
		if quantity != Population {
			turnover.quantities = append(turnover.quantities, quantity)
			row = append(row, string(quantity))
		}
	}
	table := csv.NewWriter(w)
	err := table.Write(row)
	const progressEvery = 1024
	for first, done := r.first(), int64(0); done <= r.To-first && err == nil; done++ {
		row[0] = strconv.FormatInt(first+done, 10)
		for i, c := range columns {
			row[1+i], err = c.cell(ctx, first+done)
			if err != nil {
				return err
			}
		}
		if err := turnover.fill(ctx, row[1+len(columns):], first+done); err != nil {
			return err
		}
		err = table.Write(row)
		if done%progressEvery == 0 {
			r.Progress(float64(done) / float64(r.To-first+1))
		}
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

// turnoverColumns give a run's births and deaths in order, from a replay of their own.
type turnoverColumns struct {
	job        Job
	recording  history.Recording
	quantities []Quantity
	player     *history.Player
	counter    *counter
}

// fill puts a generation's count of each quantity in its cell. Before the run starts, it leaves them.
func (c *turnoverColumns) fill(ctx context.Context, cells []string, generation int64) (err error) {
	if len(c.quantities) == 0 || generation < c.recording.First() {
		return nil
	}
	if c.player == nil {
		c.player, err = playFrom(ctx, c.recording, generation-1)
		if err != nil {
			return err
		}
		c.counter = newCounter(c.player.Universe(), 0, c.job.Engine)
	}
	if c.player.Universe().Generation() < generation {
		if _, err := c.player.Step(ctx, 1); err != nil {
			return err
		}
		c.counter.observe(c.player.Universe())
	}
	if c.counter.err != nil {
		return fmt.Errorf("counting births and deaths: %w", c.counter.err)
	}
	for i, quantity := range c.quantities {
		cells[i] = c.counter.count(quantity, c.player.Universe()).String()
	}
	return nil
}
