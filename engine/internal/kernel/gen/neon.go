package main

import "fmt"

// neon makes a vector of four lanes from a pair of registers: vector n is V2n
// and V2n+1. V28 and V29 are scratch, V30 holds the bit that stands for each
// byte of a lane, and V31 sums a tile's population by bytes. In general registers:
//
//	R0  the Board            R8   the tile's cells in the source  R12  the tile's record
//	R1  the source buffer    R9   its western neighbour's         R13  its Shape
//	R2  the target buffer    R10  its eastern neighbour's         R14  the population
//	R3  the rest of the list R11  its cells in the target         R15  the Rule
//	R4  the end of the list  R5   track                           R19  the scratch vectors
//	R6, R7  scratch
//
// For the letters' routines, R9 is the rowsInHand, R10 the outcomeInHand, and R13 counts the corrections.
type neon struct{}

func (neon) registers() int    { return 14 }
func (neon) lanes() int        { return 4 }
func (neon) ternary() bool     { return false }
func (neon) readsMemory() bool { return false }

func (neon) signature() (string, int) { return stepSignature, 72 }

func (neon) loop(out *listing, bodies func()) {
	out.text(`
	MOVD b+0(FP), R0
	MOVD rule+8(FP), R15
	MOVD source+16(FP), R1
	MOVD target+24(FP), R2
	MOVD list_base+32(FP), R3
	MOVD list_len+40(FP), R4
	MOVBU track+56(FP), R5
	ADD R4<<2, R3, R4
	ADD $71, RSP, R19 // above the saved link register
	AND $-64, R19
	MOVD $0, R14
	MOVD $0x8040201008040201, R6
	VDUP R6, V30.D2
	VEOR V31.B16, V31.B16, V31.B16
next:
	VUADDLV V31.B16, V28
	VMOV V28.H[0], R6
	ADD R6, R14
	VEOR V31.B16, V31.B16, V31.B16
	CMP R3, R4
	BEQ done
	MOVWU.P 4(R3), R6
	ADD R6<<8, R1, R8
	ADD R6<<8, R2, R11
	MOVD $Tile__size, R7
	MOVD Board_Tiles(R0), R12
	MADD R6, R12, R7, R12
	MOVWU (Tile_Links+4*const_West)(R12), R9
	ADD R9<<3, R1, R9
	MOVWU (Tile_Links+4*const_East)(R12), R10
	ADD R10<<3, R1, R10
	MOVBU Tile_Blank(R12), R6
	CBNZ R6, blank
dispatch:
	MOVBU Rule_method(R15), R6
	CMP $const_byPolynomial, R6
	MOVWU Tile_Shape(R12), R13
	CBNZ R13, shaped
	BEQ lifeLike
	BHI table
	CBNZ R5, conwayTracked`)
	bodies()
	out.text(`

shaped:
	MOVD $Shape__size, R7
	MUL R7, R13
	MOVD Board_Shapes(R0), R7
	ADD R7, R13
	BEQ lifeLikeShaped
	BHI anyTableShaped
	JMP conwayShaped

table:
	MOVBU Rule_base(R15), R6
	CMP $const_byPolynomial, R6
	BEQ lifeLikeCorrected
	BHI anyTable
	JMP conwayCorrected

done:
	MOVD R14, ret+64(FP)
	RET`)
}

// squareLoop keeps the next generation's rule in R1, and how many are left in R3.
func (neon) squareLoop(out *listing, bodies func()) {
	out.text(`
	MOVD cells+0(FP), R8
	MOVD first+8(FP), R1
	MOVD second+16(FP), R15
	MOVD generations+24(FP), R3
	ADD $71, RSP, R19
	AND $-64, R19
next:
	CBZ R3, done
	SUB $1, R3
	MOVD R15, R6
	MOVD R1, R15
	MOVD R6, R1
	MOVBU Rule_method(R15), R6
	CMP $const_byPolynomial, R6
	BEQ lifeLike
	BHI anyTable`)
	bodies()
	out.text(`

done:
	RET`)
}

