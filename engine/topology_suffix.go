package engine

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
)

// Suffix returns what Golly writes after a rule for this topology, such as
// ":T80,40", ":K100*,100" or ":S64". The plane has none.
func (t Topology) Suffix() string {
	if !t.Bounded() || !t.Edges.known() {
		return ""
	}
	klein := t.Edges == EdgesKlein
	suffix := ":" + edgeKinds[t.Edges].letter + suffixSide{t.Size.X, klein && !t.TwistedSides, t.Shift.X}.String()
	if t.Edges == EdgesSphere {
		return suffix
	}
	return suffix + "," + suffixSide{t.Size.Y, klein && t.TwistedSides, t.Shift.Y}.String()
}

// A suffixSide is the width or the height in a suffix, with the marks of the sides that have that length.
type suffixSide struct {
	length  int
	twisted bool
	shift   int
}

func (s suffixSide) String() string {
	text := strconv.Itoa(s.length)
	if s.twisted {
		text += "*"
	}
	if s.shift != 0 {
		text += fmt.Sprintf("%+d", s.shift)
	}
	return text
}

var errSuffixShape = errors.New("write a grid as :P80,40 or :T80,40, or as :T80+5,40, :K80*,40, :C80,40 or :S80")

// ParseTopology reads Golly's suffix for a grid, with or without its colon. As
// in Golly, a missing height is the width, a side of 0 is infinite, and a
// suffix with no finite side is the plane.
func ParseTopology(suffix string) (Topology, error) {
	text := strings.TrimPrefix(strings.ToUpper(strings.Join(strings.Fields(suffix), "")), ":")
	if text == "" {
		return Topology{}, nil
	}
	kind := slices.IndexFunc(EdgeKinds(), func(e Edges) bool { return edgeKinds[e].letter == text[:1] })
	if kind < 0 {
		return Topology{}, errSuffixShape
	} else if len(text) == 1 {
		return Topology{}, nil
	}
	widthText, heightText, _ := strings.Cut(strings.NewReplacer("X", ",", "×", ",").Replace(text[1:]), ",")
	width, err := parseSuffixSide(widthText)
	if err != nil {
		return Topology{}, err
	}
	height := suffixSide{length: width.length}
	if heightText != "" {
		height, err = parseSuffixSide(heightText)
		if err != nil {
			return Topology{}, err
		}
	}
	return topologyOf(Edges(kind), width, height)
}

func parseSuffixSide(text string) (side suffixSide, err error) {
	if unsigned := strings.TrimPrefix(text, "+"); strings.Trim(unsigned, decimalDigits) == "" {
		text = unsigned
	}
	marks := strings.TrimLeft(text, decimalDigits)
	// A number that overflows is read as the largest, which passes the limit too.
	side.length, _ = strconv.Atoi("0" + text[:len(text)-len(marks)])
	if side.length > maxSide {
		return side, checkSide(side.length)
	}
	marks, side.twisted = strings.CutPrefix(marks, "*")
	if marks == "" || marks == "+" || marks == "-" {
		return side, nil
	}
	side.shift, err = strconv.Atoi(marks)
	if err != nil || marks[0] != '+' && marks[0] != '-' {
		return side, errSuffixShape
	}
	if side.length > 0 {
		side.shift %= side.length
	}
	return side, nil
}

func topologyOf(edges Edges, width, height suffixSide) (Topology, error) {
	t := Topology{Edges: edges, Size: image.Pt(width.length, height.length), Shift: image.Pt(width.shift, height.shift)}
	switch {
	case width.twisted && height.twisted || edges != EdgesKlein && (width.twisted || height.twisted):
		return Topology{}, errors.New("a star marks the one twisted pair of sides of a Klein bottle, as in :K80*,40")
	case edges <= EdgesWrap && t == Topology{Edges: edges}:
		return Topology{}, nil
	case edges == EdgesKlein:
		if width.shift != 0 && !width.twisted || height.shift != 0 && !height.twisted {
			return Topology{}, errors.New("a Klein bottle's shift follows the star, as in :K80*+1,40")
		}
		t.TwistedSides = !width.twisted
		t.Shift = image.Pt(width.kleinShift(), height.kleinShift())
	}
	if err := t.check(); err != nil {
		return Topology{}, err
	}
	return t, nil
}

// kleinShift follows Golly, in which any shift of twisted sides is 1 if their length is even, and otherwise none.
func (s suffixSide) kleinShift() int {
	if s.shift != 0 && s.length%2 == 0 {
		return 1
	}
	return 0
}
