#include "textflag.h"

// This is decayPortable, two vectors at a time: each pair of registers has one value.
//
// func decayAVX2(to, from, lives *uint64, words, stride, lastAge int) int
TEXT ·decayAVX2(SB), NOSPLIT, $0-56
	MOVQ to+0(FP), DI
	MOVQ from+8(FP), SI
	MOVQ lives+16(FP), R8
	MOVQ words+24(FP), CX
	MOVQ stride+32(FP), R9
	MOVQ lastAge+40(FP), R10

vectors:
	VPXOR    Y0, Y0, Y0 // dying
	VPXOR    Y1, Y1, Y1
	VPCMPEQB Y2, Y2, Y2 // ending
	VPCMPEQB Y3, Y3, Y3
	MOVQ     R9, BX
	MOVQ     R10, DX

read:
	VMOVDQU (SI)(BX*8), Y4
	VMOVDQU 32(SI)(BX*8), Y5
	VPOR    Y4, Y0, Y0
	VPOR    Y5, Y1, Y1
	TESTQ   $1, DX
	JZ      nextPlane
	VPAND   Y4, Y2, Y2
	VPAND   Y5, Y3, Y3

nextPlane:
	ADDQ R9, BX
	SHRQ $1, DX
	JNZ  read

	VMOVDQU (R8), Y4       // alive
	VMOVDQU 32(R8), Y5
	VPANDN  (SI), Y4, Y6   // carry
	VPANDN  32(SI), Y5, Y7
	VPOR    Y0, Y6, Y6
	VPOR    Y1, Y7, Y7
	VPANDN  Y4, Y0, Y4
	VPANDN  Y5, Y1, Y5
	VMOVDQU Y4, (DI)
	VMOVDQU Y5, 32(DI)
	VPANDN  Y6, Y2, Y0     // the cells that count
	VPANDN  Y7, Y3, Y1
	VPOR    Y4, Y0, Y0
	VPOR    Y5, Y1, Y1
	VMOVDQU Y0, (R8)
	VMOVDQU Y1, 32(R8)
	MOVQ    R9, BX
	MOVQ    R10, DX

write:
	VMOVDQU (SI)(BX*8), Y4
	VMOVDQU 32(SI)(BX*8), Y5
	VPXOR   Y4, Y6, Y0
	VPXOR   Y5, Y7, Y1
	VPANDN  Y0, Y2, Y0
	VPANDN  Y1, Y3, Y1
	VMOVDQU Y0, (DI)(BX*8)
	VMOVDQU Y1, 32(DI)(BX*8)
	VPAND   Y4, Y6, Y6
	VPAND   Y5, Y7, Y7
	ADDQ    R9, BX
	SHRQ    $1, DX
	JNZ     write

	ADDQ $64, SI
	ADDQ $64, DI
	ADDQ $64, R8
	SUBQ $8, CX
	JG   vectors
	VZEROUPPER

	MOVQ lives+16(FP), SI
	XORQ AX, AX

count:
	POPCNTQ (SI), BX
	POPCNTQ 8(SI), CX
	POPCNTQ 16(SI), DX
	POPCNTQ 24(SI), DI
	ADDQ    BX, CX
	ADDQ    DX, DI
	ADDQ    CX, AX
	ADDQ    DI, AX
	ADDQ    $32, SI
	CMPQ    SI, R8
	JCS     count
	MOVQ    AX, ret+48(FP)
	RET
