package library

var oscillators = []Entry{
	{
		Name: "blinker", Title: "Blinker", Category: Oscillator,
		Finder: "John Conway", Year: 1970, Rule: conway, Period: 2,
		Description: "Three cells in a line that flip between lying and standing.",
		cells:       "3o!",
	},
	{
		Name: "toad", Title: "Toad", Category: Oscillator,
		Finder: "Simon Norton", Year: 1970, Rule: conway, Period: 2,
		Description: "Two offset rows of three that puff out and snap back.",
		cells:       "b3o$3o!",
	},
	{
		Name: "beacon", Title: "Beacon", Category: Oscillator,
		Finder: "John Conway", Year: 1970, Rule: conway, Period: 2,
		Description: "Two blocks corner to corner, whose inner cells flash on and off.",
		cells:       "2o$o$3bo$2b2o!",
	},
	{
		Name: "clock", Title: "Clock", Category: Oscillator,
		Finder: "Simon Norton", Year: 1970, Rule: conway, Period: 2,
		Description: "Six cells that seem to rock to and fro about their centre.",
		cells:       "2bo$obo$bobo$bo!",
	},
	{
		Name: "traffic-light", Title: "Traffic light", Category: Oscillator,
		Rule: conway, Period: 2,
		Description: "Four blinkers in a cross, the end of many small explosions.",
		cells:       "2b3o2$o5bo$o5bo$o5bo2$2b3o!",
	},
	{
		Name: "phoenix", Title: "Phoenix 1", Category: Oscillator,
		Year: 1971, Rule: conway, Period: 2,
		Description: "No cell of it ever survives a generation, and still it lives for ever.",
		cells:       "3bo$3bobo$bo$6b2o$2o$6bo$2bobo$4bo!",
	},
	{
		Name: "pulsar", Title: "Pulsar", Category: Oscillator,
		Finder: "John Conway", Year: 1970, Rule: conway, Period: 3,
		Description: "A large, eightfold symmetric beat of period 3 that soups make surprisingly often.",
		cells: "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo" +
			"2$2b3o3b3o!",
	},
	{
		Name: "caterer", Title: "Caterer", Category: Oscillator,
		Finder: "Dean Hickerson", Year: 1989, Rule: conway, Period: 3,
		Description: "Twelve cells, the fewest known for period 3.",
		cells:       "2bo$o3b4o$o3bo$o$3bo$b2o!",
	},
	{
		Name: "quasar", Title: "Quasar", Category: Oscillator,
		Finder: "Robert Wainwright", Year: 1971, Rule: conway, Period: 3,
		Description: "Pieces of the pulsar joined into a bigger ring, with the same period of 3.",
		cells: "10b3o3b3o2$8bo4bobo4bo$8bo4bobo4bo$8bo4bobo4bo$10b3o3b3o2$8b3o7b3o$2b3o2bo4bo3bo4bo2b3o$" +
			"7bo4bo3bo4bo$o4bobo4bo3bo4bobo4bo$o4bo17bo4bo$o4bo2b3o7b3o2bo4bo$2b3o19b3o2$2b3o19b3o$o" +
			"4bo2b3o7b3o2bo4bo$o4bo17bo4bo$o4bobo4bo3bo4bobo4bo$7bo4bo3bo4bo$2b3o2bo4bo3bo4bo2b3o$8b" +
			"3o7b3o2$10b3o3b3o$8bo4bobo4bo$8bo4bobo4bo$8bo4bobo4bo2$10b3o3b3o!",
	},
	{
		Name: "mold", Title: "Mold", Category: Oscillator,
		Finder: "Achim Flammenkamp", Year: 1988, Rule: conway, Period: 4,
		Description: "A loaf with a fringe that flickers with period 4.",
		cells:       "3b2o$2bo2bo$o2bobo$4bo$ob2o$bo!",
	},
	{
		Name: "pinwheel", Title: "Pinwheel", Category: Oscillator,
		Finder: "Simon Norton", Year: 1970, Rule: conway, Period: 4,
		Description: "Three cells make a quarter turn each generation inside a fixed casing.",
		cells:       "6b2o$6b2o2$4b4o$2obo4bo$2obo2bobo$3bo3b2ob2o$3bobo2bob2o$4b4o2$4b2o$4b2o!",
	},
	{
		Name: "octagon-2", Title: "Octagon 2", Category: Oscillator,
		Finder: "Sol Goodman and Arthur Taber", Year: 1971, Rule: conway, Period: 5,
		Description: "An eight-sided ring that folds inward and opens again every 5 generations.",
		cells:       "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!",
	},
	{
		Name: "fumarole", Title: "Fumarole", Category: Oscillator,
		Finder: "Dean Hickerson", Year: 1989, Rule: conway, Period: 5,
		Description: "A little volcano that puffs out two cells every 5 generations.",
		cells:       "3b2o$bo4bo$bo4bo$bo4bo$2bo2bo$obo2bobo$2o4b2o!",
	},
	{
		Name: "unix", Title: "Unix", Category: Oscillator,
		Finder: "David Buckingham", Year: 1976, Rule: conway, Period: 6,
		Description: "Two blocks gnaw at the cells between them, which heal every 6 generations.",
		cells:       "b2o$b2o2$bo$obo$o2bo2b2o$4bob2o$2b2o!",
	},
	{
		Name: "burloaferimeter", Title: "Burloaferimeter", Category: Oscillator,
		Finder: "David Buckingham", Year: 1972, Rule: conway, Period: 7,
		Description: "A few cells tumble with period 7 inside a still shell.",
		cells:       "4b2o$5bo$4bo$3bob3o$3bobo2bo$2obo3bobo$2obo4bo$4b4o2$4b2o$4b2o!",
	},
	{
		Name: "figure-eight", Title: "Figure eight", Category: Oscillator, Aliases: []string{"figure-8"},
		Finder: "Simon Norton", Year: 1970, Rule: conway, Period: 8,
		Description: "Two 3x3 squares, corner to corner, that come back every 8 generations.",
		cells:       "3o$3o$3o$3b3o$3b3o$3b3o!",
	},
	{
		Name: "koks-galaxy", Title: "Kok's galaxy", Category: Oscillator, Aliases: []string{"galaxy"},
		Finder: "Jan Kok", Year: 1971, Rule: conway, Period: 8,
		Description: "Four arms that swirl around an empty centre with period 8.",
		cells:       "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!",
	},
	{
		Name: "snacker", Title: "Snacker", Category: Oscillator,
		Finder: "Mark Niemiec", Year: 1972, Rule: conway, Period: 9,
		Description: "Four eaters nibble a pentadecathlon and hurry it from period 15 to 9.",
		cells: "2o16b2o$bo16bo$bobo12bobo$2b2o12b2o$7bo4bo$5b2ob4ob2o$7bo4bo$2b2o12b2o$bobo12bobo$bo16bo" +
			"$2o16b2o!",
	},
	{
		Name: "tumbler", Title: "Tumbler", Category: Oscillator,
		Finder: "George Collins", Year: 1970, Rule: conway, Period: 14,
		Description: "Two mirrored halves that turn upside down every 7 generations.",
		cells:       "bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!",
	},
	{
		Name: "pentadecathlon", Title: "Pentadecathlon", Category: Oscillator,
		Finder: "John Conway", Year: 1970, Rule: conway, Period: 15,
		Description: "What a row of ten cells becomes: a cycle of 15 generations.",
		cells:       "2bo4bo$2ob4ob2o$2bo4bo!",
	},
	{
		Name: "achims-p16", Title: "Achim's p16", Category: Oscillator,
		Finder: "Achim Flammenkamp", Year: 1994, Rule: conway, Period: 16,
		Description: "A rosette of four petals that blooms every 16 generations.",
		cells:       "7b2o$7bobo$2bo4bob2o$b2o5bo$o2bo$3o2$10b3o$9bo2bo$4bo5b2o$2b2obo4bo$3bobo$4b2o!",
	},
	{
		Name: "queen-bee-shuttle", Title: "Queen bee shuttle", Category: Oscillator,
		Finder: "Bill Gosper", Year: 1970, Rule: conway, Period: 30,
		Description: "A queen bee flies to and fro, and a block at each end clears away the beehive she lays.",
		cells:       "9bo$7bobo$6bobo11b2o$2o3bo2bo11b2o$2o4bobo$7bobo$9bo!",
	},
	{
		Name: "gourmet", Title: "Gourmet", Category: Oscillator,
		Finder: "David Buckingham", Year: 1978, Rule: conway, Period: 32,
		Description: "A pi-heptomino is passed around a table of eaters, a lap every 32 generations.",
		cells: "10b2o$10bo$4b2ob2obo4b2o$2bo2bobobo5bo$2b2o4bo8bo$16b2o2$16b2o$o10bo3bobo$3o7b3o3bo$3bo" +
			"6bobo4b3o$2bobo14bo$2b2o2$2b2o$2bo8bo4b2o$4bo5bobobo2bo$3b2o4bob2ob2o$9bo$8b2o!",
	},
	{
		Name: "twin-bees-shuttle", Title: "Twin bees shuttle", Category: Oscillator,
		Finder: "Bill Gosper", Year: 1971, Rule: conway, Period: 46,
		Description: "Two B-heptominoes fly out and back, side by side, every 46 generations.",
		cells: "b2o$b2o2$15bo$2o13b2o8b2o$2o14b2o7b2o$11b2o2b2o4$11b2o2b2o$2o14b2o$2o13b2o$15bo2$b2o$b2o" +
			"!",
	},
	{
		Name: "centinal", Title: "Centinal", Category: Oscillator,
		Finder: "Bill Gosper", Rule: conway, Period: 100,
		Description: "A shuttle whose round trip takes exactly 100 generations.",
		cells: "2o48b2o$bo48bo$bobo21b2o21bobo$2b2o8bo12b2o12b2o7b2o$11b2o26bobo$10b2o29bo$11b2o2b2o22b" +
			"3o4$11b2o2b2o22b3o$10b2o29bo$11b2o26bobo$2b2o8bo12b2o12b2o7b2o$bobo21b2o21bobo$bo48bo$2o" +
			"48b2o!",
	},
}
