package library

var methuselahs = []Entry{
	{
		Name: "r-pentomino", Title: "R-pentomino", Category: Methuselah, Aliases: []string{"f-pentomino"},
		Finder: "John Conway", Rule: conway, Lifespan: 1103,
		Description: "Five cells that boil for 1,103 generations and throw off six gliders.",
		cells:       "b2o$2o$bo!",
	},
	{
		Name: "diehard", Title: "Diehard", Category: Methuselah,
		Rule: conway, Lifespan: 130,
		Description: "Seven cells that struggle for 130 generations and then vanish without trace.",
		cells:       "6bo$2o$bo3b3o!",
	},
	{
		Name: "acorn", Title: "Acorn", Category: Methuselah,
		Finder: "Charles Corderman", Year: 1971, Rule: conway, Lifespan: 5206,
		Description: "Seven cells that grow into 633 over 5,206 generations.",
		cells:       "bo$3bo$2o2b3o!",
	},
	{
		Name: "century", Title: "Century", Category: Methuselah,
		Rule: conway, Lifespan: 103,
		Description: "Six cells that take 103 generations to become three blocks and a blinker.",
		cells:       "2b2o$3o$bo!",
	},
	{
		Name: "herschel", Title: "Herschel", Category: Methuselah,
		Rule: conway, Lifespan: 128,
		Description: "The seven cells that carry signals in Life circuits; left alone, they burn out in 128 generations.",
		cells:       "o$3o$obo$2bo!",
	},
	{
		Name: "herschel-parent", Title: "Herschel parent", Category: Methuselah,
		Rule: conway, Lifespan: 129,
		Description: "Six cells that are a Herschel one generation later.",
		cells:       "2bo$2o$2bobo$4bo!",
	},
	{
		Name: "b-heptomino", Title: "B-heptomino", Category: Methuselah,
		Rule: conway, Lifespan: 148,
		Description: "Surges forward before it collapses, which makes it the engine of many puffers.",
		cells:       "ob2o$3o$bo!",
	},
	{
		Name: "pi-heptomino", Title: "Pi-heptomino", Category: Methuselah,
		Rule: conway, Lifespan: 173,
		Description: "Seven cells shaped like the Greek letter, whose mirrored blast lasts 173 generations.",
		cells:       "3o$obo$obo!",
	},
	{
		Name: "queen-bee", Title: "Queen bee", Category: Methuselah,
		Rule: conway, Lifespan: 191,
		Description: "Turns round every 15 generations and lays a beehive, which wrecks it unless a block eats the hive.",
		cells:       "3bo$2bobo$bo3bo$2b3o$2o3b2o!",
	},
	{
		Name: "stairstep-hexomino", Title: "Stairstep hexomino", Category: Methuselah, Aliases: []string{"lumps-of-muck"},
		Rule: conway, Lifespan: 63,
		Description: "Six cells that churn for 63 generations and leave four blocks.",
		cells:       "2b2o$b2o$2o!",
	},
	{
		Name: "thunderbird", Title: "Thunderbird", Category: Methuselah,
		Rule: conway, Lifespan: 243,
		Description: "Two rows of three that spread symmetric wings for 243 generations.",
		cells:       "3o2$bo$bo$bo!",
	},
	{
		Name: "switch-engine", Title: "Switch engine", Category: Methuselah,
		Finder: "Charles Corderman", Year: 1971, Rule: conway, Lifespan: 3911,
		Description: "Walks diagonally at c/12 until its own exhaust catches it; Corderships are built from it.",
		cells:       "bobo$o$bo2bo$3b3o!",
	},
	{
		Name: "multum-in-parvo", Title: "Multum in parvo", Category: Methuselah,
		Finder: "Charles Corderman", Rule: conway, Lifespan: 3933,
		Description: "Latin for much in little: seven cells that last 3,933 generations.",
		cells:       "3b3o$2bo2bo$bo$o!",
	},
	{
		Name: "7468m", Title: "7468M", Category: Methuselah,
		Finder: "Tomas Rokicki", Year: 2005, Rule: conway, Lifespan: 7468,
		Description: "Eight cells in a 6x4 box that last 7,468 generations.",
		cells:       "4bo$4b2o$2ob2o$o!",
	},
	{
		Name: "rabbits", Title: "Rabbits", Category: Methuselah,
		Finder: "Andrew Trevorrow", Year: 1986, Rule: conway, Lifespan: 17331,
		Description: "Nine cells that breed for 17,331 generations.",
		cells:       "o3b3o$3o2bo$bo!",
	},
	{
		Name: "bunnies", Title: "Bunnies", Category: Methuselah,
		Finder: "Robert Wainwright and Andrew Trevorrow", Rule: conway, Lifespan: 17332,
		Description: "Nine cells that turn into the rabbits, and so last one generation longer.",
		cells:       "o5bo$2bo3bo$2bo2bobo$bobo!",
	},
	{
		Name: "blom", Title: "Blom", Category: Methuselah,
		Finder: "Dean Hickerson", Year: 2002, Rule: conway, Lifespan: 23314,
		Description: "Thirteen cells in a 12x5 box that need 23,314 generations to settle.",
		cells:       "o10bo$b4o6bo$2b2o7bo$10bo$8bobo!",
	},
	{
		Name: "justyna", Title: "Justyna", Category: Methuselah,
		Finder: "Andrzej Okrasinski", Year: 2004, Rule: conway, Lifespan: 26458,
		Description: "Twenty cells in four clumps that last 26,458 generations.",
		cells:       "17bo$16bo2bo$17b3o$17bo2bo2$2o16bo$bo16bo$18bo8$19b3o$11b3o!",
	},
	{
		Name: "iwona", Title: "Iwona", Category: Methuselah,
		Finder: "Andrzej Okrasinski", Year: 2004, Rule: conway, Lifespan: 28786,
		Description: "Nineteen cells that run for 28,786 generations and end as 3,091.",
		cells:       "14b3o6$2bo$3b2o$3bo14bo$18bo$18bo$19bo$18b2o$7b2o$8bo5$2o$bo!",
	},
	{
		Name: "lidka", Title: "Lidka", Category: Methuselah,
		Finder: "Andrzej Okrasinski and David Bell", Year: 2005, Rule: conway, Lifespan: 29055,
		Description: "Two small clumps, thirteen cells in all, that last 29,055 generations.",
		cells:       "bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!",
	},
	{
		Name: "edna", Title: "Edna", Category: Methuselah,
		Finder: "Erik de Neve", Rule: conway, Lifespan: 31192,
		Description: "A 20x20 soup that boils for 31,192 generations.",
		cells: "2bo2bo2bo5bo4bo$2b2o4bo2bo2b2obo$b4ob2ob4obobobo$2obo5b2ob2o2b3o$8bo2bo2b3o$3ob2o3bo2bo2bo3bo$b" +
			"4o5bo2b3o2b2o$obo2bo3bo5bobo$2obob2ob3obo$2bo2b2o5bobo2bobo$2o2bobob2o3bo2b2o$4bobo3bobo4b2o$bo" +
			"2bobo4bo2b2o$3o3bo3bo4b4o$2ob2o6bo4bo2bo$5bo3bobo6b2o$6bo2bo5bobo$8bo2bo2bobo$2b4obo2bob2o5bo$ob" +
			"2o2bo6b2ob3o!",
	},
	{
		Name: "fred", Title: "Fred", Category: Methuselah,
		Finder: "Schneelocke", Year: 2010, Rule: conway, Lifespan: 35426,
		Description: "A 20x20 soup that outlives Edna, with 35,426 generations.",
		cells: "5bo8bo2b2o$bo5b6o2bobo$3b6ob2o2bobo$o2bo2b2obo3bo4b2o$obob3o2bobo6bo$bob4o2b3o5b2o$bo2b3ob2obob" +
			"3o$o2bo4bo3bo6bo$b2o2b3o3bo3bo$obo3b2obo3bo2bobo$bo6bobo5b2o$6o2b3o2bo$2bo4b3o5bobo$2b2ob2o5bo3b" +
			"3o$3bo2b4obobo2bob2o$o4bo6b2obobo$o2bo2b2obobo$bo5bo2bo2bobobo$b3ob2obo$ob3obo6bo3b2o!",
	},
	{
		Name: "40514m", Title: "40514M", Category: Methuselah,
		Finder: "Emerson J. Perkins", Year: 2011, Rule: conway, Lifespan: 40514,
		Description: "Eighteen cells, mostly blinkers, that last 40,514 generations.",
		cells:       "77bo$77bo$77bo21$3o20$3bo$3bo$3bo5$20b3o$9b3o10bo$22bo$21bo!",
	},
	{
		Name: "52513m", Title: "52513M", Category: Methuselah,
		Finder: "Dylan Chen", Year: 2021, Rule: conway, Lifespan: 52513,
		Description: "A 16x16 soup that takes 52,513 generations to settle.",
		cells: "3o2b2obob2ob3o$2obob3o4bobo$bo2bo2bobob3obo$2bo2b2o3bo2bo$2bo5bobo3b2o$o4b2o3b3obo$3b2o2bo2bobo" +
			"2bo$2b4obo2bob2o$2ob2o2b2o5b2o$ob4obo4b3o$o3b4o2b3o$b10o2b3o$2o3bob3obob3o$b2ob6o3bobo$obo5b4obo" +
			"$3obobob2o5bo!",
	},
}
