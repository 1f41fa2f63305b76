#include "textflag.h"

// ADD_PAIR adds two more columns to the sum of a row in Y0, in which a live cell is -1.
#define ADD_PAIR(x) \
	VPCMPEQB (x)(SI), Y15, Y1;   \
	VPCMPEQB (x+1)(SI), Y15, Y2; \
	VPADDB   Y1, Y2, Y1;         \
	VPADDB   Y1, Y0, Y0

// WIDEN is ADD_PAIR for a radius beyond one, unless the square ends there.
#define WIDEN(radius) \
	CMPQ DX, $radius; \
	JEQ  summed;      \
	ADD_PAIR(2*radius+1)

// func squareStrip(to *uint8, toStride int, from *uint8, fromStride, height, radius, states int, sets *byteSets, rowSums *uint8)
TEXT ·squareStrip(SB), NOSPLIT, $0-72
	MOVQ to+0(FP), DI
	MOVQ toStride+8(FP), R8
	MOVQ from+16(FP), SI
	MOVQ fromStride+24(FP), R9
	MOVQ height+32(FP), R13
	MOVQ radius+40(FP), DX
	MOVQ rowSums+64(FP), BX

	LEAQ  (R13)(DX*2), CX // the rows left to read
	LEAQ  1(DX)(DX*1), R10
	SHLQ  $5, R10         // from the sum of the row that leaves the square to that of the one that enters
	MOVQ  DX, R11
	IMULQ R9, R11
	NEGQ  R11
	ADDQ  DX, R11         // from the row that enters to the middle cells

	VPCMPEQB       Y15, Y15, Y15
	VPABSB         Y15, Y15      // 1
	VPSLLW         $7, Y15, Y14  // 128
	VPSLLW         $3, Y15, Y13
	VPSUBB         Y15, Y13, Y13 // 7
	LEAQ           states+48(FP), AX
	VPBROADCASTB   (AX), Y12
	MOVQ           $0x8040201008040201, AX
	VMOVQ          AX, X11
	VPBROADCASTQ   X11, Y11      // from a number, that bit
	MOVQ           sets+56(FP), AX
	VBROADCASTI128 (AX), Y7
	VBROADCASTI128 16(AX), Y8
	VBROADCASTI128 32(AX), Y9
	VBROADCASTI128 48(AX), Y10
	VPXOR          Y6, Y6, Y6    // the totals

row:
	// Most of an old board is empty, in stretches long enough for these tests to be predicted.
	VPCMPEQB  (SI), Y15, Y0
	VPCMPEQB  (SI)(DX*2), Y15, Y1
	VPOR      Y0, Y1, Y1
	VPMOVMSKB Y1, AX
	TESTL     AX, AX
	JZ        summed
	ADD_PAIR(1)
	WIDEN(1)
	WIDEN(2)
	WIDEN(3)
	WIDEN(4)
	WIDEN(5)
	WIDEN(6)

summed:
	VMOVDQU Y0, (BX)(R10*1)
	VPSUBB  (BX), Y0, Y0
	VPSUBB  Y0, Y6, Y6
	CMPQ    CX, R13
	JGT     next

	VMOVDQU (SI)(R11*1), Y5 // the states
	VPOR    Y5, Y6, Y0
	VPTEST  Y0, Y0
	JZ      write

	// A shuffle gives 0 for an index from 128 on, so each half of a set answers for its own totals.
	VPXOR     Y14, Y6, Y0
	VPSHUFB   Y6, Y7, Y1
	VPSHUFB   Y0, Y8, Y2
	VPSHUFB   Y6, Y9, Y3
	VPSHUFB   Y0, Y10, Y4
	VPOR      Y2, Y1, Y1
	VPOR      Y4, Y3, Y3
	VPCMPEQB  Y15, Y5, Y0
	VPBLENDVB Y0, Y3, Y1, Y1
	VPSRLW    $4, Y6, Y2
	VPAND     Y13, Y2, Y2
	VPSHUFB   Y2, Y11, Y2
	VPAND     Y2, Y1, Y1
	VPCMPEQB  Y2, Y1, Y1      // the totals that are in their set

	VPMINUB   Y15, Y5, Y2
	VPCMPEQB  Y2, Y5, Y3      // the cells that are not dying
	VPAND     Y3, Y1, Y1
	VPADDB    Y2, Y5, Y5
	VPCMPEQB  Y12, Y5, Y2
	VPANDN    Y5, Y2, Y5
	VPBLENDVB Y1, Y15, Y5, Y5

write:
	VMOVDQU Y5, (DI)
	ADDQ    R8, DI

next:
	ADDQ R9, SI
	ADDQ $32, BX
	DECQ CX
	JNZ  row
	VZEROUPPER
	RET
