package main

import (
	"slices"
	"strconv"
)

// avx2 has four lanes, and keeps Y15 as scratch.
type avx2 struct{}

func (avx2) registers() int    { return 15 }
func (avx2) lanes() int        { return 4 }
func (avx2) ternary() bool     { return false }
func (avx2) readsMemory() bool { return true }

func (avx2) signature() (string, int) { return batchSignature, 104 }

func (avx2) squareLoop(out *listing, bodies func()) { x86SquareLoop(out, bodies) }

func (avx2) loop(out *listing, bodies func()) {
	var lastTile listing
	countWords(&lastTile, 0, avx2Words)
	x86Loop(out, 8, x86Counting{
		beforeAll: `
	XORL R14, R14
	MOVQ SI, R15 // tile 0, which is empty
	LEAQ ret+96(FP), BP`,
		afterAll: lastTile.String() + "\tADDQ R14, (BP)",
	}, bodies)
}

const avx2Words = 4 * lines

// countWords adds some of the tile at R15 to the population in R14. AVX2 cannot
// count bits, but the scalar units are idle. They count the tile before the one
// in hand, as reading a vector back just after it is stored stalls them. That
// may be of the generation before, so BP points to the population that it belongs to.
// The assembler saves and restores BP, as the function has a frame.
func countWords(out *listing, from, to int) {
	for word := from; word < to; word++ {
		scratch := []string{"AX", "DX"}[word%2]
		out.op("POPCNTQ", strconv.Itoa(8*word)+"(R15)", scratch)
		out.op("ADDQ", scratch, "R14")
	}
}

func (avx2) lower(out *listing, body []instruction, at int) {
	in := body[at]
	const vectorBytes = 32
	reg := func(n int) string { return "Y" + strconv.Itoa(n) }
	result := reg(in.out)
	switch in.operation {
	case load:
		out.op("VMOVDQU", x86Address(out, in.node, vectorBytes), result)
	case store:
		out.op("VMOVDQU", reg(in.in[0]), x86Address(out, in.node, vectorBytes))
	case halo:
		north, south := x86Halo(out, in.number)
		out.op("VPBROADCASTQ", north, result)
		out.op("VPBLENDD", "$0x03", south, result, result)
	case lanesDown:
		out.op("VPERM2I128", "$0x03", reg(in.in[1]), reg(in.in[0]), "Y15")
		out.op("VPALIGNR", "$8", "Y15", reg(in.in[0]), result)
	case lanesUp:
		out.op("VPERM2I128", "$0x21", reg(in.in[1]), reg(in.in[0]), "Y15")
		out.op("VPALIGNR", "$8", reg(in.in[0]), "Y15", result)
	case pick:
		out.op("VPBLENDVB", reg(in.in[2]), reg(in.in[1]), reg(in.in[0]), result)
	case changed:
		out.op("VPXOR", "Y15", "Y15", "Y15")
		out.op("VPCMPEQB", reg(in.in[0]), "Y15", "Y15")
		out.op("VPMOVMSKB", "Y15", "AX")
		out.op("NOTL", "AX")
		out.op("MOVQ", "AX", "Tile_Changed(R12)")
	case touched:
		out.op("VPTEST", reg(in.in[0]), reg(in.in[0]))
		x86Touched(out)
	case flipLetters:
		x86FlipLetters(out)
	default:
		x86Arithmetic(out, in, "", vectorBytes, reg)
	}
	if !slices.ContainsFunc(body, func(in instruction) bool { return in.region == targetTile }) {
		return // only a body that writes a tile counts one
	}
	// In bursts, the counting would starve the vector units.
	countWords(out, avx2Words*at/len(body), avx2Words*(at+1)/len(body))
	if at == len(body)-1 {
		out.text(`
	ADDQ R14, (BP)
	XORL R14, R14
	MOVQ R11, R15
	MOVQ earlier_base+64(FP), BP`)
	}
}
