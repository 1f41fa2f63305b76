package library

var spaceships = []Entry{
	{
		Name: "glider", Title: "Glider", Category: Spaceship,
		Finder: "Richard K. Guy", Year: 1970, Rule: conway, Period: 4, Dx: 1, Dy: 1,
		Description: "Five cells that crawl one cell diagonally every 4 generations: the emblem of Life.",
		cells:       "bo$2bo$3o!",
	},
	{
		Name: "lightweight-spaceship", Title: "Lightweight spaceship", Category: Spaceship, Aliases: []string{"lwss"},
		Finder: "John Conway", Year: 1970, Rule: conway, Period: 4, Dx: -2,
		Description: "Nine cells that fly straight at c/2, as fast as any spaceship in Life can.",
		cells:       "bo2bo$o$o3bo$4o!",
	},
	{
		Name: "middleweight-spaceship", Title: "Middleweight spaceship", Category: Spaceship, Aliases: []string{"mwss"},
		Finder: "John Conway", Year: 1970, Rule: conway, Period: 4, Dx: -2,
		Description: "One cell longer than the lightweight, and as fast: c/2.",
		cells:       "3bo$bo3bo$o$o4bo$5o!",
	},
	{
		Name: "heavyweight-spaceship", Title: "Heavyweight spaceship", Category: Spaceship, Aliases: []string{"hwss"},
		Finder: "John Conway", Year: 1970, Rule: conway, Period: 4, Dx: -2,
		Description: "The longest of the three c/2 sisters; any longer, and it would need an escort.",
		cells:       "3b2o$bo4bo$o$o5bo$6o!",
	},
	{
		Name: "schick-engine", Title: "Schick engine", Category: Spaceship,
		Finder: "Paul Schick", Year: 1972, Rule: conway, Period: 12, Dx: -6,
		Description: "Two lightweight spaceships tow a flame that flares every 12 generations.",
		cells:       "bo2bo$o$o3bo$4o9b2o$6b3o5b2o$6b2ob2o6b3o$6b3o5b2o$4o9b2o$o3bo$o$bo2bo!",
	},
	{
		Name: "coe-ship", Title: "Coe ship", Category: Spaceship,
		Finder: "Tim Coe", Year: 1995, Rule: conway, Period: 16, Dx: 8,
		Description: "A c/2 ship of period 16 with a sputtering exhaust.",
		cells:       "4b6o$2b2o5bo$2obo5bo$4bo3bo$6bo$6b2o$5b4o$5b2ob2o$7b2o!",
	},
	{
		Name: "turtle", Title: "Turtle", Category: Spaceship,
		Finder: "Dean Hickerson", Year: 1989, Rule: conway, Period: 3, Dx: -1,
		Description: "Plods straight ahead, one cell every 3 generations.",
		cells: "b3o7bo$b2o2bob2ob2o$3b3o4bo$bo2bobo3bo$o4bo4bo$o4bo4bo$bo2bobo3bo$3b3o4bo$b2o2bob2ob2o$b" +
			"3o7bo!",
	},
	{
		Name: "spider", Title: "Spider", Category: Spaceship,
		Finder: "David Bell", Year: 1997, Rule: conway, Period: 5, Dy: -1,
		Description: "A wide, flat ship that scuttles one cell every 5 generations.",
		cells: "9bo7bo$3b2obobob2o3b2obobob2o$3obob3o9b3obob3o$o3bobo5bobo5bobo3bo$4b2o6bobo6b2o$b2o9bob" +
			"o9b2o$b2ob2o15b2ob2o$5bo15bo!",
	},
	{
		Name: "dragon", Title: "Dragon", Category: Spaceship,
		Finder: "Paul Tooke", Year: 2000, Rule: conway, Period: 6, Dx: -1,
		Description: "The ship that showed c/6 to be a possible speed.",
		cells: "12bo$12b2o14bo$10bob2o5bobo4b2o$5bo3bo3b3o2bo4bo$2o3bo2bo6bobo5b3o2bo$2o3bob2o6bo3bobobo" +
			"$2o3bo10bobo7b2o$5b2o14bo6bo$7bo12bobo$7bo12bobo$5b2o14bo6bo$2o3bo10bobo7b2o$2o3bob2o6bo" +
			"3bobobo$2o3bo2bo6bobo5b3o2bo$5bo3bo3b3o2bo4bo$10bob2o5bobo4b2o$12b2o14bo$12bo!",
	},
	{
		Name: "weekender", Title: "Weekender", Category: Spaceship,
		Finder: "David Eppstein", Year: 2000, Rule: conway, Period: 7, Dy: -2,
		Description: "Covers two cells every 7 generations, as a weekend is two days of seven.",
		cells:       "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!",
	},
	{
		Name: "loafer", Title: "Loafer", Category: Spaceship,
		Finder: "Josh Ball", Year: 2013, Rule: conway, Period: 7, Dx: -1,
		Description: "Twenty cells that shove a loaf along, one cell every 7 generations.",
		cells:       "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!",
	},
	{
		Name: "copperhead", Title: "Copperhead", Category: Spaceship,
		Finder: "zdr", Year: 2016, Rule: conway, Period: 10, Dy: -1,
		Description: "Slithers at c/10, and went unnoticed for 46 years although it is small.",
		cells:       "b4o2$bo2bo$ob2obo$o4bo2$o4bo$2o2b2o$6o$bo2bo$2b2o$2b2o!",
	},
	{
		Name: "canada-goose", Title: "Canada goose", Category: Spaceship,
		Finder: "Jason Summers", Year: 1999, Rule: conway, Period: 4, Dx: -1, Dy: -1,
		Description: "A glider's head on a long neck and wings, flying diagonally at c/4.",
		cells:       "3o$o9b2o$bo6b3obo$3b2o2b2o$4bo$8bo$4b2o3bo$3bobob2o$3bobo2bob2o$2bo4b2o$2b2o$2b2o!",
	},
	{
		Name: "crab", Title: "Crab", Category: Spaceship,
		Finder: "Jason Summers", Year: 2000, Rule: conway, Period: 4, Dx: -1, Dy: -1,
		Description: "Sidles diagonally at the glider's speed, on as few as 25 cells.",
		cells:       "8b2o$7b2o$9bo$11b2o$10bo2$9bo2bo$b2o5b2o$2o5bo$2bo4bobo$4b2o2bo$4b2o!",
	},
	{
		Name: "lobster", Title: "Lobster", Category: Spaceship,
		Finder: "Matthias Merzenich", Year: 2011, Rule: conway, Period: 7, Dx: -1, Dy: -1,
		Description: "Has two gliders for claws, and moves one cell diagonally every 7 generations.",
		cells: "12b3o$12bo$13bo2b2o$16b2o$12b2o$13b2o$12bo2bo2$14bo2bo$14bo3bo$15b3obo$20bo$2o2bobo13bo$" +
			"obob2o13bo$o4bo2b2o13b2o$6bo3bo6b2o2b2o2bo$2b2o6bo6bo2bo$2b2o4bobo4b2o$9bo5bo3bo3bo$10bo" +
			"2bo4b2o$11b2o3bo5bobo$15bo8b2o$15bo4bo$14bo3bo$14bo5b2o$15bo5bo!",
	},
	{
		Name: "cordership", Title: "2-engine Cordership", Category: Spaceship,
		Finder: "Aidan F. Pierce", Year: 2017, Rule: conway, Period: 96, Dx: 8, Dy: 8,
		Description: "Two switch engines burn each other's debris and so travel cleanly at c/12.",
		cells: "19b2o$19b4o$19bob2o2$20bo$19b2o$19b3o$21bo$33b2o$33b2o7$36bo$35b2o$34bo3bo$35b2o2bo$40bo" +
			"$37bobo$38bo$38bo$38b2o$38b2o3$13bo10bo$12b5o5bob2o11bo$11bo10bo3bo9bo$12b2o8b3obo9b2o$" +
			"13b2o9b2o12bo$2o13bo21b3o$2o35b3o7$8b2o$8b2o11b2o$19b2o2bo$24bo3bo$18bo5bo3bo$19bo2b2o3b" +
			"obo$20b3o5bo$28bo!",
	},
	{
		Name: "sir-robin", Title: "Sir Robin", Category: Spaceship, Aliases: []string{"knightship"},
		Finder: "Adam P. Goucher and Tomas Rokicki", Year: 2018, Rule: conway, Period: 6, Dx: -1, Dy: -2,
		Description: "Moves like a knight in chess, two cells and one aside, every 6 generations.",
		cells: "4b2o$4bo2bo$4bo3bo$6b3o$2b2o6b4o$2bob2o4b4o$bo4bo6b3o$2b4o4b2o3bo$o9b2o$bo3bo$6b3o2b2o2b" +
			"o$2b2o7bo4bo$13bob2o$10b2o6bo$11b2ob3obo$10b2o3bo2bo$10bobo2b2o$10bo2bobobo$10b3o6bo$11b" +
			"obobo3bo$14b2obobo$11bo6b3o2$11bo9bo$11bo3bo6bo$12bo5b5o$12b3o$16b2o$13b3o2bo$11bob3obo$" +
			"10bo3bo2bo$11bo4b2ob3o$13b4obo4b2o$13bob4o4b2o$19bo$20bo2b2o$20b2o$21b5o$25b2o$19b3o6bo$" +
			"20bobo3bobo$19bo3bo3bo$19bo3b2o$18bo6bob3o$19b2o3bo3b2o$20b4o2bo2bo$22b2o3bo$21bo$21b2ob" +
			"o$20bo$19b5o$19bo4bo$18b3ob3o$18bob5o$18bo$20bo$16bo4b4o$20b4ob2o$17b3o4bo$24bobo$28bo$" +
			"24bo2b2o$25b3o$22b2o$21b3o5bo$24b2o2bobo$21bo2b3obobo$22b2obo2bo$24bobo2b2o$26b2o$22b3o" +
			"4bo$22b3o4bo$23b2o3b3o$24b2ob2o$25b2o$25bo2$24b2o$26bo!",
	},
}
