package hashlife

// Freeze returns a copy of the tree in a store of its own, which has nothing
// else and never changes. Any number of goroutines may read it.
func (t Tree) Freeze() Tree {
	leaves := []ID{0}
	renamed := map[ID]ID{0: 0}
	var copies []Quarters
	var visit func(id ID) ID
	visit = func(id ID) ID {
		name, known := renamed[id]
		switch {
		case known:
			return name
		case id&isLeaf != 0:
			name = ID(len(leaves)) | isLeaf
			leaves = append(leaves, id)
		default:
			q := t.store.quarters(id)
			copied := Quarters{visit(q[nw]), visit(q[ne]), visit(q[sw]), visit(q[se])}
			name = ID(len(copies) + 1)
			copies = append(copies, copied)
		}
		renamed[id] = name
		return name
	}
	frozen := Tree{&Store{counts: map[ID]Count{}}, visit(t.root), t.level, t.centre}
	frozen.store.branches.extend(len(copies) + 1)
	frozen.store.leaves.extend(len(leaves))
	for i, q := range copies {
		frozen.store.branch(ID(i + 1)).quarters = q
	}
	for i, id := range leaves {
		*frozen.store.leaf(ID(i)) = *t.store.leaf(id)
	}
	return frozen.FreezeInPlace()
}

// FreezeInPlace is Freeze for a tree whose store has little else, and is not used again.
func (t Tree) FreezeInPlace() Tree {
	s := t.store
	s.branches.index = nil
	s.leaves.index = nil
	s.tasks = nil
	t.Population() // so that no later count writes
	return t
}
