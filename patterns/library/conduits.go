package library

// Each conduit comes with the signal that enters it.
var conduits = []Entry{
	{
		Name: "syringe", Title: "Syringe", Category: Conduit,
		Finder: "Tanner Jacobi", Year: 2015, Rule: conway,
		Description: "Turns a glider into a Herschel, and is the usual way into a Herschel track.",
		cells: "4bo$5bo$3b3o$18bo$16b3o$15bo$15b2o$2o$bo$bob2o$2bo2bo$3b2o$18b2o$18b2o4$27bo3b2o$26bobo3bo$25bob" +
			"o3bo$21b2obobo3bo$21b2obo2b4obo$25bobo3bobo$21b2ob2o2bo2bobo$22bobo2b2o3bo$10b2o10bobo$10b2o11bo!",
	},
	{
		Name: "b60", Title: "B60", Category: Conduit,
		Finder: "Michael Simkin", Year: 2015, Rule: conway,
		Description: "Three blocks that turn a Herschel round in 60 generations; two of them make the Simkin glider gun.",
		cells:       "6b2o5b2o$6b2o5b2o2$9b2o$9b2o5$o$obo$3o$2bo!",
	},
	{
		Name: "r64", Title: "R64", Category: Conduit,
		Finder: "David Buckingham", Year: 1995, Rule: conway,
		Description: "Four blocks that turn a Herschel to the right in 64 generations.",
		cells: "10b2o$10b2o5b2o$17b2o3$15b2o$15b2o$21b2o$21b2o4$bo$bobo$b3o$3bo4$3b2ob2o$2bobobobo$2bobo2bo$b2ob" +
			"o$o3b2o$bobo2bobo$2ob2o2b2o!",
	},
	{
		Name: "fx77", Title: "Fx77", Category: Conduit,
		Finder: "David Buckingham", Year: 1996, Rule: conway,
		Description: "Moves a Herschel forward and mirrors it in 77 generations.",
		cells:       "o$3o$3bo$2b2o11b2o$15b2o6$bo$bobo$b3o$3bo6$11b2o6b2o$10bo2bo5b2o$10bo2bo$11b2o!",
	},
	{
		Name: "l112", Title: "L112", Category: Conduit,
		Finder: "David Buckingham", Year: 1996, Rule: conway,
		Description: "Turns a Herschel to the left in 112 generations.",
		cells: "13b2o$13b2o$4b2o$4bo2bo$2o4b2o$bo20b2o$bobo18bo$2b2o16bobo$20b2o6$2bo$2bobo$2b3o$4bo2$14b2o$14b" +
			"2o2b2o$18bobo$20bo$20b2o!",
	},
	{
		Name: "f116", Title: "F116", Category: Conduit,
		Finder: "Paul Callahan", Year: 1997, Rule: conway,
		Description: "Moves a Herschel 32 cells forward in 116 generations.",
		cells:       "8bo$8b3o$11bo$10b2o11$o$obo$3o$2bo6$25b2o$19b2o5bo$19bobob3o$12b2o7bobo$12b2o7b2o!",
	},
	{
		Name: "f117", Title: "F117", Category: Conduit,
		Finder: "David Buckingham", Year: 1996, Rule: conway,
		Description: "Moves a Herschel 40 cells forward in 117 generations.",
		cells: "22b2o$23bo$10bo11bo$10b3o9b2o$13bo$2o10b2o$bo$bobo$2b2o$25b2o$25b2o5$2bo$2bobo$2b3o$4bo11b2o$16b" +
			"o$17b3o$19bo!",
	},
	{
		Name: "l156", Title: "L156", Category: Conduit,
		Finder: "David Buckingham", Year: 1996, Rule: conway,
		Description: "Turns a Herschel to the left in 156 generations, on a wider bend than L112.",
		cells: "17b2o$17b2o2$8b2obo$8bob2o$26b2o$26bo$24bobo$24b2o2$9bo$9b3o$o11bo$3o8b2o14bo$3bo22bobo$2b2o23bo" +
			"7$bo20b2o$bobo18bobo$b3o20bo$3bo11b2o7b2o$15bo$16b3o$18bo!",
	},
}