const (
	neonScratch    = 28
	neonWeights    = 30
	neonPopulation = 31
)

func asBytes(register int) string { return fmt.Sprintf("V%d.B16", register) }
func asLanes(register int) string { return fmt.Sprintf("V%d.D2", register) }

func neonAddress(out *listing, n node) string {
	inTile := n.number * 32
	inSlots := n.number * slotBytes
	switch n.region {
	case shapeInside:
		return fmt.Sprintf("(Shape_inside+%d)(R13)", inTile)
	case shapeCutRows:
		return fmt.Sprintf("(Shape_cutRows+%d)(R13)", inTile)
	case shapeWestColumn:
		return "Shape_westColumn(R13)"
	case shapeLastColumn:
		return "Shape_lastColumn(R13)"
	case ruleField:
		return fmt.Sprintf("(Rule_%s+%d)(R15)", n.field, inSlots)
	case ruleTerm:
		out.op("MOVWU", fmt.Sprintf("(Rule_terms+%d)(R15)", 4*n.number), "R6")
		out.op("ADD", "R19", "R6")
		return "(R6)"
	case rowsInHand:
		return fmt.Sprintf("%d(R9)", inSlots)
	case outcomeInHand:
		return fmt.Sprintf("%d(R10)", inSlots)
	case stateFunction, keptRows, outcomes, spillSlots:
		return fmt.Sprintf("%d(R19)", scratchOffset(n.region, n.number))
	default:
		return fmt.Sprintf("%d(R%d)", inTile, 8+n.region)
	}
}

func (neon) lower(out *listing, body []instruction, at int) {
	in := body[at]
	var a, b int
	if len(in.in) > 0 {
		a = 2 * in.in[0]
		b = 2 * in.in[len(in.in)-1]
	}
	result := 2 * in.out
	pair := func(first int) string { return fmt.Sprintf("(F%d, F%d)", first, first+1) }
	// join takes the second lane of one register and the first of another.
	join := func(low, high, to int) { out.op("VEXT", "$8", asBytes(high), asBytes(low), asBytes(to)) }
	switch in.operation {
	case load:
		out.op("FLDPQ", neonAddress(out, in.node), pair(result))
	case store:
		out.op("FSTPQ", pair(a), neonAddress(out, in.node))
		for half := 0; half < 2 && in.region == targetTile; half++ {
			out.op("VCNT", asBytes(a+half), asBytes(neonScratch))
			out.op("VADD", asBytes(neonScratch), asBytes(neonPopulation), asBytes(neonPopulation))
		}
	case halo:
		for half, direction := range []string{"SouthWest", "NorthWest"} {
			out.op("MOVWU", fmt.Sprintf("(Tile_Links+4*const_%s+%d)(R12)", direction, 4*in.number), "R6")
			out.op("ADD", "R6<<3", "R1", "R6")
			out.op("VLD1R", "(R6)", "["+asLanes(result+half)+"]")
		}
	case lanesDown:
		join(b+1, a, neonScratch)
		join(a, a+1, result+1)
		out.op("VMOV", asBytes(neonScratch), asBytes(result))
	case lanesUp:
		join(a+1, b, neonScratch)
		join(a, a+1, result)
		out.op("VMOV", asBytes(neonScratch), asBytes(result+1))
	case firstLane:
		for _, half := range []int{1, 0} {
			out.op("VDUP", fmt.Sprintf("V%d.D[0]", a), asLanes(result+half))
		}
	case lookUp:
		for half := range 2 {
			out.op("VTBL", asBytes(b+half), "["+asBytes(a+half)+"]", asBytes(result+half))
		}
	case pick:
		const lessThanZero = 0x4e20a800
		for half := range 2 {
			out.op("WORD", fmt.Sprintf("$%#x // CMLT $0, V%d, V%d", lessThanZero|(b+half)<<5|neonScratch, b+half, neonScratch))
			out.op("VBIT", asBytes(neonScratch), asBytes(2*in.in[1]+half), asBytes(2*in.overwritten()+half))
		}
	case changed:
		neonChanged(out, a)
	case flipLetters:
		neonFlipLetters(out)
	case touched:
		out.op("VORR", asBytes(a), asBytes(a+1), asBytes(neonScratch))
		out.op("VUADDLV", asBytes(neonScratch), fmt.Sprint("V", neonScratch))
		out.op("VMOV", fmt.Sprintf("V%d.H[0]", neonScratch), "R6")
		out.op("CBZ", "R6", "next")
		out.op("MOVB", "ZR", "Tile_Blank(R12)")
		out.op("JMP", "dispatch")
	default:
		for half := range 2 {
			neonArithmetic(out, in.node, a+half, b+half, result+half)
		}
	}
}

