package main

import (
	"fmt"
	"slices"
	"strconv"
)

// avx512 has eight lanes. Z30 is scratch, Z31 sums the population, and K1 selects the last lane.
type avx512 struct{}

func (avx512) registers() int    { return 30 }
func (avx512) lanes() int        { return 8 }
func (avx512) ternary() bool     { return true }
func (avx512) readsMemory() bool { return false }

func (avx512) signature() (string, int) { return batchSignature, 104 }

func (avx512) squareLoop(out *listing, bodies func()) { x86SquareLoop(out, bodies) }

func (avx512) loop(out *listing, bodies func()) {
	x86Loop(out, 9, x86Counting{
		beforeAll: `
	VPXORQ Z31, Z31, Z31
	MOVL $0x80, AX
	KMOVW AX, K1`,
		afterGeneration: `
	VEXTRACTI64X4 $1, Z31, Y0
	VPADDQ Z31, Z0, Z0
	VEXTRACTI128 $1, Y0, X1
	VPADDQ X1, X0, X0
	VPSHUFD $0x4e, X0, X1
	VPADDQ X1, X0, X0
	MOVQ earlier_base+64(FP), DX
	VMOVQ X0, (DX)
	VPXORQ Z31, Z31, Z31`,
	}, bodies)
}

func zmm(n int) string { return "Z" + strconv.Itoa(n) }

func (avx512) lower(out *listing, body []instruction, at int) {
	in := body[at]
	const vectorBytes = 64
	result := zmm(in.out)
	switch in.operation {
	case load:
		out.op("VMOVDQU64", x86Address(out, in.node, vectorBytes), result)
	case store:
		out.op("VMOVDQU64", zmm(in.in[0]), x86Address(out, in.node, vectorBytes))
		if in.region == targetTile {
			out.op("VPOPCNTQ", zmm(in.in[0]), "Z30")
			out.op("VPADDQ", "Z30", "Z31", "Z31")
		}
	case halo:
		north, south := x86Halo(out, in.number)
		out.op("VPBROADCASTQ", south, result)
		out.op("VPBROADCASTQ", north, "K1", result)
	case lanesDown:
		out.op("VALIGNQ", "$7", zmm(in.in[1]), zmm(in.in[0]), result)
	case lanesUp:
		out.op("VALIGNQ", "$1", zmm(in.in[0]), zmm(in.in[1]), result)
	case changed:
		out.op("VPTESTMB", zmm(in.in[0]), zmm(in.in[0]), "K2")
		out.op("KMOVQ", "K2", "Tile_Changed(R12)")
	case touched:
		out.op("VPTESTMQ", zmm(in.in[0]), zmm(in.in[0]), "K2")
		out.op("KORTESTW", "K2", "K2")
		x86Touched(out)
	case flipLetters:
		x86FlipLetters(out)
	case funnelLeft:
		out.op("VPSHLDQ", "$1", zmm(in.in[1]), zmm(in.in[0]), result)
	case funnelRight:
		out.op("VPSHRDQ", "$1", zmm(in.in[1]), zmm(in.in[0]), result)
	case lookUp:
		out.op("VPERMB", zmm(in.in[0]), zmm(in.in[1]), result)
	case addWhere:
		out.op("VPTESTMB", zmm(in.in[2]), zmm(in.in[3]), "K2")
		out.op("VPADDB", zmm(in.in[1]), zmm(in.overwritten()), "K2", result)
	case logic:
		lowerLogic(out, in)
	default:
		x86Arithmetic(out, in, "Q", vectorBytes, zmm)
	}
}

// lowerLogic copes with VPTERNLOG overwriting its first input.
func lowerLogic(out *listing, in instruction) {
	inputs := in.in
	table := in.number
	if overwritten := slices.Index(inputs, in.out); overwritten < 0 {
		out.op("VMOVDQA64", zmm(inputs[0]), zmm(in.out))
	} else {
		for range overwritten {
			inputs = []int{inputs[1], inputs[2], inputs[0]}
			table = rotateInputs(table)
		}
	}
	out.op("VPTERNLOGQ", fmt.Sprintf("$0x%02x", table), zmm(inputs[2]), zmm(inputs[1]), zmm(in.out))
}

// rotateInputs turns the truth table for inputs a, b, c into that for b, c, a.
func rotateInputs(table int) (rotated int) {
	for abc := range 8 {
		bca := abc<<1&7 | abc>>2
		rotated |= table >> abc & 1 << bca
	}
	return rotated
}
