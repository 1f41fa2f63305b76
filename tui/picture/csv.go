package picture

import (
	"bufio"
	"io"
	"math/big"
	"strconv"
)

// A CSV streams a "generation,population" table. Its memory is constant.
type CSV struct {
	out        *bufio.Writer
	generation int64
}

// NewCSV starts a table on w whose first row will be for the given generation.
func NewCSV(w io.Writer, generation int64) *CSV {
	out := bufio.NewWriterSize(w, 64<<10)
	_, _ = out.WriteString("generation,population\n") // an empty buffer cannot fail
	return &CSV{out: out, generation: generation}
}

// Write adds a row for each of the next generations.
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
	row := strconv.AppendInt(c.out.AvailableBuffer(), generation, 10)
	c.generation = generation + 1
	_, err := c.out.Write(append(population.Append(append(row, ','), 10), '\n'))
	return err
}

// Flush writes out the rows that are still buffered.
func (c *CSV) Flush() error { return c.out.Flush() }
