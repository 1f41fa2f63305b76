// Package objects divides a board into objects, and names them. It holds for
// rules of two states on the 3x3 neighbourhood.
//
// Objects are small and may lie any distance apart, so it steps them itself, as
// lists of cells. Unlike the engine, it can then tell which cells have met.
//
//	cluster     cells that are within [Reach] of each other in this generation
//	orbit       every phase of some cells that repeat when left alone
//	body        an orbit at a place
//	part        one cluster or several, which may or may not be a body
//	meeting     the first time at which two bodies will come within reach
//	separation  a board divided into parts, with their meetings
//	object      a piece of a body that depends on no other piece
//
// [Separate] tries each cluster alone, and then joins those that repeat only
// together, as a shuttle and its blocks do. A body can still be several objects,
// as a traffic light is four blinkers, so [Tracer.ObjectsOf] splits it before it
// looks up each piece's apgcode and name.
//
// Work is bounded by an [Effort], in cells stepped, so results never depend on time.
package objects
