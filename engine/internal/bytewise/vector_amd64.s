#include "textflag.h"

// ENDS copies rows of CX bytes, if that is from size to twice size, as their first and their last size bytes.
#define ENDS(size, move, first, last, loop, narrower) \
	CMPQ CX, $size;             \
	JLT  narrower;              \
loop:                           \
	move (SI), first;           \
	move -size(SI)(CX*1), last; \
	move first, (DI);           \
	move last, -size(DI)(CX*1); \
	ADDQ R9, SI;                \
	ADDQ R8, DI;                \
	DECQ DX;                    \
	JNZ  loop;                  \
	VZEROUPPER;                 \
	RET;                        \
narrower:

// func copyAVX2(to *uint8, toStride int, from *uint8, fromStride, width, height int)
TEXT ·copyAVX2(SB), NOSPLIT, $0-48
	MOVQ to+0(FP), DI
	MOVQ toStride+8(FP), R8
	MOVQ from+16(FP), SI
	MOVQ fromStride+24(FP), R9
	MOVQ width+32(FP), CX
	MOVQ height+40(FP), DX
	CMPQ CX, $64
	JGT  wide
	ENDS(32, VMOVDQU, Y0, Y1, rows32, below32)
	ENDS(16, VMOVDQU, X0, X1, rows16, below16)
	ENDS(8, MOVQ, AX, BX, rows8, below8)
	ENDS(4, MOVL, AX, BX, rows4, below4)
	ENDS(2, MOVW, AX, BX, rows2, below2)

column:
	MOVBLZX (SI), AX
	MOVB    AX, (DI)
	ADDQ    R9, SI
	ADDQ    R8, DI
	DECQ    DX
	JNZ     column
	RET

wide:
	SUBQ $64, CX // the last 64 bytes of a row may overlap those before

row:
	XORQ BX, BX

line:
	VMOVDQU (SI)(BX*1), Y0
	VMOVDQU 32(SI)(BX*1), Y1
	VMOVDQU Y0, (DI)(BX*1)
	VMOVDQU Y1, 32(DI)(BX*1)
	ADDQ    $64, BX
	CMPQ    BX, CX
	JLT     line
	VMOVDQU (SI)(CX*1), Y0
	VMOVDQU 32(SI)(CX*1), Y1
	VMOVDQU Y0, (DI)(CX*1)
	VMOVDQU Y1, 32(DI)(CX*1)
	ADDQ    R9, SI
	ADDQ    R8, DI
	DECQ    DX
	JNZ     row
	VZEROUPPER
	RET

// func countOthersAVX2(cells *uint8, stride, width, height int, mask uint8) int
TEXT ·countOthersAVX2(SB), NOSPLIT, $0-48
	MOVQ         cells+0(FP), SI
	MOVQ         stride+8(FP), R8
	MOVQ         width+16(FP), CX
	LEAQ         mask+32(FP), AX
	VPBROADCASTB (AX), Y15
	VPXOR        Y14, Y14, Y14
	VPXOR        Y2, Y2, Y2 // four sums

column:
	MOVQ  SI, R10
	MOVQ  height+24(FP), DX
	VPXOR Y1, Y1, Y1

row:
	VPAND    (R10), Y15, Y0
	VPCMPEQB Y14, Y0, Y0
	VPSUBB   Y0, Y1, Y1
	ADDQ     R8, R10
	DECQ     DX
	JNZ      row

	VPSADBW Y14, Y1, Y1
	VPADDQ  Y1, Y2, Y2
	ADDQ    $32, SI
	SUBQ    $32, CX
	JG      column

	VEXTRACTI128 $1, Y2, X1
	VPADDQ       X1, X2, X2
	VPSRLDQ      $8, X2, X1
	VPADDQ       X1, X2, X2
	VMOVQ        X2, AX
	MOVQ         AX, ret+40(FP)
	VZEROUPPER
	RET

// func differingAVX2(a *uint8, aStride int, b *uint8, bStride, height int) uint32
TEXT ·differingAVX2(SB), NOSPLIT, $0-44
	MOVQ     a+0(FP), SI
	MOVQ     aStride+8(FP), R8
	MOVQ     b+16(FP), DI
	MOVQ     bStride+24(FP), R9
	MOVQ     height+32(FP), DX
	VPCMPEQB Y1, Y1, Y1

row:
	VMOVDQU  (SI), Y0
	VPCMPEQB (DI), Y0, Y0
	VPAND    Y0, Y1, Y1
	ADDQ     R8, SI
	ADDQ     R9, DI
	DECQ     DX
	JNZ      row

	VPMOVMSKB Y1, AX
	NOTL      AX
	MOVL      AX, ret+40(FP)
	VZEROUPPER
	RET

// func packAVX2(block *bitmap.Block, cells *uint8, stride int, mask uint8)
TEXT ·packAVX2(SB), NOSPLIT, $0-25
	MOVQ         block+0(FP), DI
	MOVQ         cells+8(FP), SI
	MOVQ         stride+16(FP), R8
	LEAQ         mask+24(FP), AX
	VPBROADCASTB (AX), Y15
	VPXOR        Y14, Y14, Y14
	MOVQ         $64, DX

row:
	VPAND     (SI), Y15, Y0
	VPAND     32(SI), Y15, Y1
	VPCMPEQB  Y14, Y0, Y0
	VPCMPEQB  Y14, Y1, Y1
	VPMOVMSKB Y0, AX
	VPMOVMSKB Y1, BX
	SHLQ      $32, BX
	ORQ       BX, AX
	NOTQ      AX
	MOVQ      AX, (DI)
	ADDQ      R8, SI
	ADDQ      $8, DI
	DECQ      DX
	JNZ       row
	VZEROUPPER
	RET
