package kept

import (
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

func TestSessionsNeverRemoveADrawing(t *testing.T) {
	dir := t.TempDir()
	board := &patterns.Pattern{State: engine.State{Cells: lifetest.Cells("3o!")}}
	for range retained + 2 {
		store := NewStore(dir)
		for _, kind := range []Kind{Drawing, Drawing, Edited, Pattern, Soup} {
			if err := store.write(store.entry(1, 1, kind), board); err != nil {
				t.Fatal(err)
			}
		}
	}
	entries, err := NewStore(dir).List()
	count := map[Kind]int{}
	for _, entry := range entries {
		count[entry.Kind]++
	}
	if err != nil || count[Drawing] != retained+2 || count[Edited] != retained || count[Soup] != retained {
		t.Errorf("left %v, %v", count, err)
	}
}

func TestToResume(t *testing.T) {
	for _, c := range []struct {
		newestFirst []Kind
		want        Kind
	}{
		{[]Kind{Soup, Soup, Drawing}, Drawing},
		{[]Kind{Soup, Edited, Drawing}, Edited},
		{[]Kind{Pattern, Drawing}, Pattern},
		{[]Kind{Soup, Pattern, Drawing}, Soup},
	} {
		var entries []Entry
		for _, kind := range c.newestFirst {
			entries = append(entries, Entry{Kind: kind})
		}
		if got := entries[toResume(entries)]; got.Kind != c.want {
			t.Errorf("%v: %v", c.newestFirst, got.Kind)
		}
	}
}
