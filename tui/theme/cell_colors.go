package theme

import (
	"fmt"
	"slices"
	"strings"
)

// CellColors says what a cell's colour tells.
type CellColors int

// The choices.
const (
	Newborn CellColors = iota // whether it was born in this generation
	Age                       // how long it has lived
	Trail                     // how long ago it died, wherever life has been
	Plain                     // only that it lives
)

// CellColorNames lists the choices, in the order of their values.
func CellColorNames() []string { return []string{"newborn", "age", "trail", "plain"} }

// ParseCellColors reads one of [CellColorNames].
func ParseCellColors(name string) (CellColors, error) {
	if i := slices.Index(CellColorNames(), strings.ToLower(name)); i >= 0 {
		return CellColors(i), nil
	}
	return 0, fmt.Errorf("%q is not newborn, age, trail or plain", name)
}

// String returns one of [CellColorNames].
func (c CellColors) String() string {
	if c < Newborn || c > Plain {
		return fmt.Sprintf("CellColors(%d)", int(c))
	}
	return CellColorNames()[c]
}
