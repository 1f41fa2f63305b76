package picture

import (
	"cmp"
	"fmt"

	"lifeline/engine"
)

const (
	memoryShare = 8 // frames take at most this part of the memory budget
	thinning    = 3 // odd, or blinkers would stand still
)

// A reel is the frames of a run, recorded while it happens.
//
// It starts by keeping every generation. Whenever that is too much, it keeps
// every third frame and a third of its pace, so that the frames are evenly spread
// over the run wherever that ends.
type reel struct {
	style  Style
	limit  limits // of one frame
	most   int    // frames
	framer framer

	frames  []frame
	stride  int64 // ticks from one frame to the next
	tick    int64 // how many generations, or samples, have passed
	sampled bool

	memory, maxMemory int64
	outOfMemory       bool
}

func newReel(u engine.Universe, most int, style Style, limit limits, options engine.Options) reel {
	r := reel{
		style:     style,
		limit:     limit,
		most:      most,
		framer:    framer{View: style.View},
		stride:    1,
		maxMemory: cmp.Or(options.MaxMemory, engine.DefaultMaxMemory) / memoryShare,
	}
	r.record(u)
	return r
}

// Due returns the most generations that may pass before the next Observe.
func (r *reel) Due() int64 { return int64(len(r.frames))*r.stride - r.tick }

// Observe is to be called after each step of the run. It only reads u.
func (r *reel) Observe(u engine.Universe) {
	r.tick = u.Generation() - r.frames[0].generation
	if r.Due() <= 0 {
		r.record(u)
	}
}

// Sample is in place of Observe, for a caller that chooses the generations to show.
func (r *reel) Sample(u engine.Universe) {
	r.tick++
	r.sampled = true
	if r.Due() <= 0 {
		r.record(u)
	}
}

func (r *reel) last() frame { return r.frames[len(r.frames)-1] }

func (r *reel) record(u engine.Universe) {
	r.frames = append(r.frames, capture(u, &r.framer, r.style, r.limit))
	r.memory += int64(cap(r.last().runs))
	for len(r.frames) > 2 && (len(r.frames) > r.most || r.memory > r.maxMemory) {
		r.outOfMemory = r.memory > r.maxMemory
		r.thin()
	}
}

func (r *reel) thin() {
	kept := make([]frame, 0, len(r.frames))
	r.memory = 0
	for i := 0; i < len(r.frames); i += thinning {
		kept = append(kept, r.frames[i])
		r.memory += int64(cap(r.frames[i].runs))
	}
	r.frames = kept
	r.stride *= thinning
}

func (r *reel) endingAt(u engine.Universe) []frame {
	if r.last().generation == u.Generation() {
		return r.frames
	}
	r.framer.wait = 0
	kept := min(len(r.frames), r.most-1)
	return append(r.frames[:kept:kept], capture(u, &r.framer, r.style, r.limit))
}

// samplingNotes says why not every generation has a frame in the holder, such as "a GIF".
func (r *reel) samplingNotes(frames []frame, written int, holder string) []string {
	generations := frames[len(frames)-1].generation - frames[0].generation + 1
	var why string
	switch {
	case int64(written) == generations, r.stride == 1 && written == len(frames):
		return nil
	case written < len(frames):
		why = "so as to finish soon after the interruption"
	case r.sampled:
		why = fmt.Sprintf("one in every %s of those asked for, as no more fit", engine.FormatCount(r.stride))
	case r.outOfMemory:
		why = fmt.Sprintf("one in every %s, to keep them within %s (--max-memory raises it)",
			engine.FormatCount(r.stride), engine.FormatMemory(r.maxMemory))
	default:
		why = fmt.Sprintf("one in every %s, because %s holds %s frames", engine.FormatCount(r.stride), holder, engine.FormatCount(int64(r.most)))
	}
	return []string{fmt.Sprintf("sampled: %s frames show %s generations, %s",
		engine.FormatCount(int64(written)), engine.FormatCount(generations), why)}
}
