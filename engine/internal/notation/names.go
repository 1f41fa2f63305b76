package notation

import "strings"

// A Named is a rule that has a name.
type Named struct {
	Spelling    string
	Names       string // with spaces between them, the usual one first
	Title       string
	Description string
}

// NamedRules lists them, the best known first. It must not be changed.
var NamedRules = [...]Named{
	{"B3/S23", "life conway conways-life conway-life game-of-life conways-game-of-life standard", "Conway's Life", "Soups boil down to still lifes, blinkers and gliders."},
	{"B36/S23", "highlife", "HighLife", "Much like Life, with a small pattern that copies itself."},
	{"B3/S2-i34q", "tlife", "tlife", "Soups die down fast, and the T-tetromino is a spaceship."},
	{"B3678/S34678", "day-and-night day-night", "Day & Night", "Live and dead cells obey the same law, in drifting blots."},
	{"B36/S125", "2x2", "2x2", "Patterns made of 2x2 blocks stay made of them."},
	{"B34/S34", "34-life 3-4-life", "34 Life", "Many small oscillators, but large soups grow for ever."},
	{"B357/S1358", "amoeba", "Amoeba", "Seething blobs that hover between growing and shrinking."},
	{"B4678/S35678", "anneal", "Anneal", "Regions merge and their borders grow smooth."},
	{"B0123478/S01234678", "antilife", "AntiLife", "Life with live and dead exchanged, so it is shown as Life."},
	{"B345/S4567", "assimilation", "Assimilation", "Soups set into lasting, nearly solid diamonds."},
	{"B378/S235678", "coagulations", "Coagulations", "A spreading soup that leaves solid clots behind."},
	{"B3/S45678", "coral", "Coral", "Creeps outward, leaving a texture like coral."},
	{"B35678/S5678", "diamoeba", "Diamoeba", "Solid diamonds with restless edges."},
	{"B3/S023", "dotlife", "DotLife", "Life in which lone cells survive, and soups keep growing."},
	{"B37/S23", "drylife", "DryLife", "Like Life in the small, but large soups slowly spread."},
	{"B3/S238", "eightlife", "EightLife", "Life in which a cell that is wholly surrounded survives."},
	{"B3/S12", "flock", "Flock", "Soups soon settle into a scatter of tiny still lifes."},
	{"B1357/S02468", "fredkin", "Fredkin", "Every pattern turns into nine copies of itself."},
	{"B1/S1", "gnarl", "Gnarl", "A single cell grows into a knotted square."},
	{"B2/S34H", "hexlife hexagonal-life", "Hexagonal Life", "Six neighbours a cell; soups settle into small oscillators."},
	{"B38/S238", "honeylife", "HoneyLife", "Close to Life, with births and survival on eight neighbours."},
	{"B0123478/S34678", "inverselife", "InverseLife", "Close to Life, but drawn as holes in a live background."},
	{"B2-a/S12", "just-friends", "Just Friends", "A birth needs two parents that are not side by side."},
	{"B2n3/S23-q", "leaplife", "LeapLife", "Close to Life, with a small ship that moves like a knight."},
	{"B3/S012345678", "life-without-death lwod flakes", "Life without Death", "Nothing dies: ink blots spread and shoot out ladders."},
	{"B2/S0", "live-free-or-die", "Live Free or Die", "Only lone cells survive, and most patterns explode."},
	{"B345/S5", "longlife", "LongLife", "Small patterns oscillate with very long periods."},
	{"B3/S12345", "maze", "Maze", "Grows outward and sets into a maze."},
	{"B3/S1234", "mazectric", "Mazectric", "A maze with longer, straighter corridors."},
	{"B368/S245", "morley move", "Morley", "Soups fade fast, leaving slow spaceships and puffers."},
	{"B38/S23", "pedestrian-life", "Pedestrian Life", "Close to Life, with a natural ship that moves obliquely."},
	{"B357/S238", "pseudo-life", "Pseudo Life", "Soups look like Life's, but few of its patterns work."},
	{"B1357/S1357", "replicator", "Replicator", "Every pattern turns into eight copies of itself."},
	{"B2/S", "seeds", "Seeds", "Every cell dies at once, yet most patterns explode."},
	{"B234/S", "serviettes persian-rug", "Serviettes", "A single block weaves ever larger carpets."},
	{"B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e", "snowflakes", "Snowflakes", "Soups soon freeze into lone cells and small flakes."},
	{"B3678/S235678", "stains", "Stains", "Soups spread a little and set into solid blots."},
	{"B5678/S45678", "vote majority", "Vote", "Each cell joins the majority of its 3x3 square."},
	{"B45678/S2345", "walled-cities", "Walled Cities", "Busy regions enclosed by walls that stand still."},

	// Rules of more states or a larger range.
	{"/2/3", "brians-brain", "Brian's Brain", "Cells fire once and rest once, in swarms of ships."},
	{"345/2/4", "star-wars", "Star Wars", "Fleets of fast ships fly between fixed fortresses."},
	{"WireWorld", "wireworld", "WireWorld", "Electrons run along wires, through gates and clocks."},
	{"Langtons-Ant", "langtons-ant ant", "Langton's Ant", "An ant wanders for 10,000 steps, then builds a highway."},
	{"R5,C0,M1,S34..58,B34..45,NM", "bosco boscos-rule bugs", "Bosco's Rule", "Life at range 5, where hollow blobs crawl about."},
	{"LifeHistory", "lifehistory", "LifeHistory", "Life that leaves a trail, and keeps marks on the board."},
	{"2/13/21", "fireworks", "Fireworks", "Sparks burst and fade through twenty states."},
	{"12/34/3", "frogs", "Frogs", "Soups break up into small ships that hop."},
	{"12345/45678/8", "lava", "Lava", "Thick fronts flow outward and crust over."},
	{"2/234/5", "spirals", "Spirals", "Waves curl into square spirals."},
	{"3456/2/6", "sticks", "Sticks", "Ships lay down straight walls and run along them."},
	{"R4,C0,M1,S41..81,B41..81,NM", "majority-r4", "Majority, range 4", "Each cell joins the majority of its 9x9 square."},
	{"R7,C0,M1,S100..200,B75..170,NM", "waffle", "Waffle", "A small disc grows into a fine lattice."},
	{"R8,C0,M0,S163..223,B74..252,NM", "globe", "Globe", "A disc swells and ripples into rings."},
}

// Resolve returns the spelling of a named rule of any family, whatever the case,
// spaces and punctuation of the name. It returns any other text as it is.
func Resolve(text string) string {
	bare := func(name string) string {
		return strings.Map(func(r rune) rune {
			if strings.ContainsRune("-_'’&", r) {
				return -1
			}
			return r
		}, name)
	}
	if strings.Contains(text, "/") {
		return text
	}
	typed := bare(strings.ToLower(strings.Join(strings.Fields(text), "")))
	for _, known := range NamedRules {
		for name := range strings.FieldsSeq(known.Names) {
			if bare(name) == typed {
				return known.Spelling
			}
		}
	}
	return text
}
