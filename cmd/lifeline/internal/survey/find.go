package survey

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/patterns"
	"lifeline/patterns/fuzzy"
	"lifeline/patterns/library"
)

// A target is what --find looks for: the objects with a code, or else with a description.
type target struct{ apgcode, description string }

func (want target) isIn(census []analysis.Tally) bool {
	return slices.ContainsFunc(census, func(t analysis.Tally) bool {
		return want.apgcode != "" && t.Apgcode == want.apgcode || want.description != "" && folded(t.Name) == want.description
	})
}

var (
	codeWithCells = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^x[spq]\d+_`) })
	otherCode     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(yl\d+_\w+|ov_[spq]\d+)$`) })
	description   = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(stilllife|period\d+(oscillator|gun)|\d*c\d*(orthogonal|diagonal|oblique)(spaceship|puffer))(againsttheedge|roundthe\w+)?$`)
	})
	punctuation = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[^a-z0-9]`) })
)

func folded(name string) string { return punctuation().ReplaceAllString(strings.ToLower(name), "") }

// parseTarget reads an apgcode in any phase and orientation, a name of the census or of the library, or a description.
func parseTarget(ctx context.Context, text string, rule engine.Rule) (target, error) {
	codes := map[string]string{}
	for code, name := range analysis.Names() {
		if folded(name) == folded(text) {
			return target{apgcode: code}, nil
		}
		codes[strings.ToLower(name)] = code
	}
	var pattern *patterns.Pattern
	switch entry, inLibrary := library.Lookup(text); {
	case otherCode().MatchString(text):
		return target{apgcode: text}, nil
	case description().MatchString(folded(text)):
		return target{description: folded(text)}, nil
	case inLibrary:
		pattern = entry.Pattern()
	case codeWithCells().MatchString(text):
		var err error
		pattern, err = patterns.Read(ctx, strings.NewReader(text), patterns.ReadOptions{})
		if err != nil {
			return target{}, command.Misusef("--find: %w", err)
		}
	default:
		if meant, found := fuzzy.Nearest(text, slices.Sorted(maps.Keys(codes))); found {
			return target{}, command.Misusef("--find: no object is called %q; did you mean %q?", text, meant)
		}
		return target{}, command.Misusef("--find: no object is called %q: give a name or an apgcode as --census prints it", text)
	}
	census, err := analysis.Census(ctx, engine.State{Rule: rule, Cells: pattern.Cells})
	if err != nil {
		return target{}, err
	}
	if len(census) == 1 && census[0].Count == 1 && !census[0].Changing() {
		return target{apgcode: census[0].Apgcode}, nil
	}
	parts := []string{"nothing"}
	for i, tally := range census {
		parts = append(parts[:i], fmt.Sprint(tally.Count, " ", tally.Name))
	}
	return target{}, command.Misusef("--find: %q is not one object in %v: a census takes it for %s", text, rule, strings.Join(parts, ", "))
}
