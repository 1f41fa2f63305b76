package picture

import (
	"bufio"
	"io"
	"math/big"
	"strconv"
	"strings"
)

// A CSV streams a table of counts with a row for each generation. Its memory is constant.
type CSV struct {
	out        *bufio.Writer
	generation int64
}

// NewCSV starts a "generation,population" table on w whose first row will be for the given generation.
func NewCSV(w io.Writer, generation int64) *CSV { return NewCSVOf(w, generation, "population") }

// NewCSVOf is [NewCSV] with other columns after the generation. Their names must need no quotes.
func NewCSVOf(w io.Writer, generation int64, columns ...string) *CSV {
	out := bufio.NewWriterSize(w, 64<<10)
	_, _ = out.WriteString("generation," + strings.Join(columns, ",") + "\n") // an error sticks, and Flush reports it
	return &CSV{out: out, generation: generation}
}

// Write adds a row for each of the next generations, to a table of one column.
func (c *CSV) Write(populations ...int64) error {
	for _, population := range populations {
		row := strconv.AppendInt(c.out.AvailableBuffer(), c.generation, 10)
		row = strconv.AppendInt(append(row, ','), population, 10)
		if _, err := c.out.Write(append(row, '\n')); err != nil {
			return err
		}
		c.generation++
	}
	return nil
}

// WriteSample adds a row for any generation, which the next rows follow.
func (c *CSV) WriteSample(generation int64, population *big.Int) error {
	return c.WriteRow(generation, population)
}

// WriteRow is [CSV.WriteSample] with a count for each column. A nil one is left empty.
func (c *CSV) WriteRow(generation int64, counts ...*big.Int) error {
	row := strconv.AppendInt(c.out.AvailableBuffer(), generation, 10)
	c.generation = generation + 1
	for _, count := range counts {
		row = append(row, ',')
		if count != nil {
			row = count.Append(row, 10)
		}
	}
	_, err := c.out.Write(append(row, '\n'))
	return err
}

// Flush writes out the rows that are still buffered.
func (c *CSV) Flush() error { return c.out.Flush() }
