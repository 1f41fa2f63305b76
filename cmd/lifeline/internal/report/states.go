package report

import (
	"fmt"
	"strings"

	"lifeline/engine"
)

// countStates returns how many cells are in each of the rule's states from 1, and a line on the first few that have any.
func countStates(state engine.State) (counts []int64, line string) {
	const mostListed = 8
	counts = make([]int64, state.Rule.States()-1)
	copy(counts, state.Cells.Populations())
	var parts []string
	for i, count := range counts {
		if count == 0 {
			continue
		}
		part := fmt.Sprintf("%s in state %d", engine.FormatCount(count), i+1)
		if name := state.Rule.StateName(uint8(i + 1)); name != "" {
			part += fmt.Sprintf(" (%.40s)", name)
		}
		parts = append(parts, part)
	}
	if more := len(parts) - mostListed; more > 1 {
		parts = append(parts[:mostListed], fmt.Sprintf("--json has %d more", more))
	}
	return counts, strings.Join(parts, "; ")
}
