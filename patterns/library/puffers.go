package library

import _ "embed" // for the one pattern too long to write here

//go:embed breeder1.rle
var breeder1 string

var puffers = []Entry{
	{
		Name: "puffer-1", Title: "Puffer 1", Category: Puffer,
		Finder: "Bill Gosper", Year: 1971, Rule: conway, Period: 128, Dy: -64, Growth: 26,
		Description: "The earliest pattern seen to travel and leave a trail, which repeats every 128 generations.",
		cells: "b3o6bo5bo6b3o$o2bo5b3o3b3o5bo2bo$3bo4b2obo3bob2o4bo$3bo19bo$3bo2bo13bo2bo$3bo2b2o11b2o2b" +
			"o$2bo3b2o11b2o3bo!",
	},
	{
		Name: "puffer-train", Title: "Puffer train", Category: Puffer, Aliases: []string{"puffer-2"},
		Finder: "Bill Gosper", Rule: conway, Period: 140, Dy: -70,
		Description: "Three small objects whose smoke billows for over 5,000 generations before it finds its rhythm.",
		cells:       "b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!",
	},
	{
		Name: "blinker-puffer", Title: "Blinker puffer 1", Category: Puffer,
		Finder: "Robert Wainwright", Year: 1984, Rule: conway, Period: 8, Dx: -4, Growth: 3,
		Description: "Flies at c/2 and drops a blinker every 8 generations.",
		cells:       "3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!",
	},
	{
		Name: "pufferfish", Title: "Pufferfish", Category: Puffer,
		Finder: "Richard Schank", Year: 2014, Rule: conway, Period: 12, Dy: -6, Growth: 8,
		Description: "Swims at c/2 and lays two neat rows of blocks.",
		cells: "3bo7bo$2b3o5b3o$b2o2bo3bo2b2o$3b3o3b3o2$4bo5bo$2bo2bo3bo2bo$o5bobo5bo$2o4bobo4b2o$6bobo$" +
			"3bobo3bobo$4bo5bo!",
	},
	{
		Name: "space-rake", Title: "Space rake", Category: Puffer,
		Rule: conway, Period: 20, Dx: 10, Growth: 5,
		Description: "A flying gun: it travels at c/2 and sends a glider forward every 20 generations.",
		cells: "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob" +
			"2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!",
	},
	{
		Name: "backrake", Title: "Backrake 1", Category: Puffer,
		Finder: "Jason Summers", Rule: conway, Period: 8, Dy: -4, Growth: 5,
		Description: "Travels at c/2 and throws a glider backward every 8 generations.",
		cells: "5b3o11b3o$4bo3bo9bo3bo$3b2o4bo7bo4b2o$2bobob2ob2o5b2ob2obobo$b2obo4bob2ob2obo4bob2o$o4bo" +
			"3bo2bobo2bo3bo4bo$12bobo$2o7b2obobob2o7b2o$12bobo$6b3o9b3o$6bo3bo9bo$6bobo4b3o$12bo2bo4b" +
			"2o$15bo$11bo3bo$11bo3bo$15bo$12bobo!",
	},
	{
		Name: "block-laying-switch-engine", Title: "Block-laying switch engine", Category: Puffer,
		Finder: "Charles Corderman", Year: 1971, Rule: conway, Period: 288, Dx: -24, Dy: -24, Growth: 32,
		Description: "Twelve cells become an engine that zigzags away at c/12, laying eight blocks every 288 generations.",
		cells:       "11bobo$2o8bo$2o9bo2bo$13b3o!",
	},
	{
		Name: "ten-cell-growth", Title: "10-cell infinite growth", Category: Puffer,
		Finder: "Paul Callahan", Year: 1997, Rule: conway, Period: 288, Dx: -24, Dy: -24, Growth: 32,
		Description: "Ten cells, the fewest that can grow for ever, turn into a block-laying switch engine.",
		cells:       "6bo$4bob2o$4bobo$4bo$2bo$obo!",
	},
	{
		Name: "noahs-ark", Title: "Noah's ark", Category: Puffer,
		Finder: "Charles Corderman", Year: 1971, Rule: conway, Period: 1344, Dx: -112, Dy: -112,
		Description: "Two switch engines sail diagonally and put ashore a whole menagerie every 1,344 generations.",
		cells:       "10bobo$9bo$10bo2bo$12b3o6$bo$obo2$o2bo$2b2o$3bo!",
	},
	{
		Name: "max", Title: "Max", Category: Breeder, Aliases: []string{"spacefiller"},
		Finder: "Tim Coe", Year: 1995, Rule: conway,
		Description: "Spreads a diamond of stripes over the whole plane, its corners moving at c/2.",
		cells: "18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o5bob" +
			"o4bo3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2obo2bo2bo" +
			"2b2obob2o3bo$o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo2bo2bo" +
			"b2o2bo$13bo5b2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobobo4bo$5b" +
			"obo2bobo3bo$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo!",
	},
	{
		Name: "rileys-breeder", Title: "Riley's breeder", Category: Breeder,
		Finder: "Mitchell Riley", Year: 2006, Rule: conway,
		Description: "Just 38 cells make a puffer that launches puffers, so its growth keeps speeding up.",
		cells: "133bo$134bo$130bo3bo$131b4o3$130bo$131bo$132bo$132bo$131b2o4$133bo$134bo$130bo3bo$131b4o" +
			"9$96bo$97bo$93bo3bo$94b4o8$3bo$4bo$o3bo$b4o!",
	},
	{
		Name: "breeder-1", Title: "Breeder 1", Category: Breeder, Aliases: []string{"breeder"},
		Finder: "Bill Gosper", Rule: conway,
		Description: "A fleet that builds a Gosper gun every 64 generations, and so fills a triangle with gliders.",
		cells:       breeder1,
	},
}
