package hashlife

import "testing"

func TestIndexFillsBeforeItDoubles(t *testing.T) {
	s := newScratch()
	for p := &s.branches; p.size < 1<<21; {
		size, slots := p.size, len(p.index)
		if !s.grow(ofBranches, s.limit) {
			t.Fatalf("a pool of %d places did not grow", size)
		}
		if p.size*16 > len(p.index)*maxLoad {
			t.Fatalf("%d places have only %d slots", p.size, len(p.index))
		}
		if len(p.index) > slots && size >= 16*pageSize && (size+size/64)*16 < slots*maxLoad {
			t.Errorf("an index of %d slots doubled at %d places", slots, size)
		}
	}
}
