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
	var finish listing
	for word := 0; word < avx2Words; word += 4 { // the last tile, in a shorter chain of additions
		for i, scratch := range []string{"AX", "DX", "R8", "R9"} {
			finish.op("POPCNTQ", strconv.Itoa(8*(word+i))+"(R15)", scratch)
		}
		finish.text("\tADDQ DX, AX\n\tADDQ R9, R8\n\tADDQ R8, AX\n\tADDQ AX, R14")
	}
	x86Loop(out, 8, "\tXORL R14, R14\n\tMOVQ SI, R15", finish.String()+"\tMOVQ R14, AX", bodies)
}

const avx2Words = 4 * lines

// countWords adds some of the tile at R15 to the population in R14. AVX2 cannot
// count bits, but the scalar units are idle. They count the tile before the one
// in hand, as reading a vector back just after it is stored stalls them.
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
		out.op("MOVQ", "R11", "R15")
	}
}
