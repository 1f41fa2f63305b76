package picture

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"runtime"

	"lifeline/engine"
)

const (
	maxFrames = 2000
	maxFPS    = 50 // browsers slow down a GIF that asks for more
	maxSide   = 1<<16 - 1

	// Counts of pixels, over all frames, that keep the work on a GIF to seconds.
	automaticPixels = 1 << 30 // for a GIF whose cell size is automatic
	hurriedPixels   = 1 << 27 // to write after an interruption

	leastFramePixels = 1200 * 1200 // an automatic size may always use this many
	memoryShare      = 8           // frames take at most this part of the memory budget

	thinning = 3 // odd, or blinkers would stand still
)

// An Animation records a run while it happens, and writes it as a GIF.
//
// It starts by keeping every generation. Whenever that is too much, it keeps
// every third frame and a third of its pace, so that the frames are evenly spread
// over the run wherever that ends.
type Animation struct {
	// Progress, if set, is called by Write after each frame.
	Progress func(done, total int)

	style   Style
	limit   limits
	threads int
	framer  framer

	frames  []frame
	stride  int64 // ticks from one frame to the next
	tick    int64 // how many generations, or samples, have passed
	sampled bool

	memory, maxMemory int64
	outOfMemory       bool
}

// NewAnimation starts a recording with u as its first frame. The run is
// planned to last the given number of generations, but may end sooner.
func NewAnimation(u engine.Universe, generations int64, style Style, options engine.Options) *Animation {
	a := &Animation{
		style:     style,
		limit:     animationLimits(generations, style),
		threads:   cmp.Or(options.Threads, runtime.GOMAXPROCS(0)),
		framer:    framer{View: style.View},
		stride:    1,
		maxMemory: cmp.Or(options.MaxMemory, engine.DefaultMaxMemory) / memoryShare,
	}
	a.record(u)
	return a
}

func animationLimits(generations int64, style Style) limits {
	frames := int(min(max(generations, 0), maxFrames-1)) + 1
	if pixels := max(leastFramePixels, automaticPixels/frames); style.CellSize == 0 && pixels < maxPixels {
		return limits{pixels: pixels, side: maxSide, why: fmt.Sprintf(
			"a GIF of this length gets %.1f megapixels a frame (64 if you choose a cell size)", float64(pixels)/1e6)}
	}
	return limits{pixels: maxPixels, side: maxSide, why: "a GIF holds 64 megapixels a frame, up to 65,535 a side"}
}

// Due returns the most generations that may pass before the next Observe.
func (a *Animation) Due() int64 { return int64(len(a.frames))*a.stride - a.tick }

// Observe is to be called after each step of the run. It only reads u.
func (a *Animation) Observe(u engine.Universe) {
	a.tick = u.Generation() - a.frames[0].generation
	if a.Due() <= 0 {
		a.record(u)
	}
}

// Sample is in place of Observe, for a caller that chooses the generations to show.
func (a *Animation) Sample(u engine.Universe) {
	a.tick++
	a.sampled = true
	if a.Due() <= 0 {
		a.record(u)
	}
}

func (a *Animation) last() frame { return a.frames[len(a.frames)-1] }

func (a *Animation) record(u engine.Universe) {
	a.frames = append(a.frames, capture(u, &a.framer, a.style, a.limit))
	a.memory += int64(cap(a.last().runs))
	for len(a.frames) > 2 && (len(a.frames) > maxFrames || a.memory > a.maxMemory) {
		a.outOfMemory = a.memory > a.maxMemory
		a.thin()
	}
}

func (a *Animation) thin() {
	kept := make([]frame, 0, len(a.frames))
	a.memory = 0
	for i := 0; i < len(a.frames); i += thinning {
		kept = append(kept, a.frames[i])
		a.memory += int64(cap(a.frames[i].runs))
	}
	a.frames = kept
	a.stride *= thinning
}

// Write writes the recording as a looping GIF whose last frame is u.
//
// Cancelling ctx hurries the work rather than abandoning it: Write leaves out
// frames, and soon returns with a whole GIF that still ends at u.
func (a *Animation) Write(ctx context.Context, w io.Writer, u engine.Universe) (notes []string, err error) {
	if err := a.style.Check(); err != nil {
		return nil, err
	}
	frames := a.endingAt(u)
	s, notes := newScene(u, frames, a.style, a.limit)
	fps := min(cmp.Or(a.style.FPS, DefaultFPS), maxFPS)
	if a.style.FPS > fps {
		notes = append(notes, fmt.Sprintf("%d frames a second, not %d: viewers play a GIF no faster", fps, a.style.FPS))
	}
	written, err := a.play(ctx, newGIFWriter(w, s, fps, a.threads), frames)
	if err != nil {
		return nil, err
	}
	return append(notes, a.samplingNotes(frames, written)...), nil
}

func (a *Animation) endingAt(u engine.Universe) []frame {
	if a.last().generation == u.Generation() {
		return a.frames
	}
	a.framer.wait = 0
	kept := min(len(a.frames), maxFrames-1)
	return append(a.frames[:kept:kept], capture(u, &a.framer, a.style, a.limit))
}

// play sends the frames to out, and returns how many it had time for.
func (a *Animation) play(ctx context.Context, out *gifWriter, frames []frame) (written int, err error) {
	last := len(frames) - 1
	step := 1
	hurried := false
	for i := 0; ; i = min(i+step, last) {
		if err := out.add(frames[i]); err != nil {
			return written, err
		}
		written++
		if a.Progress != nil {
			a.Progress(i+1, len(frames))
		}
		if i == last {
			return written, out.finish()
		}
		if !hurried && ctx.Err() != nil {
			hurried = true
			step = (last-i)*out.pixels()/hurriedPixels + 1
		}
	}
}

func (a *Animation) samplingNotes(frames []frame, written int) []string {
	generations := frames[len(frames)-1].generation - frames[0].generation + 1
	var why string
	switch {
	case int64(written) == generations, a.stride == 1 && written == len(frames):
		return nil
	case written < len(frames):
		why = "so as to finish soon after the interruption"
	case a.sampled:
		why = fmt.Sprintf("one in every %s of those asked for, as no more fit", engine.FormatCount(a.stride))
	case a.outOfMemory:
		why = fmt.Sprintf("one in every %s, to keep them within %s (--max-memory raises it)",
			engine.FormatCount(a.stride), engine.FormatMemory(a.maxMemory))
	default:
		why = fmt.Sprintf("one in every %s, because a GIF holds %s frames", engine.FormatCount(a.stride), engine.FormatCount(maxFrames))
	}
	return []string{fmt.Sprintf("sampled: %s frames show %s generations, %s",
		engine.FormatCount(int64(written)), engine.FormatCount(generations), why)}
}
