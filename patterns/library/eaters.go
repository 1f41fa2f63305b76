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
		Name: "buckaroo", Title: "Buckaroo", Category: Reflector,
		Finder: "David Buckingham", Rule: conway, Period: 30,
		Description: "A queen bee shuttle whose spark turns a well-timed glider through a right angle.",
		cells:       "10bo$8bobo$7bobo$6bo2bo11b2o$7bobo11b2o$2b2o4bobo$bobo6bo$bo$2o!",
	},
}
