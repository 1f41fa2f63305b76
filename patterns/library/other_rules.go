package library

var otherRules = []Entry{
	{
		Name: "highlife-replicator", Title: "HighLife replicator", Category: Replicator, Aliases: []string{"replicator"},
		Finder: "Nathan Thompson", Year: 1994, Rule: "B36/S23",
		Description: "In HighLife, twelve cells that become two copies of themselves in 12 generations.",
		cells:       "2b3o$bo2bo$o3bo$o2bo$3o!",
	},
	{
		Name: "highlife-bomber", Title: "HighLife bomber", Category: Spaceship, Aliases: []string{"bomber"},
		Rule: "B36/S23", Period: 48, Dx: -8, Dy: -8,
		Description: "In HighLife, a replicator and a blinker make a spaceship that moves diagonally at c/6.",
		cells:       "b3o$o5b2o$o4bo$o8bo$9bo$2bo6bo$bo$bo4$5bobo$5b3o$5b2o!",
	},
	{
		Name: "day-and-night-fireball", Title: "Day & Night fireball", Category: Spaceship,
		Rule: "B3678/S34678", Period: 40, Dy: 20,
		Description: "In Day & Night, where live and dead cells obey the same law, a solid ship with a blazing tail.",
		cells: "6bo$6b2o2$8bo$5bo2bo$5b3o9$3bo$3bo$b3obob2o$ob3ob2obo$ob7o$b9o$3b7o$11o$obob5obo$2b6obo$" +
			"bob4obo$3b6o$3b5o$3b2o$2b2o$3b2ob2o$3b2obo$4b3o$obob2obo$o2b5o$2b4obo$ob4o$b6o$2b4o$2b4o" +
			"bo$3b4ob2o$3b7o$4b5o$3b7o$11o$11o$b9o$8o$b8o$2b6o$3b4o$4b2o!",
	},
	{
		Name: "move-puffer", Title: "Move puffer", Category: Puffer,
		Rule: "B368/S245", Period: 170, Dx: -13, Growth: 8,
		Description: "In Move, six cells set off at once and leave a trail for ever.",
		cells:       "o$bo$bo$bo$bo$o!",
	},
	{
		Name: "pedestrian-spaceship", Title: "Pedestrian Life spaceship", Category: Spaceship,
		Rule: "B38/S23", Period: 190, Dx: -2, Dy: -5,
		Description: "In Pedestrian Life, a ship that drifts five cells one way and two the other every 190 generations.",
		cells: "2o$2o2$8b2o$7bo2bo$5b2ob2o$5b2ob2o$7bo5$18b3o$18bobo$18b3o7$24b2o$23b3o$23bo2bo$24b2o$" +
			"37b2o$37bobo$38bo!",
	},
	{
		Name: "seeds-moon", Title: "Seeds moon", Category: Spaceship,
		Rule: "B2/S", Period: 1, Dx: -1,
		Description: "In Seeds, where no cell survives, four cells move a whole cell every generation.",
		cells:       "bo$o$o$bo!",
	},
	{
		Name: "tlife-t-ship", Title: "tlife T ship", Category: Spaceship,
		Rule: "B3/S2-i34q", Period: 5, Dx: -1,
		Description: "In tlife, the T-tetromino is a spaceship, and as common as the glider.",
		cells:       "bo$2o$bo!",
	},
	{
		Name: "tlife-p160", Title: "tlife p160", Category: Oscillator,
		Rule: "B3/S2-i34q", Period: 160,
		Description: "In tlife, seven cells that wander about and come back after 160 generations.",
		cells:       "2o$2o$bo$bo$bo!",
	},
	{
		Name: "leaplife-knightship", Title: "LeapLife knightship", Category: Spaceship,
		Rule: "B2n3/S23-q", Period: 8, Dx: 1, Dy: -2,
		Description: "In LeapLife, seven cells that move like a knight in chess.",
		cells:       "3o$bo$3bo$2bo$2bo!",
	},
	{
		Name: "just-friends-glider", Title: "Just Friends glider", Category: Spaceship,
		Rule: "B2-a/S12", Period: 6, Dx: 1, Dy: -1,
		Description: "In Just Friends, three cells are enough for a diagonal spaceship.",
		cells:       "2o2$bo!",
	},
	{
		Name: "just-friends-p236", Title: "Just Friends p236", Category: Oscillator,
		Rule: "B2-a/S12", Period: 236,
		Description: "In Just Friends, nine cells that take 236 generations to repeat, and turn up in soups.",
		cells:       "5b3o$2o3bobo2$5bobo!",
	},
	{
		Name: "2x2-glider", Title: "2x2 glider", Category: Spaceship,
		Rule: "B36/S125", Period: 8, Dx: 1, Dy: -1,
		Description: "In 2x2, the ship that soups give off, at half the speed of Life's.",
		cells:       "bo$3o$2b2o$2bo$bo!",
	},
	{
		Name: "hexlife-p48", Title: "HexLife p48", Category: Oscillator,
		Rule: "B2/S34H", Period: 48,
		Description: "With six neighbours to a cell, seven cells that repeat in 48 generations.",
		cells:       "obo$2o$2o2$2bo!",
	},
}
