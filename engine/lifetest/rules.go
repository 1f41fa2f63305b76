package lifetest

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"sync"

	"lifeline/engine"
)

// A table says which 3x3 squares, in reading order from bit 0, have a live centre next.
type table [512]bool

var meanings sync.Map // from engine.Rule to *table

// meaning reads a rule from how it is printed, as Golly's help defines that, and not as the engine does.
func meaning(rule engine.Rule) *table {
	if known, ok := meanings.Load(rule); ok {
		return known.(*table)
	}
	lives := new(table)
	text := rule.String()
	for square := range lives {
		if encoded, isMap := strings.CutPrefix(text, "MAP"); isMap {
			lives[square] = livesByMap(encoded, square)
		} else {
			lives[square] = livesByCounts(text, square)
		}
	}
	meanings.Store(rule, lives)
	return lives
}

// read spells some cells of a square as 0 and 1.
func read(square int, cells string) string {
	return strings.Map(func(cell rune) rune { return '0' + rune(square>>(cell-'0')&1) }, cells)
}

func livesByMap(encoded string, square int) bool {
	outcomes, _ := base64.RawStdEncoding.DecodeString(encoded)
	index := 0
	for _, cell := range read(square, map[int]string{64: "012345678", 16: "7834501", 4: "13457"}[len(outcomes)]) {
		index = 2*index + int(cell-'0')
	}
	return outcomes[index/8]<<(index%8)&0x80 != 0
}

var countAndLetters = regexp.MustCompile(`([0-8])(-?)([a-z]*)`)

func livesByCounts(text string, square int) bool {
	ring := read(square, "12587630") // clockwise from the north
	switch text[len(text)-1] {
	case 'H':
		ring = read(square, "158730")
	case 'V':
		ring = read(square, "1573")
	}
	for _, term := range countAndLetters.FindAllStringSubmatch(strings.Split(text, "/")[square>>4&1], -1) {
		if int(term[1][0]-'0') == strings.Count(ring, "1") {
			return term[3] == "" || strings.Contains(term[3], letter(ring)) == (term[2] == "")
		}
	}
	return false
}

// henselRings has each of Hensel's letters before its neighbours, clockwise from the north.
const henselRings = `c01000000 e10000000
	a11000000 c01010000 e10100000 i10001000 k10010000 n01000100
	a11100000 c01010100 e10101000 i01110000 j10110000 k10100100 n11010000 q11000100 r11001000 y10010100
	a11110000 c01010101 e10101010 i11011000 j10101100 k10110100 n01110100 q11100100 r11101000 t01110010 w01101100 y11010100 z11001100`

func letter(ring string) string {
	if strings.Count(ring, "1") > 4 {
		ring = strings.NewReplacer("0", "1", "1", "0").Replace(ring)
	}
	for named := range strings.FieldsSeq(henselRings) {
		for turn := 0; turn < 8; turn += 2 {
			turned, mirrored := true, true
			for i := range 8 {
				turned = turned && ring[(turn+i)%8] == named[1+i]
				mirrored = mirrored && ring[(turn+8-i)%8] == named[1+i]
			}
			if turned || mirrored {
				return named[:1]
			}
		}
	}
	panic("no letter for " + ring)
}

// RuleSpellings returns a random rule of each family, first without B0, then
// with B0 alone, and then with B0 and survival among live neighbours.
func RuleSpellings(random *rand.Rand) (spellings []string) {
	for _, ends := range [...]struct{ empty, full bool }{{false, random.IntN(2) == 0}, {true, false}, {true, true}} {
		for _, family := range [...]struct {
			neighbours int
			suffix     string
			lettered   bool
		}{{8, "", false}, {8, "", true}, {6, "H", false}, {4, "V", false}} {
			most := family.neighbours
			birth := randomCounts(random, 1, most, family.lettered)
			survival := randomCounts(random, 0, most-1, family.lettered)
			if ends.empty {
				birth = "0" + birth
			}
			if ends.full {
				survival += fmt.Sprint(most)
			}
			spellings = append(spellings, "B"+birth+"/S"+survival+family.suffix)
			if !family.lettered {
				spellings = append(spellings, randomMap(random, most, ends.empty, ends.full))
			}
		}
	}
	return spellings
}

func randomCounts(random *rand.Rand, least, most int, lettered bool) string {
	var text strings.Builder
	for count := least; count <= most; count++ {
		if random.IntN(2) == 0 {
			continue
		}
		fmt.Fprint(&text, count)
		letters := "ceaiknjqrytwz"[:[...]int{0, 2, 6, 10, 13}[min(count, 8-count)]]
		if lettered && letters != "" {
			text.WriteString([...]string{"", "-"}[random.IntN(2)])
			for _, i := range random.Perm(len(letters))[:1+random.IntN(len(letters))] {
				text.WriteByte(letters[i])
			}
		}
	}
	return text.String()
}

func randomMap(random *rand.Rand, neighbours int, empty, full bool) string {
	outcomes := make([]byte, 2<<neighbours/8)
	density := 0.2 + 0.4*random.Float64()
	last := 8*len(outcomes) - 1
	for i := range last + 1 {
		if i == 0 && empty || i == last && full || i > 0 && i < last && random.Float64() < density {
			outcomes[i/8] |= 0x80 >> (i % 8)
		}
	}
	return "MAP" + base64.RawStdEncoding.EncodeToString(outcomes)
}
