package engine_test

import (
	"errors"
	"strings"
	"testing"

	"lifeline/engine"
)

const conwayMap = "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA"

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
		"B3/S2-i34q":   {"tlife", "b3s2-i34q", "B3_S2acekn34q", "2-i34q/3", "B3/S4q32-i/2"},
		"B2-a/S12":     {"B2cekin/S12", "B22-a/S12", "B2-a2/S12", "Just Friends"},
		"B2cin/S":      {"B2nic/S", "B2-aek", "B2-a2-ek/S"},
		"B4aceikny/S":  {"B4-qjrtwz/S"},
		"B23/S":        {"B2aceikn3/S", "B2-3/S"},
		"B3/S":         {"B2-aceikn3/S"},
		"B03/S23":      {"23/03"},
		"B2/S34H":      {"b2s34h", "34/2H", "B2/S34/2H", "B2omp/S34pmoH"},
		"B2/S013V":     {"b2/s013v"},
		"B2/SH":        {"B2H"},
		conwayMap:      {conwayMap, conwayMap + "==", "map" + conwayMap[3:], conwayMap + "/2"},
		"MAPAAD//w":    {"MAPAAD///", "MAPAAD//2"},

		"345/2/4":        {"B2/S345/4", "S345/B2/4", "g4b2s345", "B2/S345/C4", "B2/S345/G4"},
		"/2/3V":          {"B2/S/3V"},
		"12/2-a/3":       {"B2-a/S12/3"},
		"MAPAAD//w/3":    {"MAPAAD//w==/3"},
		"LifeHistory":    {"23/3History", "lifehistory", "B3/S23History"},
		"B3/S23HHistory": {"LifeHHistory"},
		"B36/S23Super":   {"highlifesuper"},
		"/2/3":           {"Brian's Brain"},
		"WireWorld":      {"WireWorld", "wireworld", "Wire World"},
		"Langtons-Ant":   {"Langtons-Ant", "Langton's ant", "LANGTONS-ANT"},
		"B5678/S45678":   {"Majority"},

		"R5,C0,M1,S34..58,B34..45,NM": {"Bosco", "5,34,45,34,58", "r5b34t45s34t58", "r5, c2, m1, s34..58, b34..45, nm"},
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
		"/2/257": "257 states", "B2/S/C1": "1 states",
		"W110": "Wolfram", "r2b0c0s018": "Larger than Life",
		"3D5..7/6": "3D", "3D4,7/5,8": "3D", "3D0..6/1,3F": "3D", "B2/S13L": "triangular", "B49x/S12yzL": "triangular", "b1s12le": "triangular",
		"12/4/3LV": "triangular", "B1/S12HT": "tripod", "M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15": "Margolus", "B3/S23|B36/S23": "alternates",
		"LifeInvestigator": "Investigator", "B36/S23Investigator": "Investigator", conwayMap + "Investigator": "Investigator",
		"JvN29": "von Neumann", "nobili32": "von Neumann", "Hutton32": "von Neumann", "JvN-29": "von Neumann", "JvN-32": "von Neumann", "modJvN-32": "von Neumann",
		"../Codd": "neither", "two words": "neither",
	} {
		_, err := engine.ParseRule(text)
		if unsupported, ok := errors.AsType[*engine.UnsupportedRuleError](err); !ok || unsupported.Rule != text || unsupported.MayBeFile || !strings.Contains(unsupported.Reason, want) {
			t.Errorf("ParseRule(%q): %v; want it refused for %q", text, err, want)
		}
	}
}

func TestAnUnknownNameMayBeThatOfARuleFile(t *testing.T) {
	for name := range strings.FieldsSeq(`Codd Banks-I BBM-Margolus-emulated Byl-Loop HPP Ed-rep Worm-1040512 Turmite_180121020081
		SMOSMOSMOSMOS_Rule Display256 ExtendedLifeHistory WireWorldHistory BriansBrainSuper History Super StateInvestigator
		B3_S23_Colour B36S23Symbiosis b3s23_marked BSFKL_3_12_2_0_0 Maple R2D2 2xpand2 3DWorld Hutton32b x-rule`) {
		_, err := engine.ParseRule(name)
		if unsupported, ok := errors.AsType[*engine.UnsupportedRuleError](err); !ok || !unsupported.MayBeFile {
			t.Errorf("ParseRule(%q): %v; want it taken for a file's name", name, err)
		}
	}
}

func TestParseRuleRefusesMistakes(t *testing.T) {
	for _, text := range []string{"", "23", "B", "B39/S23", "B3/B23", "S3/S23", "B3/S23/", "B3/S2?", "B3 23", "B36 125", "B3,23", "B323",
		"B22a/S", "B2a2/S", "B3/S2-2a", "B2o/S2m34", "B1o/SH", "B5p/SH", "B2a/SH", "B22o/SH", "B1a/S", "B5z/S", "B0c/S", "B3/S8e", "B2a2-c/S", "B7/S2H", "B2/S5V", "B2a/S2V", "B2H/S3", "B3/S2x", "B39S23", "B39S23History", "b3s2x", "MAP", "MAPAAAAA", "MAPAAAA*A", conwayMap + "A"} {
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
	for birth := range 512 {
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
