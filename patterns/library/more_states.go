package library

const (
	briansBrain = "/2/3"
	starWars    = "345/2/4"
	boscosRule  = "R5,C0,M1,S34..58,B34..45,NM"
	wireWorld   = "WireWorld"
)

// moreStates has the patterns of rules with more states or a larger range.
var moreStates = []Entry{
	{
		Name: "brians-brain-ship", Title: "Brian's Brain ship", Category: Spaceship,
		Rule: briansBrain, Period: 1, Dy: -1,
		Description: "In Brian's Brain, two firing cells can only go forward, as the two behind them are still resting.",
		cells:       "2A$2B!",
	},
	{
		Name: "brians-brain-glider", Title: "Brian's Brain glider", Category: Spaceship,
		Rule: briansBrain, Period: 4, Dx: -1, Dy: -1,
		Description: "In Brian's Brain, where most things fly straight at full speed, six cells that creep diagonally.",
		cells:       "2.A$.BAB$A$.B!",
	},
	{
		Name: "brians-brain-p3", Title: "Brian's Brain p3", Category: Oscillator,
		Rule: briansBrain, Period: 3,
		Description: "In Brian's Brain, no cell fires twice running, yet these eight keep a wheel turning on the spot.",
		cells:       "2.A$A2B$.2BA$.A!",
	},
	{
		Name: "star-wars-p12", Title: "Star Wars p12", Category: Oscillator,
		Rule: starWars, Period: 12,
		Description: "In Star Wars, a spark circles a fixed cross of five cells.",
		cells:       ".A$3AC$.A.B$2.A!",
	},
	{
		Name: "star-wars-gun", Title: "Star Wars gun", Category: Gun,
		Rule: starWars, Period: 4,
		Description: "In Star Wars, six cells in a rectangle build a fortress that fires for ever.",
		cells:       "3A$3A!",
	},
	{
		Name: "frogs-ship", Title: "Frogs ship", Category: Spaceship,
		Rule: "12/34/3", Period: 5, Dy: -1,
		Description: "In Frogs, six cells that take five generations to hop one cell.",
		cells:       "A2.A$A2.A$.2A!",
	},
	{
		Name: "bosco", Title: "Bosco", Category: Oscillator,
		Finder: "Kellie Evans", Rule: boscosRule, Period: 166,
		Description: "With a range of five cells, a hollow blob that sets off, turns about and comes home.",
		cells:       "6bo$4b5o$2b5ob2o$b5o3b2o$b4o5bo$4o5b3o$b4o3b3o$b5ob4o$2b8o$3b7o$4b5o!",
	},
	{
		Name: "bosco-bug", Title: "Bosco bug", Category: Spaceship,
		Rule: boscosRule, Period: 6, Dx: 5,
		Description: "In Bosco's rule, a blob with a hole in it that crawls five cells in six generations.",
		cells:       "3b3o$2b6o$b9o$2o3b5o$o4b5o$o4b5o$2o3b5o$b9o$2b6o$3b3o!",
	},
	{
		Name: "bosco-diagonal-bug", Title: "Bosco diagonal bug", Category: Spaceship,
		Rule: boscosRule, Period: 16, Dx: -8, Dy: -8,
		Description: "In Bosco's rule, a bug that goes diagonally, twice as fast as Life's glider.",
		cells:       "4b3o$3b5o$2b7o$b9o$10o$5o3b2o$5o4bo$b4o3b2o$2b4ob2o$3b5o!",
	},
	{
		Name: "wireworld-diodes", Title: "WireWorld diodes", Category: Oscillator,
		Rule: wireWorld, Period: 6,
		Description: "In WireWorld, a clock sends electrons both ways into equal diodes, and only those that go right get through.",
		cells:       "4.2C5.BA6.2C$5C.2CABC2.4CBAC.2CBA$4.2C5.2C6.2C!",
	},
	{
		Name: "wireworld-xor", Title: "WireWorld XOR gate", Category: Oscillator,
		Rule: wireWorld, Period: 36,
		Description: "In WireWorld, clocks of period 12 and 18 feed a gate that passes an electron unless two come together.",
		cells:       "4.3CBA$3.C5.6C$4.5C6.C$14.4C$14.C2.2CBA2C$14.4C$.8C6.C$C8.6C$.6CBA!",
	},
	{
		Name: "langtons-ant", Title: "Langton's ant", Category: Puffer, Aliases: []string{"ant"},
		Finder: "Christopher Langton", Year: 1986, Rule: "Langtons-Ant", Period: 104, Dx: -2, Dy: 2, Growth: 12,
		Description: "An ant that turns by the colour of its cell and flips it, wanders for about 10,000 steps, and then builds a straight road.",
		cells:       "B!",
	},
	{
		Name: "history-r-pentomino", Title: "LifeHistory R-pentomino", Category: Methuselah,
		Rule: "LifeHistory", Lifespan: 1103,
		Description: "In LifeHistory, the R-pentomino's five cells stay marked, and a trail shows everywhere that life has been.",
		cells:       ".2E$2E$.E!",
	},
}
