package report

import (
	"fmt"
	"strings"

	"lifeline/patterns/library"
)

// A Library is the list that `lifeline patterns` prints.
type Library struct {
	Patterns []Entry `json:"patterns"`

	// Width, unless 0, is the column at which lines of text are cut.
	Width int `json:"-"`
}

// An Entry is one pattern of the library. A fact that is unknown or does not apply is absent.
type Entry struct {
	Name        string   `json:"name"`
	Aliases     []string `json:"aliases,omitempty"`
	Title       string   `json:"title"`
	Category    string   `json:"category"`
	Finder      string   `json:"finder,omitempty"`
	Year        int      `json:"year,omitempty"`
	Description string   `json:"description"`
	Rule        string   `json:"rule"`
	Size        Size     `json:"size"`
	Population  int64    `json:"population"`
	Period      int      `json:"period,omitempty"`
	Dx          int      `json:"dx,omitempty"`
	Dy          int      `json:"dy,omitempty"`
	Growth      int      `json:"growth,omitempty"`
	Lifespan    int      `json:"lifespan,omitempty"`
}

// NewLibrary lists entries in the order given.
func NewLibrary(entries []library.Entry) *Library {
	list := &Library{Patterns: make([]Entry, len(entries))}
	for i, e := range entries {
		live, _ := e.Pattern().Unmarked()
		cells := live.Cells
		list.Patterns[i] = Entry{
			Name: e.Name, Aliases: e.Aliases, Title: e.Title, Category: e.Category, Finder: e.Finder, Year: e.Year,
			Description: e.Description, Rule: e.Rule, Size: sizeOf(cells.Bounds().Size()), Population: cells.Population(),
			Period: e.Period, Dx: e.Dx, Dy: e.Dy, Growth: e.Growth, Lifespan: e.Lifespan,
		}
	}
	return list
}

// Text gives a line to each pattern, with its name first.
func (l *Library) Text() string {
	names, categories := 0, 0
	for _, entry := range l.Patterns {
		names = max(names, len(entry.Name))
		categories = max(categories, len(entry.Category))
	}
	var table strings.Builder
	for _, entry := range l.Patterns {
		line := fmt.Sprintf("%-*s  %-*s  %s", names, entry.Name, categories, entry.Category, entry.Description)
		table.WriteString(shorten(line, l.Width, names) + "\n")
	}
	return table.String()
}

// shorten cuts a line at a space so that it fits the width, but never within its first kept bytes.
func shorten(line string, width, kept int) string {
	const more = "..."
	if width == 0 || len(line) <= width {
		return line
	}
	end := strings.LastIndexByte(line[:max(kept, width-len(more))+1], ' ')
	return strings.TrimRight(line[:end], " ,;:") + more
}
