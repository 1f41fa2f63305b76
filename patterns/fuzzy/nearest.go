package fuzzy

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the known word that typed is a typo or the start of, if there is one.
// It suits short words such as flags, so two letters swapped count as one typo.
func Nearest(typed string, known []string) (nearest string, found bool) {
	typed = strings.ToLower(typed)
	least := min(3, len(typed)/2+1)
	for _, word := range known {
		distance := levenshtein.ComputeDistance(typed, word)
		if distance > 1 && (swapped(typed, word) || len(typed) > 2 && strings.HasPrefix(word, typed)) {
			distance = 1
		}
		if distance < least {
			nearest, least = word, distance
		}
	}
	return nearest, nearest != ""
}

// swapped reports whether exchanging two neighbouring letters turns a into b.
func swapped(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
