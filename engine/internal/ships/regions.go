package ships

import "image"

// A region is 2^regionShift cells a side, which is a whole number of tiles.
const regionShift = 7

// regionOf returns the place of the region that holds a tile, in regions from the origin of the tiles.
func (f *Fleet) regionOf(corner image.Point) image.Point {
	corner = corner.Sub(f.origin)
	return image.Pt(corner.X>>regionShift, corner.Y>>regionShift)
}

// AddTile must be told the top left cell of each tile that is made.
func (f *Fleet) AddTile(corner image.Point) {
	if f.groups == nil {
		return
	}
	place := f.regionOf(corner)
	region := f.regions[place]
	if region == nil {
		area := image.Rect(0, 0, 1<<regionShift, 1<<regionShift).Add(place.Mul(1 << regionShift)).Add(f.origin)
		region = &mover{hull: hullOf(area), group: f.groups[0]}
		f.regions[place] = region
		f.add(region, f.now)
	}
	region.tiles++
}

// RemoveTile must be told that of each tile that is freed.
func (f *Fleet) RemoveTile(corner image.Point) {
	if f.groups == nil {
		return
	}
	place := f.regionOf(corner)
	region := f.regions[place]
	region.tiles--
	if region.tiles == 0 {
		delete(f.regions, place)
		f.remove(region)
	}
}
