package picture

import (
	"lifeline/engine"
	"lifeline/tui/internal/futures"
	"lifeline/tui/internal/ink"
	"lifeline/tui/theme"
)

// A Past is what colours by age or trail need to know of a run. A nil *Past
// knows nothing, and costs nothing.
type Past struct {
	trace *ink.Trace
	first int64
	err   error // why it no longer follows the run
}

// NewPast starts at u. It returns nil for colours that need no past.
func NewPast(u engine.Universe, colors theme.CellColors, options engine.Options) *Past {
	trace := ink.NewTrace(colors, options)
	if trace == nil {
		return nil
	}
	p := &Past{trace: trace, first: u.Generation()}
	p.Observe(u)
	return p
}

// Following reports whether the past has to observe every generation.
func (p *Past) Following() bool { return p != nil && p.err == nil }

// Observe is to be called after each generation, before a picture of it is taken.
func (p *Past) Observe(u engine.Universe) {
	if p.Following() && !p.trace.Shows(u.Generation()) {
		p.err = p.trace.Observe(u)
	}
}

// scheme returns how a picture of u is coloured.
func (s Style) scheme(u engine.Universe) ink.Scheme {
	switch both, isBoth := u.(*futures.Board); {
	case isBoth:
		return both.Scheme(false)
	case s.Past.Following() && s.Past.trace.Shows(u.Generation()):
		return s.Past.trace.Scheme()
	case s.CellColors == theme.Newborn:
		return ink.Births.For(u.Rule())
	}
	return ink.Plain.For(u.Rule())
}

// colorNotes says how the colours of a picture that ends at u differ from those asked for.
func (s Style) colorNotes(u engine.Universe) []string {
	switch p := s.Past; {
	case s.CellColors == theme.Newborn || s.CellColors == theme.Plain:
		return nil
	case u.Rule().States() > 2:
		return []string{ink.ErrStates.Error()}
	case p != nil && p.err != nil:
		return []string{"plain colours: " + p.err.Error()}
	case s.scheme(u) == ink.Plain:
		return []string{"plain colours: the run's past was not observed"}
	case p.trace.Since() > p.first:
		return []string{"the colours know nothing before generation " +
			engine.FormatCount(p.trace.Since()) + ", as generations were skipped"}
	}
	return nil
}
