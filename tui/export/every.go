package export

import (
	"math"
	"math/bits"
	"slices"
)

// Every says which generations get a row of a table and a frame of a GIF or a strip,
// besides the first and the last: one in so many. 0 means all.
type Every int64

// Doubling is the generations 1, 2, 4, 8 and so on after the first.
const Doubling Every = -1

// Leaping returns the job for a run that leaps. Unless it has an Every, it gets a
// few hundred samples, a power of two apart as that is quickest, or all of a short run.
func (j Job) Leaping(generations int64) Job {
	const short, most = 1024, 256
	if j.Every == 0 && len(j.Files) > 0 && generations <= short {
		j.Every = 1
	} else if j.Every == 0 && slices.ContainsFunc(j.Files, func(f File) bool { return f.Kind != Image }) {
		j.Every = 1 << bits.Len64(uint64((generations-1)/most))
	}
	j.leaps = j.Every != 1
	return j
}

// due returns how far it is to the next such generation, when so many are done.
func (e Every) due(done int64) int64 {
	if e == Doubling {
		return int64(min(uint64(1)<<bits.Len64(uint64(done)), math.MaxInt64)) - done
	}
	return int64(e) - done%int64(e)
}

// count returns about how many of some generations are such.
func (e Every) count(generations int64) int64 {
	if e == Doubling {
		return int64(bits.Len64(uint64(generations)))
	}
	return generations / max(int64(e), 1)
}
