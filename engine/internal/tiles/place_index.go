package tiles

import (
	"image"
	"math/bits"
)

// slotsPerTile keeps the index so empty that most searches end at the first slot.
const slotsPerTile = 4

// A placeIndex finds the plane's tiles by place. It is a hash table with linear
// probing: unlike a map it never allocates while ships make and free tiles.
type placeIndex struct {
	slots []uint32 // tiles, or 0
	info  []tileInfo
}

// rebuild indexes the tiles that are in use.
func (x *placeIndex) rebuild(info []tileInfo) {
	x.slots = lengthened(x.slots[:0], slotsPerTile*len(info))
	x.info = info
	for t := range info {
		if info[t].state != unused {
			x.add(uint32(t))
		}
	}
}

// home returns the slot at which the search for a place starts.
func (x *placeIndex) home(place image.Point) int {
	high, low := bits.Mul64(uint64(place.X)^0xa0761d6478bd642f, uint64(place.Y)^0xe7037ed1a0b428db)
	slot, _ := bits.Mul64((high^low)*0x9e3779b97f4a7c15, uint64(len(x.slots)))
	return int(slot)
}

func (x *placeIndex) after(slot int) int {
	if slot+1 == len(x.slots) {
		return 0
	}
	return slot + 1
}

// slotOf returns the slot that holds the tile at a place, or the empty one that would.
func (x *placeIndex) slotOf(place image.Point) int {
	slot := x.home(place)
	for x.slots[slot] != 0 && x.info[x.slots[slot]].place != place {
		slot = x.after(slot)
	}
	return slot
}

func (x *placeIndex) find(place image.Point) uint32 {
	if len(x.slots) == 0 {
		return 0
	}
	return x.slots[x.slotOf(place)]
}

func (x *placeIndex) add(t uint32) { x.slots[x.slotOf(x.info[t].place)] = t }

// remove also places again the tiles that follow, whose searches may have passed through its slot.
func (x *placeIndex) remove(t uint32) {
	slot := x.slotOf(x.info[t].place)
	x.slots[slot] = 0
	for slot = x.after(slot); x.slots[slot] != 0; slot = x.after(slot) {
		moved := x.slots[slot]
		x.slots[slot] = 0
		x.add(moved)
	}
}
