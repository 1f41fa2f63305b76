package main

import (
	"fmt"
	"strconv"
)

// What both x86 kernels keep in general registers:
//
//	SI  the source buffer     R8   the tile's cells in it     R12  the tile's record
//	DI  the Rule              R9   its western neighbour's    R13  its Shape
//	BX  the rest of the list  R10  its eastern neighbour's    AX, DX  scratch
//	CX  the scratch vectors   R11  its cells in the target
//
// For the letters' routines, R9 is the rowsInHand, R10 the outcomeInHand, and R13 counts the corrections.

// x86Counting is the text with which a machine counts the population of each generation
// into the word that earlier_base points to, which starts at 0.
type x86Counting struct{ beforeAll, afterGeneration, afterAll string }

// x86Loop is machine.loop for tiles of 1<<tileShift bytes. It writes a kernel.batchFunc.
// The arguments change as it goes, to be those of the generations that are left.
func x86Loop(out *listing, tileShift int, counting x86Counting, bodies func()) {
	out.text(`
	MOVQ rule+8(FP), DI
	MOVQ source+24(FP), SI
	MOVQ list_base+40(FP), BX
	MOVQ list_len+48(FP), CX
	LEAQ (BX)(CX*4), CX
	MOVQ CX, 0(SP) // the end of the list
	MOVQ b+0(FP), AX
	MOVQ Board_Tiles(AX), AX
	MOVQ AX, 8(SP)
	LEAQ 87(SP), CX
	ANDQ $-64, CX`)
	out.text(counting.beforeAll)
	out.text(`
generation:
	MOVQ list_base+40(FP), BX
	MOVQ earlier_base+64(FP), DX
	LEAQ ret+96(FP), R8
	XORL AX, AX
	CMPQ earlier_len+72(FP), $0
	CMOVQEQ R8, DX
	SETEQ AX
	MOVQ DX, earlier_base+64(FP)
	MOVQ $0, (DX)
	ANDB track+88(FP), AX
	ORB Rule_method(DI), AX
	MOVQ AX, 16(SP) // 0 for Conway's rule, untracked`)
	out.text(fmt.Sprintf(`
next:
	CMPQ BX, 0(SP)
	JEQ done
	MOVL (BX), R8
	ADDQ $4, BX
	IMUL3Q $Tile__size, R8, R12
	ADDQ 8(SP), R12
	SHLQ $%d, R8
	MOVQ target+32(FP), R11
	ADDQ R8, R11
	ADDQ SI, R8
	MOVL (Tile_Links+4*const_West)(R12), R9
	LEAQ (SI)(R9*8), R9
	MOVL (Tile_Links+4*const_East)(R12), R10
	LEAQ (SI)(R10*8), R10
	MOVQ Tile_Shape(R12), AX // and Blank, which follows it
	ORQ 16(SP), AX
	JNE special`, tileShift))
	bodies()
	out.text(`

special:
	CMPB Tile_Blank(R12), $0
	JNE blank
dispatch:
	MOVL Tile_Shape(R12), R13
	TESTL R13, R13
	JNE shaped
	CMPB Rule_method(DI), $const_byPolynomial
	JEQ lifeLike
	JHI table
	CMPQ 16(SP), $0
	JNE conwayTracked
	JMP conway

shaped:
	IMUL3Q $Shape__size, R13, R13
	MOVQ b+0(FP), AX
	ADDQ Board_Shapes(AX), R13
	CMPB Rule_method(DI), $const_byPolynomial
	JEQ lifeLikeShaped
	JHI anyTableShaped
	JMP conwayShaped

table:
	CMPB Rule_base(DI), $const_byPolynomial
	JEQ lifeLikeCorrected
	JHI anyTable
	JMP conwayCorrected

done:`)
	out.text(counting.afterGeneration)
	out.text(`
	SUBQ $1, earlier_len+72(FP)
	JLT last
	ADDQ $8, earlier_base+64(FP)
	MOVQ target+32(FP), AX
	MOVQ SI, target+32(FP)
	MOVQ AX, SI
	MOVQ nextRule+16(FP), AX
	MOVQ DI, nextRule+16(FP)
	MOVQ AX, DI
	JMP generation

last:`)
	out.text(counting.afterAll)
	out.text(`
	VZEROUPPER
	RET`)
}

