package library

var eaters = []Entry{
	{
		Name: "eater-1", Title: "Eater 1", Category: Eater, Aliases: []string{"eater", "fishhook"},
		Finder: "Bill Gosper", Year: 1971, Rule: conway, Period: 1,
		Description: "Swallows a glider that comes from the top left, and is whole again 4 generations later.",
		cells:       "2o$obo$2bo$2b2o!",
	},
	{
		Name: "eater-2", Title: "Eater 2", Category: Eater,
		Finder: "David Buckingham", Rule: conway, Period: 1,
		Description: "A block in a cradle that takes gliders on several neighbouring lanes.",
		cells:       "2obo$2ob3o$6bo$2ob3o$bobo$bobo$2bo!",
	},
	{
		Name: "eater-3", Title: "Eater 3", Category: Eater,
		Finder: "David Buckingham", Rule: conway, Period: 1,
		Description: "A loaf that flips over as it takes a bite, and a frame that flips it back.",
		cells:       "9b2o$4b2o2bo2bo$bo2bo4bobo$obobo5bo$bo2bob2o$4bo2bo$5bo4bo$6b5o2$8bo$7bobo$8bo!",
	},
	{
		Name: "eater-5", Title: "Eater 5", Category: Eater,
		Rule: conway, Period: 1,
		Description: "A block beside a tub with a tail, which together take gliders from two directions.",
		cells:       "7b2o$3bo3b2o$2bobo$bobo$bo$2o!",
	},
	{
		Name: "snark", Title: "Snark", Category: Reflector,
		Finder: "Mike Playle", Year: 2013, Rule: conway, Period: 1,
		Description: "A still mirror that turns a glider through a right angle, and is ready for the next in 43 generations.",
		cells: "6b2o3b2o$6b2o2bob3o$10bo4bo$6b4ob2o2bo$6bo2bobobob2o$9bobobobo$10b2obobo$14bo2$2o$bo7b2o" +
			"$bobo5b2o$2b2o7$12b2o$12bo$13b3o$15bo!",
	},
	{
		Name: "boojum-reflector", Title: "Boojum reflector", Category: Reflector, Aliases: []string{"boojum"},
		Finder: "Dave Greene", Year: 2001, Rule: conway, Period: 1,
		Description: "Still lifes that send a glider back the way it came.",
		cells: "13b2o$13b2o8$40bo$39bobo$39bobo$20b2o16b2ob2o$20b2o$38b2ob2o$2b2o34b2obo$bobo39bo$bo40b2o$2o2$" +
			"34b2o$34b2o4b2o$11b2o27bobo$10bobo29bo$10bo31b2o$9b2o23b2o$34b2o3$29bo$28bobo$29bo!",
	},
	{
		Name: "rectifier", Title: "Rectifier", Category: Reflector,
		Finder: "Adam P. Goucher", Year: 2009, Rule: conway, Period: 1,
		Description: "Sends a glider back the way it came, and is ready for the next in 106 generations.",
		cells: "11bo$10bobo$10bobo$11bo12$20b2o$20b2o2$2b2o$bobo$bo$2o$31b2o$30bo2bo2b2o$30bobo4bo$11b2o18bo5bob" +
			"2o$10bobo21b2obobo$10bo23bo2bo2bo$9b2o20bo4bo2b2o$31b5o2$33b2obo$33bob2o!",
	},
	{
		Name: "p4-bumper", Title: "Period 4 bumper", Category: Reflector,
		Finder: "Tanner Jacobi", Year: 2016, Rule: conway, Period: 4,
		Description: "A loaf, an eater and a period 4 spark that turn a glider and keep its colour.",
		cells:       "4b2o4b2o$3bo2bo2bo2bo$10bobo$11bo$2bo2bo$2bob2o9b2o$3bob3o7bo$3o3bobo7b3o$o7bo9bo$8b2o!",
	},
	{
		Name: "p6-bumper", Title: "Period 6 bumper", Category: Reflector,
		Finder: "Tanner Jacobi", Year: 2016, Rule: conway, Period: 6,
		Description: "A bumper whose spark comes from a unix; gliders can come 36 generations apart.",
		cells:       "12b2o$5b2o4bo2bo$5b2o5bobo$13bo2$5b3o9b2o$2o2bob2o9bo$2o2b2o12b3o$4b2o14bo!",
	},
	{
		Name: "p8-bumper", Title: "Period 8 bumper", Category: Reflector, Aliases: []string{"bumper"},
		Finder: "Tanner Jacobi", Year: 2016, Rule: conway, Period: 8,
		Description: "A bumper whose spark comes from a blocker; gliders can come 40 generations apart.",
		cells:       "8b2o$b2o4bo2bo$b2o5bobo$b2o6bo$2bo$bobo9b2o$2obo9bo$14b3o$16bo$b2o$b2o!",
	},
	{
		Name: "p6-bouncer", Title: "Period 6 bouncer", Category: Reflector,
		Finder: "Noam Elkies", Year: 1998, Rule: conway, Period: 6,
		Description: "Turns a glider and changes its colour, with the spark of a pipsquirter.",
		cells: "3b2o$3bo$5bo$4b4o$3bo4bo$3b5obo$b2o4bobo$o2bo5b2o9b2o$2obobobo2bo5b2o2b2o$3bo2bob3o4bobo$3b2obo" +
			"3bo5bo$5bobob2o$5bobobo8b2o$6bo2bo8bo$7b2o10b3o$21bo!",
	},
	{
		Name: "p8-bouncer", Title: "Period 8 bouncer", Category: Reflector, Aliases: []string{"bouncer"},
		Finder: "Noam Elkies", Year: 1998, Rule: conway, Period: 8,
		Description: "A figure eight, a boat, a block and an eater that turn gliders as close as 24 generations apart.",
		cells:       "13b2o$9b2o2b2o$8bobo$9bo$5bo$4bobo4b2o$3bo3bo3bo$2bo3bo5b3o$bo3bo8bo$o3bo$bobo$2bo!",
	},
	{
		Name: "buckaroo", Title: "Buckaroo", Category: Reflector,
		Finder: "David Buckingham", Rule: conway, Period: 30,
		Description: "A queen bee shuttle whose spark turns a well-timed glider through a right angle.",
		cells:       "10bo$8bobo$7bobo$6bo2bo11b2o$7bobo11b2o$2b2o4bobo$bobo6bo$bo$2o!",
	},
}
