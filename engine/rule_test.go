package engine_test

import (
	"errors"
	"strings"
	"testing"

	"lifeline/engine"
)

func TestParseRuleSpellings(t *testing.T) {
	for want, spellings := range map[string][]string{
		"B3/S23": {"B3/S23", "b3/s23", "B3S23", "b3s23", "S23/B3", "s23b3", "23/3", "B3/23", "3/S23", "B3_S23", "B3 S23", " B3 / S23 ",
			"B3/S2,3", "B3/S32", "B3,S23", "23/3/2", "B3/S23/C2", "g2b3s23", "Life", "Conway's Life", "conway"},
		"B36/S23":      {"23/36", "HighLife", "high-life"},
		"B2/S":         {"B2/S", "B2", "/2", "b2s", "Seeds"},
		"B/S23":        {"S23", "23/"},
		"B3678/S34678": {"Day & Night", "day-and-night"},
		"B36/S125":     {"2x2"},
		"B34/S34":      {"34 Life"},
	} {
		for _, text := range spellings {
			if rule, err := engine.ParseRule(text); err != nil || rule.String() != want {
				t.Errorf("ParseRule(%q) = %v, %v; want %s", text, rule, err, want)
			}
		}
	}
	for _, name := range engine.RuleNames() {
		if _, err := engine.ParseRule(name); err != nil {
			t.Error(err)
		}
	}
}

func TestParseRuleRefusesOtherFamiliesByName(t *testing.T) {
	for text, want := range map[string]string{
		"B03/S23": "B0", "23/03": "B0", "/2/3": "3 states", "B2/S/C3": "3 states", "g4b2s345": "4 states",
		"B2-a/S12": "isotropic", "B3/S2-i34q": "isotropic", "B2/S34H": "hexagonal", "B2/S013V": "von Neumann",
		"R5,C0,M1,S34..58,B34..45,NM": "Larger than Life", "W110": "Wolfram", "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA": "MAP",
		"WireWorld": "two-state", "LifeSuper": "two-state",
	} {
		_, err := engine.ParseRule(text)
		if unsupported, ok := errors.AsType[*engine.UnsupportedRuleError](err); !ok || unsupported.Rule != text || !strings.Contains(unsupported.Reason, want) {
			t.Errorf("ParseRule(%q): %v; want it refused for %q", text, err, want)
		}
	}
}

func TestParseRuleRefusesMistakes(t *testing.T) {
	for _, text := range []string{"", "23", "B", "B39/S23", "B3/B23", "S3/S23", "B3/S23/", "B3/S2?", "B3 23", "B36 125", "B3,23", "B323"} {
		rule, err := engine.ParseRule(text)
		if _, unsupported := errors.AsType[*engine.UnsupportedRuleError](err); err == nil || unsupported {
			t.Errorf("ParseRule(%q) = %v, %v; want it called a mistake", text, rule, err)
		}
	}
}

func TestEveryRuleFollowsItsDigits(t *testing.T) {
	digits := func(set int) (text string) {
		for n := range 9 {
			if set>>n&1 != 0 {
				text += string(rune('0' + n))
			}
		}
		return text
	}
	for birth := 0; birth < 512; birth += 2 {
		survival := birth*37%512 ^ birth>>1&1
		text := "B" + digits(birth) + "/S" + digits(survival)
		rule, err := engine.ParseRule(text)
		if err != nil || rule.String() != text {
			t.Fatalf("ParseRule(%q) = %v, %v", text, rule, err)
		}
		for n := range 9 {
			if rule.Next(false, n) != (birth>>n&1 != 0) || rule.Next(true, n) != (survival>>n&1 != 0) {
				t.Errorf("%s is wrong for %d neighbours", text, n)
			}
		}
	}
}
