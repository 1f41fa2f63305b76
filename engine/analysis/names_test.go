package analysis_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
	"lifeline/patterns/library"
)

// listedOnly are common objects that neither the library nor the corpus has.
// Their codes are those of LifeWiki's list of common still lifes, or of apgsearch's names.
var listedOnly = []string{
	"big S", "block on cap", "block on dock", "boat tie ship", "dead spark coil", "fourteener", "hat", "integral sign",
	"long shillelagh", "long snake", "trans-boat with tail", "tub with long tail", "tub with nine", "twin hat",
	"beehive bend tail", "bi-loaf 2", "boat wrap eater", "cis queen bee shuttle", "cis twin bees shuttle", "cis-boat on cap",
	"cis-loaf with tail", "cis-mirrored offset hooks", "cis-rotated bun", "cloverleaf", "Coe's p8", "eater tie beehive", "eleven snake",
	"hat join hook", "HighLife p10", "HighLife p7", "hook join table and block", "loaf eater tail", "mango with block on dock",
	"pond on table", "quadpole on ship", "spark coil", "trans twin bees shuttle", "trans-barge with tail", "trans-block on long hook",
	"trans-boat with nine", "trans-tub eater",
}

func TestEveryCodeWithANameIsCanonicalAndOneObject(t *testing.T) {
	for _, row := range table("internal/objects/names.tsv") {
		if strings.HasPrefix(row[0], "yl") {
			continue // such a code has no cells
		}
		pattern := must(patterns.Read(t.Context(), strings.NewReader(row[0]), patterns.ReadOptions{}))
		if len(row) > 2 {
			pattern.Rule = must(engine.ParseRule(row[2]))
		}
		if got := must(analysis.Census(t.Context(), pattern.State)); len(got) != 1 || got[0].Apgcode != row[0] || got[0].Name != row[1] {
			t.Errorf("%v is counted as %v", row, got)
		}
	}
}

func TestWhatRepeatsInTheLibraryHasItsName(t *testing.T) {
	for _, entry := range library.All() {
		if slices.Contains([]string{library.StillLife, library.Oscillator, library.Spaceship}, entry.Category) && entry.Pattern().Rule.Plain() {
			// What is several objects, such as a traffic light, goes by their names.
			if got := must(analysis.Census(t.Context(), entry.Pattern().State))[0]; got.Count == 1 && !strings.EqualFold(got.Name, entry.Title) {
				t.Errorf("%s is counted as %v", entry.Title, got)
			}
		}
	}
}

// The corpus has a file named after each object, or after its synthesis from gliders.
func TestNamesAgreeWithTheCorpus(t *testing.T) {
	folder, punctuation := lifetest.Shared(t, "corpus", "lifewiki"), regexp.MustCompile("[^a-z0-9]")
	for _, row := range table("internal/objects/names.tsv") {
		code, name := row[0], row[1]
		file := punctuation.ReplaceAllString(strings.ToLower(name), "")
		_, err := os.Stat(filepath.Join(folder, file+".rle"))
		switch entry, inLibrary := library.Lookup(name); {
		case strings.HasPrefix(code, "yl"):
			if made := counts(t, advance(corpusPattern(t, file+"_synth.rle").State, 3000)); made[name] == 0 {
				t.Errorf("the synthesis of %s makes %v", name, made)
			}
		case inLibrary:
			if got := must(analysis.Describe(t.Context(), entry.Pattern().State)); got.Apgcode != code {
				t.Errorf("the library's %s is %v", name, got)
			}
		case err == nil:
			if got := must(analysis.Describe(t.Context(), corpusPattern(t, file+".rle").State)); got.Apgcode != code {
				t.Errorf("the corpus's %s is %v", name, got)
			}
		case !slices.Contains(listedOnly, name):
			if made := counts(t, advance(corpusPattern(t, file+"_synth.rle").State, 300)); made[name] == 0 {
				t.Errorf("the synthesis of %s makes %v", name, made)
			}
		}
	}
}