// x86SquareLoop is machine.squareLoop. SI holds the next generation's rule, and BX how many are left.
func x86SquareLoop(out *listing, bodies func()) {
	out.text(`
	MOVQ cells+0(FP), R8
	MOVQ first+8(FP), SI
	MOVQ second+16(FP), DI
	MOVQ generations+24(FP), BX
	LEAQ 71(SP), CX
	ANDQ $-64, CX
next:
	SUBQ $1, BX
	JLT done
	XCHGQ SI, DI
	CMPB Rule_method(DI), $const_byPolynomial
	JEQ lifeLike
	JHI anyTable`)
	bodies()
	out.text(`

done:
	VZEROUPPER
	RET`)
}

// x86Address returns the operand for the vector that a node loads or stores.
func x86Address(out *listing, n node, vectorBytes int) string {
	inTile := n.number * vectorBytes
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
		return fmt.Sprintf("(Rule_%s+%d)(DI)", n.field, inSlots)
	case ruleTerm:
		out.op("MOVL", fmt.Sprintf("(Rule_terms+%d)(DI)", 4*n.number), "AX")
		return "(CX)(AX*1)"
	case rowsInHand:
		return fmt.Sprintf("%d(R9)", inSlots)
	case outcomeInHand:
		return fmt.Sprintf("%d(R10)", inSlots)
	case stateFunction, keptRows, outcomes, spillSlots:
		return fmt.Sprintf("%d(CX)", scratchOffset(n.region, n.number))
	default:
		return fmt.Sprintf("%d(R%d)", inTile, 8+n.region)
	}
}

// x86Halo returns the operands for a column's row above the tile, and its row below.
func x86Halo(out *listing, column int) (north, south string) {
	out.op("MOVL", fmt.Sprintf("(Tile_Links+4*const_NorthWest+%d)(R12)", 4*column), "AX")
	out.op("MOVL", fmt.Sprintf("(Tile_Links+4*const_SouthWest+%d)(R12)", 4*column), "DX")
	return "(SI)(AX*8)", "(SI)(DX*8)"
}

// x86Touched ends the touched operation, after a test that sets the zero flag.
func x86Touched(out *listing) {
	out.op("SETEQ", "Tile_Blank(R12)")
	out.op("JNE", "dispatch")
}

// x86FlipLetters is the flipLetters operation. R13 starts at 0, as the tile has no shape.
func x86FlipLetters(out *listing) {
	label := out.newLabel("correction")
	out.text(fmt.Sprintf(`
%s:
	MOVBLZX (Rule_corrections+correction_letter)(DI)(R13*2), AX
	LEAQ letters<>(SB), DX
	MOVQ (DX)(AX*8), AX
	MOVBLZX (Rule_corrections+correction_alive)(DI)(R13*2), DX
	IMUL3L $%d, DX, DX`, label, lines*slotBytes))
	for line := 0; line < lines; line += flipLines {
		out.op("LEAQ", fmt.Sprintf("%d(CX)", scratchOffset(keptRows, 3*line)), "R9")
		out.op("LEAQ", fmt.Sprintf("%d(CX)(DX*1)", scratchOffset(outcomes, line)), "R10")
		out.op("CALL", "AX")
	}
	out.op("INCL", "R13")
	out.op("CMPB", "R13", "Rule_correctionCount(DI)")
	out.op("JNE", label)
}

// x86Arithmetic lowers what AVX2 and AVX-512 spell alike, but for a suffix on their logic.
func x86Arithmetic(out *listing, in instruction, suffix string, vectorBytes int, reg func(int) string) {
	a := reg(in.in[0])
	result := reg(in.out)
	switch {
	case in.operation == shiftLeft && in.number == 1:
		out.op("VPADDQ", a, a, result) // more ports add than shift
	case in.operation == shiftLeft:
		out.op("VPSLLQ", immediate(in.number), a, result)
	case in.operation == shiftRight:
		out.op("VPSRLQ", immediate(in.number), a, result)
	case in.operation == firstLane:
		out.op("VPBROADCASTQ", "X"+strconv.Itoa(in.in[0]), result)
	default:
		name := map[operation]string{
			and: "VPAND" + suffix, or: "VPOR" + suffix, xor: "VPXOR" + suffix, andNot: "VPANDN" + suffix,
			shiftLeftBy: "VPSLLVQ", shiftRightBy: "VPSRLVQ",
			lookUp: "VPSHUFB", equal: "VPCMPEQB", average: "VPAVGB",
		}[in.operation]
		switch {
		case in.memory != nil:
			out.op(name, x86Address(out, *in.memory, vectorBytes), a, result)
		case in.operation == andNot:
			out.op(name, a, reg(in.in[1]), result)
		default:
			out.op(name, reg(in.in[1]), a, result)
		}
	}
}

func immediate(n int) string { return "$" + strconv.Itoa(n) }
