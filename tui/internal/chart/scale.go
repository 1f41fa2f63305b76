// Package chart draws populations on a canvas: the sparkline's bars, and the
// lines of the side panel and the plot.
package chart

import (
	"math"
	"sort"

	"lifeline/tui/internal/ticks"
)

// A Scale lays whole numbers along an axis. Positions are in characters, from
// the left or the bottom edge, so that the middle of the first is at 0.5.
type Scale struct {
	Low, High  int64
	Start, End float64 // the positions of Low and High
	Log        bool
}

// Centered runs from the middle of the first of some characters to that of the last.
func Centered(low, high int64, chars int, log bool) Scale {
	return Scale{Low: low, High: high, Start: 0.5, End: max(float64(chars)-0.5, 0.5), Log: log}
}

// Full runs from the first braille dot of some characters to the last, as there are four to a row.
func Full(low, high int64, chars int, log bool) Scale {
	const halfDot = 1.0 / 8
	return Scale{Low: low, High: high, Start: halfDot, End: max(float64(chars)-halfDot, halfDot), Log: log}
}

// Ticked is Centered, shortened so that a step is a whole number of characters.
// Ticks that are a step apart are then evenly spaced.
func Ticked(low, high int64, chars int, step int64) Scale {
	s := Centered(low, high, chars, false)
	steps := float64(high-low) / float64(step)
	if steps < 1 {
		return s
	}
	perStep := math.Floor((s.End-s.Start)/steps + rounding)
	if perStep >= 1 {
		s.End = s.Start + perStep*steps
	}
	return s
}

// Reaching returns a linear scale carried on to the middle of the last of some characters.
func (s Scale) Reaching(chars int) Scale {
	if s.End <= s.Start {
		return s
	}
	more := int64((float64(chars) - 0.5 - s.End + rounding) / (s.End - s.Start) * float64(s.High-s.Low))
	high := s.High + min(more, math.MaxInt64-s.High)
	s.End = s.position(high) - rounding
	s.High = high
	return s
}

// rounding is far more than the error of a float, and far less than a pixel.
const rounding = 1e-6

// position returns where a value lies, which is past an end of the scale if the value is.
func (s Scale) position(value int64) float64 { return s.positionAbove(value, 0) }

// positionAbove is position for value+extra. A float alone could not tell large values apart.
func (s Scale) positionAbove(value int64, extra float64) float64 {
	if s.High == s.Low {
		return s.Start
	}
	part := (float64(value-s.Low) + extra) / float64(s.High-s.Low)
	if span := ticks.Log(s.High) - ticks.Log(s.Low); s.Log && span > rounding {
		part = (math.Log10(max(float64(value)+extra, 0.5)) - ticks.Log(s.Low)) / span
	}
	return s.Start + part*(s.End-s.Start) + rounding
}

// Place returns the character of a value, or that of the nearer end of the scale.
func (s Scale) Place(value int64) int { return int(s.position(min(max(value, s.Low), s.High))) }

// Value returns the value at the middle of a character, or the nearer end of the scale.
func (s Scale) Value(place int) int64 {
	switch {
	case place >= s.Place(s.High):
		return s.High
	case place <= s.Place(s.Low):
		return s.Low
	}
	middle := float64(place) + 0.5
	value := s.Low + int64(sort.Search(int(s.High-s.Low), func(i int) bool { return s.position(s.Low+int64(i)) >= middle }))
	if middle-s.position(value-1) < s.position(value)-middle {
		return value - 1
	}
	return value
}
