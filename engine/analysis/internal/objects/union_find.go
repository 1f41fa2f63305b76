package objects

// unionFind is a disjoint-set forest over the labels of cells. Each entry is
// the index of its parent, or at a root minus the number of its members.
type unionFind []int32

func newUnionFind(n int) unionFind { return new(unionFind).reset(n) }

// reset makes n sets of one, in the same memory if there is enough.
func (u *unionFind) reset(n int) unionFind {
	for i := range zeroed(u, n) {
		(*u)[i] = -1
	}
	return *u
}

// find returns the root of a label's set, and shortens the way there.
func (u unionFind) find(i int32) int32 {
	for u[i] >= 0 {
		if u[u[i]] >= 0 {
			u[i] = u[u[i]]
		}
		i = u[i]
	}
	return i
}

func (u unionFind) size(root int32) int32 { return -u[root] }

// join unites two sets and returns the root of the union.
func (u unionFind) join(a, b int32) int32 {
	a, b = u.find(a), u.find(b)
	if a == b {
		return a
	}
	if u.size(a) < u.size(b) {
		a, b = b, a
	}
	u[a] += u[b]
	u[b] = a
	return a
}

// group returns the cells of each set, in the order of their first cells, and
// relabels every cell with the index of its set in the result.
func (u unionFind) group(cells []Cell) [][]Cell { return new(groupBuffers).group(u, cells) }

// groupBuffers are the memory of [unionFind.group], for use again.
type groupBuffers struct {
	number []int32 // by root: the index of its group plus 1, or 0 if it has none yet
	sizes  []int32 // by group
	groups [][]Cell
	cells  []Cell // of all the groups
}

// group does as [unionFind.group] does. The result is valid until the next.
func (g *groupBuffers) group(sets unionFind, cells []Cell) [][]Cell {
	number := zeroed(&g.number, len(sets))
	sizes := g.sizes[:0]
	for i := range cells {
		root := sets.find(cells[i].Set)
		if number[root] == 0 {
			sizes = append(sizes, 0)
			number[root] = int32(len(sizes))
		}
		cells[i].Set = number[root] - 1
		sizes[cells[i].Set]++
	}
	groups := zeroed(&g.groups, len(sizes))
	free := zeroed(&g.cells, len(cells))
	for i, size := range sizes {
		groups[i] = free[:0:size]
		free = free[size:]
	}
	for _, c := range cells {
		groups[c.Set] = append(groups[c.Set], c)
	}
	g.sizes = sizes
	return groups
}

// zeroed makes a buffer hold n zeros, and returns it.
func zeroed[S ~[]E, E int32 | lowestCell | Cell | []Cell | Part | partBody](buffer *S, n int) S {
	*buffer = (*buffer)[:0]
	if n > cap(*buffer) {
		*buffer = make(S, n)
	} else {
		*buffer = (*buffer)[:n]
		clear(*buffer)
	}
	return *buffer
}
