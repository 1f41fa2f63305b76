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
		Name: "thunderbird", Title: "Thunderbird", Category: Methuselah,
		Rule: conway, Lifespan: 243,
		Description: "Two rows of three that spread symmetric wings for 243 generations.",
		cells:       "3o2$bo$bo$bo!",
	},
	{
		Name: "multum-in-parvo", Title: "Multum in parvo", Category: Methuselah,
		Finder: "Charles Corderman", Rule: conway, Lifespan: 3933,
		Description: "Latin for much in little: seven cells that last 3,933 generations.",
		cells:       "3b3o$2bo2bo$bo$o!",
	},
	{
		Name: "rabbits", Title: "Rabbits", Category: Methuselah,
		Finder: "Andrew Trevorrow", Year: 1986, Rule: conway, Lifespan: 17331,
		Description: "Nine cells that breed for 17,331 generations.",
		cells:       "o3b3o$3o2bo$bo!",
	},
	{
		Name: "blom", Title: "Blom", Category: Methuselah,
		Finder: "Dean Hickerson", Year: 2002, Rule: conway, Lifespan: 23314,
		Description: "Thirteen cells in a 12x5 box that need 23,314 generations to settle.",
		cells:       "o10bo$b4o6bo$2b2o7bo$10bo$8bobo!",
	},
	{
		Name: "lidka", Title: "Lidka", Category: Methuselah,
		Finder: "Andrzej Okrasinski and David Bell", Year: 2005, Rule: conway, Lifespan: 29055,
		Description: "Two small clumps, thirteen cells in all, that last 29,055 generations.",
		cells:       "bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!",
	},
}
