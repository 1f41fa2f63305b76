package picture

import (
	"bufio"
	"io"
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

// Flush writes out the rows that are still buffered.
func (c *CSV) Flush() error { return c.out.Flush() }
