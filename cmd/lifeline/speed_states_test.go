package main

import (
	"os"
	"strings"
	"testing"
)

// BenchmarkDecayingRules races a 1024² soup on a torus, on one thread. Golly gets a Generations
// rule spelled as Larger than Life, which it runs quickest, and both count every generation.
func BenchmarkDecayingRules(b *testing.B) {
	for _, work := range []struct{ name, rule, golly string }{
		{"brians-brain", "/2/3", "R1,C3,M1,S0..0,B2..2,NM"},
		{"star-wars", "345/2/4", "R1,C4,M0,S3..5,B2..2,NM"},
		{"bosco", "R5,C0,M1,S34..58,B34..45,NM", ""},
		{"circle", "R10,C0,M1,S98..168,B98..130,NC", ""},
	} {
		b.Run(work.name, func(b *testing.B) {
			ours := saved(b, "--seed 1 --size 1024 --edges wrap --rule "+work.rule)
			theirs := ours
			if work.golly != "" {
				theirs += ".ltl.rle"
				text := strings.Replace(string(readFile(b, "", ours)), "rule = "+work.rule, "rule = "+work.golly, 1)
				if err := os.WriteFile(theirs, []byte(text), 0o600); err != nil {
					b.Fatal(err)
				}
			}
			race(b, []string{"run", ours, "-n", "1000", "--threads", "1"}, []string{"-a", "Larger than Life", "-m", "1000", "-i", "1", theirs})
		})
	}
}
