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
)

// An Animation records a run while it happens, and writes it as a GIF.
// If the frames are too many it keeps fewer, evenly spread over the run.
type Animation struct {
	// Progress, if set, is called by Write after each frame.
	Progress func(done, total int)

	reel
	threads int
}

// NewAnimation starts a recording with u as its first frame. The run is
// planned to last the given number of generations, but may end sooner.
func NewAnimation(u engine.Universe, generations int64, style Style, options engine.Options) *Animation {
	return &Animation{
		reel:    newReel(u, maxFrames, style, animationLimits(generations, style), options),
		threads: cmp.Or(options.Threads, runtime.GOMAXPROCS(0)),
	}
}

func animationLimits(generations int64, style Style) limits {
	frames := int(min(max(generations, 0), maxFrames-1)) + 1
	if pixels := max(leastFramePixels, automaticPixels/frames); style.CellSize == 0 && pixels < maxPixels {
		return limits{pixels: pixels, side: maxSide, why: fmt.Sprintf(
			"a GIF of this length gets %.1f megapixels a frame (64 if you choose a cell size)", float64(pixels)/1e6)}
	}
	return limits{pixels: maxPixels, side: maxSide, why: "a GIF holds 64 megapixels a frame, up to 65,535 a side"}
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
	s, notes := newScene(u, subjectOf(u.Topology(), a.style.View, frames), a.style, a.limit)
	fps := min(cmp.Or(a.style.FPS, DefaultFPS), maxFPS)
	if a.style.FPS > fps {
		notes = append(notes, fmt.Sprintf("%d frames a second, not %d: viewers play a GIF no faster", fps, a.style.FPS))
	}
	written, err := a.play(ctx, newGIFWriter(w, s, fps, a.threads), frames)
	if err != nil {
		return nil, err
	}
	return append(notes, a.samplingNotes(frames, written, "a GIF")...), nil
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
