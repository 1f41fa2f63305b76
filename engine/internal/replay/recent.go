package replay

import (
	"lifeline/engine"
	"lifeline/engine/internal/tiles"
)

// Direct returns the tiles of a universe, or nil if it is a tree or not the engine's own.
func Direct(u engine.Universe) tiles.Direct {
	if own, ok := u.(interface{ Direct() tiles.Direct }); ok {
		return own.Direct()
	}
	return nil
}

// Release ends the use of a universe, whose memory a later one may then have.
func Release(u engine.Universe) {
	if direct := Direct(u); direct != nil {
		direct.Release()
	}
}

const (
	// maxRecentBytes is the memory of the largest universe that Recent copies.
	maxRecentBytes = 1 << 18

	// Copies are at least so many generations apart, and one more for every so many bytes.
	// Taking them then costs about as much as the one replay from the last.
	shortestGap        = 64
	bytesPerGeneration = 512
)

// Recent is the last two checkpoints of a small universe. They are copies of its
// memory, and so cheap enough to take all the time. The zero value has none.
type Recent struct {
	copies [2]tiles.Copy
	bytes  [2]int64 // of each copy, or 0 if it is not in use
	latest int      // its index
	next   int64    // the first generation in which to take another
}

// Clear forgets the checkpoints, and keeps their memory for later ones.
func (r *Recent) Clear() { r.bytes = [2]int64{} }

// Empty reports whether there are none.
func (r *Recent) Empty() bool { return r.Memory() == 0 }

// Memory returns about how many bytes the checkpoints take.
func (r *Recent) Memory() int64 { return r.bytes[0] + r.bytes[1] }

// Clone returns checkpoints that can change on their own.
func (r *Recent) Clone() *Recent {
	clone := *r
	for i := range r.copies {
		clone.copies[i] = r.copies[i].Clone()
	}
	return &clone
}

// Update takes a checkpoint in place of the older, if one is due. It forgets both
// if the universe has grown beyond a limit in bytes, or is a tree.
func (r *Recent) Update(u engine.Universe, limit int64) {
	if !r.Empty() && u.Generation() < r.next {
		return
	}
	bytes := u.Memory()
	direct := Direct(u)
	if direct == nil || bytes > min(limit, maxRecentBytes) {
		r.Clear()
		return
	}
	r.latest ^= 1
	direct.Save(&r.copies[r.latest])
	r.bytes[r.latest] = bytes
	r.next = u.Generation() + max(shortestGap, bytes/bytesPerGeneration)
}

// Resume returns a universe at the last checkpoint from an earlier state of the run to a
// generation. It returns nil if there is none, or no room for it.
func (r *Recent) Resume(earlier engine.State, generation int64, options engine.Options) engine.Universe {
	for _, i := range [...]int{r.latest, r.latest ^ 1} {
		saved := &r.copies[i]
		if r.bytes[i] == 0 || saved.Generation() < earlier.Generation || saved.Generation() > generation {
			continue
		}
		u, err := engine.New(engine.State{Rule: earlier.Rule, Topology: earlier.Topology, Generation: saved.Generation()}, options)
		if err == nil && Direct(u).Load(saved) == nil {
			return u
		}
	}
	return nil
}
