#include "textflag.h"

// COLUMN copies the first bytes of every row through a register, with one instruction's width.
#define COLUMN(move, register, loop) \
	MOVQ SI, R10;         \
	MOVQ DI, R11;         \
	MOVQ DX, R12;         \
loop:                     \
	move (R10), register; \
	move register, (R11); \
	ADDQ R9, R10;         \
	ADDQ R8, R11;         \
	DECQ R12;             \
	JNZ  loop

// ADVANCE drops so many columns from the rows that are left.
#define ADVANCE(columns) \
	ADDQ $columns, SI; \
	ADDQ $columns, DI; \
	SUBQ $columns, CX

// func copyAVX2(to *uint8, toStride int, from *uint8, fromStride, width, height int)
TEXT ·copyAVX2(SB), NOSPLIT, $0-48
	MOVQ to+0(FP), DI
	MOVQ toStride+8(FP), R8
	MOVQ from+16(FP), SI
	MOVQ fromStride+24(FP), R9
	MOVQ width+32(FP), CX
	MOVQ height+40(FP), DX

wide:
	CMPQ CX, $64
	JLT  vector
	MOVQ SI, R10
	MOVQ DI, R11
	MOVQ DX, R12

line:
	VMOVDQU (R10), Y0
	VMOVDQU 32(R10), Y1
	VMOVDQU Y0, (R11)
	VMOVDQU Y1, 32(R11)
	ADDQ    R9, R10
	ADDQ    R8, R11
	DECQ    R12
	JNZ     line
	ADVANCE(64)
	JMP     wide

vector:
	TESTQ $32, CX
	JZ    words
	COLUMN(VMOVDQU, Y0, vectorRow)
	ADVANCE(32)

words:
	CMPQ CX, $8
	JLT  four
	COLUMN(MOVQ, AX, wordRow)
	ADVANCE(8)
	JMP  words

four:
	TESTQ $4, CX
	JZ    bytes
	COLUMN(MOVL, AX, fourRow)
	ADVANCE(4)

bytes:
	TESTQ CX, CX
	JZ    done
	COLUMN(MOVB, AX, byteRow)
	ADVANCE(1)
	JMP   bytes

done:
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
