package library

var guns = []Entry{
	{
		Name: "gosper-glider-gun", Title: "Gosper glider gun", Category: Gun, Aliases: []string{"gosper-gun", "glider-gun"},
		Finder: "Bill Gosper", Year: 1970, Rule: conway, Period: 30, Growth: 5,
		Description: "Fires a glider every 30 generations, and so first proved that Life can grow for ever.",
		cells: "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11b" +
			"o3bo$12b2o!",
	},
	{
		Name: "simkin-glider-gun", Title: "Simkin glider gun", Category: Gun, Aliases: []string{"simkin-gun"},
		Finder: "Michael Simkin", Year: 2015, Rule: conway, Period: 120, Growth: 5,
		Description: "A Herschel bounces between blocks and sheds a glider every 120 generations.",
		cells: "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b" +
			"3o$23bo!",
	},
	{
		Name: "new-gun", Title: "New gun", Category: Gun, Aliases: []string{"p46-gun"},
		Finder: "Bill Gosper", Year: 1971, Rule: conway, Period: 46, Growth: 5,
		Description: "Two twin bees shuttles strike sparks that become a glider every 46 generations.",
		cells: "25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$2o15b2o$2o" +
			"16b2o$13b2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo!",
	},
	{
		Name: "p22-gun", Title: "Period-22 glider gun", Category: Gun,
		Finder: "David Eppstein", Year: 2000, Rule: conway, Period: 22, Growth: 5,
		Description: "Two like oscillators rub together and make a glider every 22 generations.",
		cells: "18b2o$19bo7bo$19bobo14b2o$20b2o12b2o2bo$24b3o7b2ob2o$24b2ob2o7b3o$24bo2b2o12b2o$25b2o14b" +
			"obo$35bo7bo$43b2o2$2o$bo$bobo13b3o$2b2o3bo8bo3bo$6bob2o6bo4bo$5bo4bo6b2obo$6bo3bo8bo3b2o" +
			"$7b3o13bobo$25bo$25b2o!",
	},
	{
		Name: "twogun", Title: "Twogun", Category: Gun, Aliases: []string{"p60-gun"},
		Finder: "V. Everett Boyer and Doug Petrie", Rule: conway, Period: 60, Growth: 5,
		Description: "Two Gosper guns whose streams thin each other to one glider every 60 generations.",
		cells: "27bo$25bobo$15b2o6b2o12b2o$14bo3bo4b2o12b2o$3b2o8bo5bo3b2o$3b2o8bo3bob2o4bobo$13bo5bo7bo" +
			"$14bo3bo$15b2o$26bo$27b2o$26b2o4$21b2o$9bobo10b2o$9bo2bo8bo$2o10b2o11b2o$2o8bo3b2o8bobo$" +
			"5b2o5b2o9bo6b2o$4bo4bo2bo10bo2bo2bo2bo$9bobo11bo6b3o$24bobo5b3o$25b2o6bobo$35bo$35b2o!",
	},
	{
		Name: "ak94-gun", Title: "AK-94", Category: Gun,
		Finder: "Mike Playle", Year: 2013, Rule: conway, Period: 94, Growth: 5,
		Description: "A restless honey farm, held by still lifes, that fires once every 94 generations.",
		cells: "7bo7bo7b2o$7b3o5b3o5b2o$10bo7bo$9b2o6b2o16b2o$30b2o2bo2bo$30bobo2b2o$33b2o$5bo28bo$5b3o" +
			"26bob2o$8bo22b2obo2bo$7b2o22b2ob2o3$17bo$2b2ob2o9bobo10b2o$o2bob2o8bo3bo9bo$2obo11bo3bo" +
			"10b3o$3bo11bo3bo12bo$3b2o11bobo$b2o2bobo9bo$o2bo2b2o$b2o16b2o$19bo$13b2o5b3o$13b2o7bo!",
	},
	{
		Name: "b-52-bomber", Title: "B-52 bomber", Category: Gun,
		Finder: "Noam Elkies", Year: 1996, Rule: conway, Period: 104, Growth: 10,
		Description: "A B-heptomino flies back and forth and drops a glider at each turn, 52 generations apart.",
		cells: "b2o$b2o17bo$19bobo12bobo$20bo12bo$2o7b2o23bo2bo$2obo5b2o23bobobo$3bo23bo7bo2bo$3bo23b2o" +
			"7b2o$o2bo17b2o5bo$b2o18bo$21b3o$36b2o$36b2o$b2o$o2bo$obobo16bobo4b2o5b2o$bo2bo17b2o4b2o" +
			"5b2obo$5bo12bo3bo15bo$2bobo12bobo18bo$18bo16bo2bo$36b2o!",
	},
	{
		Name: "mwss-gun", Title: "Period-46 MWSS gun", Category: Gun,
		Finder: "Matthias Merzenich", Year: 2017, Rule: conway, Period: 46,
		Description: "Launches a middleweight spaceship every 46 generations, with no gliders involved.",
		cells: "6bo$6b3o$9bo$8b2o$2b2o$3bo$2bo$2b2o2$2b2o7bobo2bobo$2bobo6bo2bo3bo$3bo5b2o3bobobo$3o7b3o" +
			"bo$o6b2o5b2o8b3o$7b2o4b2o8bo3bo$7b2o3bo9bo5bo$7b2obobo8bo3bo3bo$7b2obobo8bo7bo5b2o$21bob" +
			"o3bobo5b2o$17b2o3b2o3b2o$10b2o4bobo$6b2o2b2o4bo19b2o$5bobo7b2o19bo$5bo31b3o$4b2o19bo13bo" +
			"$19b2obobobo$19bob2ob2obo$27bo$27b2o!",
	},
}
