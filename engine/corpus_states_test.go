package engine_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

func TestSoupsOfMoreStatesEndAsInGolly5(t *testing.T) {
	table, err := os.ReadFile(lifetest.Shared(t, "corpus", "states.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(line, "\t")
		t.Run(fields[0], func(t *testing.T) {
			name, suffix, _ := strings.Cut(fields[0], ":")
			rule, err := engine.ParseRule(name)
			if err != nil {
				t.Fatal(err)
			}
			topology, err := engine.ParseTopology(suffix)
			if err != nil {
				t.Fatal(err)
			}
			if got := rule.String() + topology.Suffix(); got != fields[1] {
				t.Errorf("the rule is printed as %s, want %s", got, fields[1])
			}
			start := lifetest.Cells(fields[4])
			if topology.Finite() {
				start = start.Translate(topology.Rect().Min)
			}
			u, err := engine.New(engine.State{Rule: rule, Topology: topology, Cells: start}, engine.Options{})
			if err != nil {
				t.Fatal(err)
			}
			generations, _ := strconv.Atoi(fields[5])
			if _, err := u.Step(make([]int64, generations)); err != nil {
				t.Fatal(err)
			}
			got := u.State().Cells
			want := lifetest.Cells(fields[6])
			if !got.Translate(want.Bounds().Min.Sub(got.Bounds().Min)).Equal(want) {
				t.Errorf("got %v cells in each state, want %v", got.Populations(), want.Populations())
			}
		})
	}
}
