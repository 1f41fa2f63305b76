package searching

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"time"
)

// ParseTime reads a duration such as 10s or 2m30s. A bare number is seconds.
func ParseTime(text string) (time.Duration, error) {
	spelled := strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if _, err := strconv.ParseFloat(spelled, 64); err == nil {
		spelled += "s"
	}
	limit, err := time.ParseDuration(spelled)
	if err != nil || limit <= 0 {
		return 0, fmt.Errorf("%q is not a length of time above 0: write it as 500ms, 10s, 5m or 2h", text)
	}
	return limit, nil
}

// ParseMove reads "DX,DY".
func ParseMove(text string) (image.Point, error) {
	across, down, _ := strings.Cut(strings.Trim(text, "() "), ",")
	dx, xErr := strconv.Atoi(strings.TrimSpace(across))
	dy, yErr := strconv.Atoi(strings.TrimSpace(down))
	if xErr != nil || yErr != nil {
		return image.Point{}, fmt.Errorf("%q is not DX,DY: write 2,0 for two cells right, or 0,-1 for one up", text)
	}
	return image.Pt(dx, dy), nil
}
