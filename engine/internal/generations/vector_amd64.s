#include "go_asm.h"
#include "textflag.h"

// Both loops go down a strip, with the row below the one that they write at SI.
// Y15 holds ones, Y14 twos, Y13 the table of steps and Y12 the number of states.
#define BEGIN \
	MOVQ           k+0(FP), AX;              \
	MOVQ           to+8(FP), DI;             \
	MOVQ           toStride+16(FP), R8;      \
	MOVQ           from+24(FP), SI;          \
	MOVQ           fromStride+32(FP), R9;    \
	MOVQ           height+40(FP), CX;        \
	VPCMPEQB       Y15, Y15, Y15;            \
	VPABSB         Y15, Y15;                 \
	VPADDB         Y15, Y15, Y14;            \
	VBROADCASTI128 byteKernel_step(AX), Y13; \
	VPBROADCASTB   byteKernel_states(AX), Y12

// WRITE stores the next states, from the present ones and the OR of their classes and outcomes, which it overwrites.
#define WRITE(states, index) \
	VPSHUFB  index, Y13, index;    \
	VPADDB   states, index, index; \
	VPCMPEQB Y12, index, Y0;       \
	VPANDN   index, Y0, index;     \
	VMOVDQU  index, (DI);          \
	ADDQ     R8, DI

// SUM reads a row: its states to Y1, their classes to Y2, and to Y3 how many of each cell and its two neighbours are not live.
#define SUM \
	VMOVDQU  1(SI), Y1;      \
	VPMINUB  Y1, Y14, Y2;    \
	VPSHUFB  Y2, Y11, Y3;    \
	VPCMPEQB (SI), Y15, Y0;  \
	VPCMPEQB 2(SI), Y15, Y9; \
	VPADDB   Y0, Y9, Y0;     \
	VPADDB   Y0, Y3, Y3;     \
	ADDQ     R9, SI

// func countAVX2(k *byteKernel, to *uint8, toStride int, from *uint8, fromStride, height int)
TEXT ·countAVX2(SB), NOSPLIT, $0-48
	BEGIN
	VBROADCASTI128 byteKernel_notLive(AX), Y11
	VBROADCASTI128 byteKernel_outcomes(AX), Y10
	VPADDB         Y14, Y11, Y11                // a comparison takes 1 from this for each live cell at the sides
	SUM
	VMOVDQA        Y3, Y6
	SUM

row:
	VPADDB  Y3, Y6, Y7 // the sum of the row above and this one
	VMOVDQA Y3, Y6
	VMOVDQA Y1, Y4
	VMOVDQA Y2, Y5
	SUM
	VPADDB  Y3, Y7, Y7
	VPSHUFB Y7, Y10, Y7
	VPOR    Y5, Y7, Y7
	WRITE(Y4, Y7)
	DECQ    CX
	JNZ     row
	VZEROUPPER
	RET

// CODE reads a row: its states to Y1, which cells on the left, in the middle and on the right are live
// to Y2, Y3 and Y4, and those as three bits to Y5. Y11 holds fours.
#define CODE \
	VMOVDQU  1(SI), Y1;      \
	VPCMPEQB (SI), Y15, Y2;  \
	VPCMPEQB Y1, Y15, Y3;    \
	VPCMPEQB 2(SI), Y15, Y4; \
	VPAND    Y4, Y11, Y5;    \
	VPAND    Y3, Y14, Y0;    \
	VPSUBB   Y2, Y5, Y5;     \
	VPOR     Y0, Y5, Y5;     \
	ADDQ     R9, SI

// QUARTER looks Y6 up in the quarter at an offset.
#define QUARTER(offset, to) \
	VBROADCASTI128 (byteKernel_quarters+offset)(AX), to; \
	VPSHUFB        Y6, to, to

// func lookUpAVX2(k *byteKernel, to *uint8, toStride int, from *uint8, fromStride, height int)
TEXT ·lookUpAVX2(SB), NOSPLIT, $0-48
	BEGIN
	VPADDB         Y14, Y14, Y11
	VPADDB         Y11, Y11, Y10              // eights
	VBROADCASTI128 byteKernel_oneHot(AX), Y9
	CODE
	VMOVDQA        Y5, Y6                     // the code of the row above
	CODE

row:
	VPAND     Y2, Y10, Y2
	VPOR      Y2, Y6, Y6
	QUARTER(0, Y7)
	QUARTER(16, Y0)
	VPBLENDVB Y3, Y0, Y7, Y7
	QUARTER(32, Y8)
	QUARTER(48, Y0)
	VPBLENDVB Y3, Y0, Y8, Y8
	VPBLENDVB Y4, Y8, Y7, Y7 // the outcomes for each row below
	VMOVDQA   Y5, Y6
	VMOVDQA   Y1, Y8
	CODE
	VPSHUFB   Y5, Y9, Y0
	VPAND     Y0, Y7, Y7
	VPCMPEQB  Y0, Y7, Y7
	VPOR      Y10, Y11, Y0   // a cell that lives is both born and survives
	VPAND     Y0, Y7, Y7
	VPMINUB   Y8, Y14, Y0
	VPOR      Y0, Y7, Y7
	WRITE(Y8, Y7)
	DECQ      CX
	JNZ       row
	VZEROUPPER
	RET
