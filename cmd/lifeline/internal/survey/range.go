package survey

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"sync"
)

const maxRangeValues = 1001 // as 0..1/0.001 has

// rangeSyntax matches FIRST..LAST/STEP, each a decimal or a percentage.
var rangeSyntax = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.ReplaceAll(`^N\.\.N/N$`, "N", `\s*(\d*\.?\d+)\s*(%?)\s*`))
})

// expandRange returns the values of a range, both ends included, as percentages
// if the first is one. The arithmetic is exact, so 0.1 and 0.2 make 0.3.
func expandRange(text string) ([]string, error) {
	parts := rangeSyntax().FindStringSubmatch(text)
	if parts == nil {
		return nil, fmt.Errorf("%q is not a range with its step: write it as density=0.1..0.9/0.2 or size=10..50/10", text)
	}
	hundred := big.NewRat(100, 1)
	number := func(i int) *big.Rat {
		n, _ := new(big.Rat).SetString(parts[i]) // the syntax allows only decimals
		if parts[i+1] == "%" {
			n.Quo(n, hundred)
		}
		return n
	}
	first, last, step := number(1), number(3), number(5)
	value := func(steps *big.Int) string {
		n := new(big.Rat).SetInt(steps)
		n.Add(first, n.Mul(n, step))
		if parts[2] == "%" {
			n.Mul(n, hundred)
		}
		digits, _ := n.FloatPrec()
		return n.FloatString(digits) + parts[2]
	}
	switch {
	case step.Sign() == 0:
		return nil, fmt.Errorf("the step of %q is 0", text)
	case first.Cmp(last) > 0:
		return nil, fmt.Errorf("%q runs backwards: put the lower end first", text)
	}
	steps := new(big.Rat).Sub(last, first)
	steps.Quo(steps, step)
	whole := new(big.Int).Quo(steps.Num(), steps.Denom())
	switch {
	case whole.Cmp(big.NewInt(maxRangeValues)) >= 0:
		return nil, fmt.Errorf("%q has more than %d values: take a longer step", text, maxRangeValues)
	case !steps.IsInt():
		return nil, fmt.Errorf("the steps of %q miss its end, as the last reaches %s: change the end or the step", text, value(whole))
	}
	values := make([]string, whole.Int64()+1)
	for i := range values {
		values[i] = value(big.NewInt(int64(i)))
	}
	return values, nil
}
