package searching

import (
	"fmt"
	"image"
	"testing"
	"time"
)

func TestTimesAndMovesAsTheyAreTyped(t *testing.T) {
	for text, want := range map[string]time.Duration{"10s": 10 * time.Second, "1.5": 1500 * time.Millisecond, "2 M": 2 * time.Minute, "0": 0, "-1s": 0, "soon": 0} {
		if got, err := ParseTime(text); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for text, want := range map[string]image.Point{"2,0": {2, 0}, "(-1, +1)": {-1, 1}, "2": {}, "1,2,3": {}} {
		if got, err := ParseMove(text); got != want || (err != nil) != (want == image.Point{}) {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("1m30s")
	f.Add("-1,2")
	f.Fuzz(func(t *testing.T, text string) {
		if limit, err := ParseTime(text); err == nil && limit <= 0 {
			t.Errorf("%q is %v", text, limit)
		}
		if move, err := ParseMove(text); err == nil {
			if again, _ := ParseMove(fmt.Sprint(move)); again != move {
				t.Errorf("%q is %v, which is read as %v", text, move, again)
			}
		}
	})
}
