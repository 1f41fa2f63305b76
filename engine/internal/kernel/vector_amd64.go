package kernel

import "golang.org/x/sys/cpu"

func vectorKernels() (kernels []Kernel) {
	x86 := &cpu.X86
	if x86.HasAVX512F && x86.HasAVX512BW && x86.HasAVX512VBMI && x86.HasAVX512VBMI2 && x86.HasAVX512VPOPCNTDQ {
		kernels = append(kernels, Kernel{"avx512", 3, stepAVX512, squareAVX512})
	}
	if x86.HasAVX2 && x86.HasPOPCNT {
		kernels = append(kernels, Kernel{"avx2", 2, stepAVX2, squareAVX2})
	}
	return kernels
}

//go:noescape
func stepAVX512(b *Board, rule, nextRule *Rule, source, target *uint64, list []uint32, earlier []int64, track bool) int64

//go:noescape
func stepAVX2(b *Board, rule, nextRule *Rule, source, target *uint64, list []uint32, earlier []int64, track bool) int64

//go:noescape
func squareAVX512(cells *squareCells, first, second *Rule, generations int)

//go:noescape
func squareAVX2(cells *squareCells, first, second *Rule, generations int)
