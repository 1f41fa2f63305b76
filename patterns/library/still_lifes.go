package library

var stillLifes = []Entry{
	{
		Name: "block", Title: "Block", Category: StillLife,
		Rule: conway, Period: 1,
		Description: "Four cells in a square, each with three neighbours: what soups leave most often.",
		cells:       "2o$2o!",
	},
	{
		Name: "beehive", Title: "Beehive", Category: StillLife,
		Rule: conway, Period: 1,
		Description: "A ring of six cells; among still lifes, only the block turns up more often.",
		cells:       "b2o$o2bo$b2o!",
	},
	{
		Name: "loaf", Title: "Loaf", Category: StillLife,
		Rule: conway, Period: 1,
		Description: "A lopsided ring of seven cells that most soups leave somewhere.",
		cells:       "b2o$o2bo$bobo$2bo!",
	},
	{
		Name: "boat", Title: "Boat", Category: StillLife,
		Rule: conway, Period: 1,
		Description: "No other still life has exactly five cells.",
		cells:       "2o$obo$bo!",
	},
	{
		Name: "tub", Title: "Tub", Category: StillLife,
		Rule: conway, Period: 1,
		Description: "Four cells around a hole that is too crowded for a birth.",
		cells:       "bo$obo$bo!",
	},
	{
		Name: "ship", Title: "Ship", Category: StillLife,
		Rule: conway, Period: 1,
		Description: "A tub with two opposite corners filled in; despite the name, it goes nowhere.",
		cells:       "2o$obo$b2o!",
	},
	{
		Name: "pond", Title: "Pond", Category: StillLife,
		Rule: conway, Period: 1,
		Description: "A ring of eight cells around a hole the size of a block.",
		cells:       "b2o$o2bo$o2bo$b2o!",
	},
	{
		Name: "long-boat", Title: "Long boat", Category: StillLife,
		Rule: conway, Period: 1,
		Description: "A boat stretched one step along its diagonal, as it can be any number of times.",
		cells:       "bo$obo$bobo$2b2o!",
	},
	{
		Name: "barge", Title: "Barge", Category: StillLife,
		Rule: conway, Period: 1,
		Description: "A tub stretched one step along its diagonal.",
		cells:       "bo$obo$bobo$2bo!",
	},
	{
		Name: "mango", Title: "Mango", Category: StillLife,
		Rule: conway, Period: 1,
		Description: "A slanted ring of eight cells; the acorn leaves one behind.",
		cells:       "b2o$o2bo$bo2bo$2b2o!",
	},
	{
		Name: "snake", Title: "Snake", Category: StillLife,
		Rule: conway, Period: 1,
		Description: "Six cells in two rows, which soups make far less often than their number suggests.",
		cells:       "2obo$ob2o!",
	},
	{
		Name: "aircraft-carrier", Title: "Aircraft carrier", Category: StillLife,
		Rule: conway, Period: 1,
		Description: "Two groups of three cells that do not touch, yet keep each other from growing.",
		cells:       "2o$o2bo$2b2o!",
	},
}
