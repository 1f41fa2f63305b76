package picture

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"strings"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/patterns/setup"
	"lifeline/tui/internal/futures"
)

// A View says which cells a picture frames. The zero View frames them all.
type View struct {
	Core bool            // leave out the ships that are escaping
	Area image.Rectangle // if not empty, just these cells
}

// ParseView reads "all", "core", or "X,Y,WxH" for an area by its top left cell and its size.
func ParseView(text string) (View, error) {
	if word := strings.ToLower(text); word == "all" || word == "core" {
		return View{Core: word == "core"}, nil
	}
	parts := strings.Split(strings.ReplaceAll(text, " ", ""), ",")
	if len(parts) != 3 {
		return View{}, fmt.Errorf("%q is not all, core or an area such as -50,-40,100x80", text)
	}
	x, errX := parseCoordinate(parts[0])
	y, errY := parseCoordinate(parts[1])
	size, errSize := setup.ParseSize(parts[2])
	if err := cmp.Or(errX, errY, errSize); err != nil {
		return View{}, fmt.Errorf("in the area %q: %w", text, err)
	}
	view := View{Area: image.Rectangle{Max: size}.Add(image.Pt(x, y))}
	return view, view.check()
}

func parseCoordinate(text string) (int, error) {
	digits, negative := strings.CutPrefix(text, "-")
	n, err := setup.ParseWhole(digits, 0, engine.MaxCoordinate)
	if err != nil {
		return 0, fmt.Errorf("%q is not a whole number within ±2^40", text)
	} else if negative {
		n = -n
	}
	return n, nil
}

func (v View) check() error {
	if !v.Area.In(engine.Topology{}.Rect().Inset(-1)) {
		return errors.New("the view passes the coordinate limit of ±2^40")
	}
	return nil
}

// A framer chooses the cells of each frame of a picture.
type framer struct {
	View
	core image.Rectangle
	wait int64 // frames, until the core is looked for again
}

// frame returns the cells that the picture has to hold, and those that are
// worth keeping, as the picture may come to hold them too.
func (f *framer) frame(u engine.Universe, lit image.Rectangle) (focus, kept image.Rectangle) {
	const cellsPerFrame, leastMargin = 256, 256
	switch {
	case !f.Area.Empty():
		return f.Area, lit.Intersect(f.Area)
	case !f.Core:
		return lit, lit
	case f.wait <= 0:
		f.core = futures.Box(u, func(u engine.Universe) image.Rectangle { return analysis.Core(context.Background(), u.State()) })
		f.wait = u.Population() / cellsPerFrame
	default:
		f.wait--
	}
	if f.core.Empty() { // all that is left is a trail
		return lit, lit
	}
	return f.core, lit.Intersect(f.core.Inset(-leastMargin))
}

// coreHint suggests the core, if a picture of everything is mostly the space between escaping ships.
func (v View) coreHint(u engine.Universe, shown image.Rectangle) []string {
	const small, leastGain = 128, 3
	sparse := float64(u.Population())*100 < float64(shown.Dx())*float64(shown.Dy())
	if v != (View{}) || u.Topology().Bounded() || longerSide(shown) <= small || !sparse {
		return nil
	}
	// Finding the core visits every block, which advice on a large tree is not worth.
	const fewBlocks = 8 << 20 // bytes
	state := u.State()
	if state.Cells.FlatMemory() > max(state.Cells.Memory(), fewBlocks) {
		return nil
	}
	core := analysis.Core(context.Background(), state)
	if core == u.Bounds() || leastGain*longerSide(core) > longerSide(shown) {
		return nil
	}
	return []string{"escaping ships make most of the picture empty; --view core frames the " +
		engine.FormatSize(core.Size()) + " cells that they left"}
}
