package survey

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/cmd/lifeline/internal/flags"
	"lifeline/patterns"
	"lifeline/patterns/setup"
)

var variableFlags = []string{"density", "rule", "size", "edges", "symmetry"}

// A Variation is the values of one flag, as they were typed, or as a range gives them. The zero Variation varies nothing.
type Variation struct {
	Flag   string
	Values []string
}

// The comma of a rule's suffix, as in B3/S23:T80,40, lies between these.
var (
	beforeHeight = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`:[A-Za-z][^,]*$`) })
	height       = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\d*+-]+$`) })
)

// So does a comma of Larger than Life, in Golly's notations and then in Kellie Evans's.
var (
	startOfLarger = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^R\d+(,[^:]*)?$|^\d+(,\d+){0,3}$`) })
	fieldOfLarger = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^([CM]\d+|[SB]?[\d.-]*|N.|(N[@W]|\d)[\da-f]+[HL]?)(:.*)?$`)
	})
)

// ParseVariation reads "FLAG=A,B,C". For density and size, each may be a range such as 0.1..0.9/0.2.
func ParseVariation(text string, rules patterns.RuleFinder) (Variation, error) {
	name, list, _ := strings.Cut(text, "=")
	v := Variation{Flag: strings.ToLower(strings.TrimLeft(name, "- "))}
	if !slices.Contains(variableFlags, v.Flag) || list == "" {
		return v, fmt.Errorf("%q is not one of %s with its values: write it as density=0.2,0.4,0.6", text, strings.Join(variableFlags, ", "))
	}
	for value := range strings.SplitSeq(list, ",") {
		value = strings.TrimSpace(value)
		switch last := len(v.Values) - 1; {
		case last >= 0 && beforeHeight().MatchString(v.Values[last]) && height().MatchString(value),
			last >= 0 && v.Flag == "rule" && startOfLarger().MatchString(v.Values[last]) && fieldOfLarger().MatchString(value):
			v.Values[last] += "," + value
		case (v.Flag == "density" || v.Flag == "size") && strings.Contains(value, ".."):
			values, err := expandRange(value)
			if err != nil {
				return v, err
			}
			v.Values = append(v.Values, values...)
		default:
			v.Values = append(v.Values, value)
		}
	}
	for i, value := range v.Values {
		if _, err := v.apply(setup.Settings{Rules: rules}, value); err != nil {
			return v, err
		} else if slices.Contains(v.Values[:i], value) {
			return v, fmt.Errorf("%q is there twice", value)
		}
	}
	return v, nil
}

// apply gives the flag a value.
func (v Variation) apply(settings setup.Settings, value string) (setup.Settings, error) {
	all := flags.Board(&settings, "", "")
	if i := slices.IndexFunc(all, func(flag command.Flag) bool { return flag.Name == v.Flag }); i >= 0 {
		if err := all[i].Set(value); err != nil {
			return settings, err
		}
	}
	return settings, nil
}
