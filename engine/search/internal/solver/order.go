package solver

import "math/rand/v2"

// An order is a heap of variables by activity: how much each had to do with
// recent conflicts. It holds every unknown, and perhaps others.
type order struct {
	heap     []Var
	index    []int32   // by Var: its place in the heap, or absent
	activity []float64 // by Var
	wasAlive []bool    // by Var: its last value, which is tried first
	reward   float64   // for the next conflict; it grows, so that older ones fade
}

const absent = -1

func newOrder(vars int) order {
	return order{heap: make([]Var, 0, vars), index: make([]int32, 0, vars), activity: make([]float64, 0, vars), wasAlive: make([]bool, 0, vars), reward: 1}
}

// add puts a new variable after the others, or anywhere if random is set.
func (o *order) add(v Var, random *rand.Rand) {
	activity := 1 / float64(2+v)
	if random != nil {
		activity = random.Float64() / 2
	}
	o.activity = append(o.activity, activity)
	o.index = append(o.index, absent)
	o.wasAlive = append(o.wasAlive, false)
	o.push(v)
}

func (o *order) push(v Var) {
	if o.index[v] == absent {
		o.heap = append(o.heap, v)
		o.rise(v, int32(len(o.heap)-1))
	}
}

// pop removes the most active variable.
func (o *order) pop() (v Var, ok bool) {
	size := int32(len(o.heap) - 1)
	if size < 0 {
		return 0, false
	}
	top, last := o.heap[0], o.heap[size]
	at := int32(0)
	for child := int32(1); child < size; child = 2*at + 1 {
		if o.activity[o.heap[child+1]] > o.activity[o.heap[child]] {
			child++
		}
		if o.activity[o.heap[child]] <= o.activity[last] {
			break
		}
		o.put(o.heap[child], at)
		at = child
	}
	o.put(last, at)
	o.heap = o.heap[:size]
	o.index[top] = absent
	return top, true
}

func (o *order) put(v Var, at int32) {
	o.heap[at] = v
	o.index[v] = at
}

// rise moves v up from a place in the heap to where it belongs.
func (o *order) rise(v Var, at int32) {
	for at > 0 && o.activity[o.heap[(at-1)/2]] < o.activity[v] {
		o.put(o.heap[(at-1)/2], at)
		at = (at - 1) / 2
	}
	o.put(v, at)
}

func (o *order) bump(v Var) {
	o.activity[v] += o.reward
	if o.index[v] != absent {
		o.rise(v, o.index[v])
	}
}

// decay ends a conflict.
func (o *order) decay() {
	const fading, largest = 0.98, 1e100
	o.reward /= fading
	if o.reward > largest {
		o.reward /= largest
		for v := range o.activity {
			o.activity[v] /= largest
		}
	}
}