// neonFlipLetters is the flipLetters operation. R13 starts at 0, as the tile has no shape.
func neonFlipLetters(out *listing) {
	label := out.newLabel("correction")
	out.text(fmt.Sprintf(`
%s:
	ADD R13<<1, R15, R7
	MOVBU (Rule_corrections+correction_letter)(R7), R6
	MOVBU (Rule_corrections+correction_alive)(R7), R7
	MOVD $letters<>(SB), R9
	MOVD (R9)(R6<<3), R6
	MOVD $%d, R9
	MADD R7, R19, R9, R7`, label, lines*slotBytes))
	for line := 0; line < lines; line += flipLines {
		out.op("ADD", immediate(scratchOffset(keptRows, 3*line)), "R19", "R9")
		out.op("ADD", immediate(scratchOffset(outcomes, line)), "R7", "R10")
		out.op("CALL", "(R6)")
	}
	out.text(`
	ADD $1, R13
	MOVBU Rule_correctionCount(R15), R6
	CMP R6, R13`)
	out.op("BNE", label)
}

// neonChanged gives each byte that is not zero its weight, and adds up each lane's.
func neonChanged(out *listing, difference int) {
	for half := range 2 {
		scratch := asBytes(neonScratch + half)
		out.op("VCMTST", asBytes(difference+half), asBytes(difference+half), scratch)
		out.op("VAND", asBytes(neonWeights), scratch, scratch)
	}
	for _, upper := range []int{neonScratch + 1, neonScratch, neonScratch} {
		out.op("VADDP", asBytes(upper), asBytes(neonScratch), asBytes(neonScratch))
	}
	out.op("VMOV", fmt.Sprintf("V%d.S[0]", neonScratch), "R6")
	out.op("MOVD", "R6", "Tile_Changed(R12)")
}

func neonArithmetic(out *listing, n node, a, b, result int) {
	// Go's assembler knows none of these.
	encoded := func(name string, opcode, second int) {
		out.op("WORD", fmt.Sprintf("$%#x // %s V%d, V%d, V%d", opcode|second<<16|a<<5|result, name, second, a, result))
	}
	const bic, ushl, urhadd = 0x4e601c00, 0x6ee04400, 0x6e201400
	switch n.operation {
	case shiftLeft:
		out.op("VSHL", immediate(n.number), asLanes(a), asLanes(result))
	case shiftRight:
		out.op("VUSHR", immediate(n.number), asLanes(a), asLanes(result))
	case shiftLeftBy:
		encoded("USHL", ushl, b)
	case shiftRightBy: // a shift to the left by a negative count
		out.op("VEOR", asBytes(neonScratch), asBytes(neonScratch), asBytes(neonScratch))
		out.op("VSUB", asLanes(b), asLanes(neonScratch), asLanes(neonScratch))
		encoded("USHL", ushl, neonScratch)
	case average:
		encoded("URHADD", urhadd, b)
	case andNot:
		encoded("BIC", bic, b)
	default:
		name := map[operation]string{and: "VAND", or: "VORR", xor: "VEOR", equal: "VCMEQ"}[n.operation]
		out.op(name, asBytes(b), asBytes(a), asBytes(result))
	}
}
