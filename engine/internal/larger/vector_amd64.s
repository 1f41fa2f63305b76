#include "textflag.h"

// Each loop is written once, for words of size bytes, with the instructions for such words as arguments.
// The macros come first, as vet would check their arguments against the function before them.

// The last vector of a row may overlap the one before.
#define MARK_LIVE(size, widen, equal, abs) \
	MOVQ     words+0(FP), DI;         \
	MOVQ     stride+8(FP), R8;        \
	MOVQ     cells+16(FP), SI;        \
	MOVQ     cellStride+24(FP), R9;   \
	MOVQ     width+32(FP), CX;        \
	MOVQ     height+40(FP), DX;       \
	SUBQ     $(32/size), CX;          \
	VPCMPEQB Y15, Y15, Y15;           \
	abs      Y15, Y15;                \
row:                                  \
	XORQ     BX, BX;                  \
vector:                               \
	widen    (SI)(BX*1), Y0;          \
	equal    Y15, Y0, Y0;             \
	VPAND    Y15, Y0, Y0;             \
	VMOVDQU  Y0, (DI)(BX*size);       \
	ADDQ     $(32/size), BX;          \
	CMPQ     BX, CX;                  \
	JLT      vector;                  \
	widen    (SI)(CX*1), Y0;          \
	equal    Y15, Y0, Y0;             \
	VPAND    Y15, Y0, Y0;             \
	VMOVDQU  Y0, (DI)(CX*size);       \
	LEAQ     (DI)(R8*size), DI;       \
	ADDQ     R9, SI;                  \
	DECQ     DX;                      \
	JNZ      row;                     \
	VZEROUPPER;                       \
	RET

#define ADD_BACK(size, add) \
	MOVQ    words+0(FP), DI;       \
	MOVQ    count+8(FP), CX;       \
	MOVQ    back+16(FP), BX;       \
	NEGQ    BX;                    \
vector:                            \
	VMOVDQU (DI), Y0;              \
	add     (DI)(BX*size), Y0, Y0; \
	VMOVDQU Y0, (DI);              \
	ADDQ    $32, DI;               \
	SUBQ    $(32/size), CX;        \
	JG      vector;                \
	VZEROUPPER;                    \
	RET

// The running sums of each half of a vector come from shifts, of which words of 32 bits need one fewer.
// The upper half then gains the last sum of the lower, and both gain Y2: the sum of all before.
// The bytes of last pick the last word of a half.
#define ADD_LEFT(size, add, last, FIRST_SHIFT) \
	MOVQ         words+0(FP), DI;      \
	MOVQ         count+8(FP), CX;      \
	MOVL         $last, AX;            \
	VMOVD        AX, X15;              \
	VPBROADCASTD X15, Y15;             \
	VPXOR        Y2, Y2, Y2;           \
vector:                                \
	VMOVDQU      (DI), Y0;             \
	FIRST_SHIFT;                       \
	VPSLLDQ      $4, Y0, Y1;           \
	add          Y1, Y0, Y0;           \
	VPSLLDQ      $8, Y0, Y1;           \
	add          Y1, Y0, Y0;           \
	VPSHUFB      Y15, Y0, Y1;          \
	VPERM2I128   $0x01, Y1, Y1, Y3;    \
	add          Y3, Y2, Y3;           \
	VPBLENDD     $0xf0, Y3, Y2, Y4;    \
	add          Y4, Y0, Y0;           \
	add          Y1, Y3, Y2;           \
	VMOVDQU      Y0, (DI);             \
	ADDQ         $32, DI;              \
	SUBQ         $(32/size), CX;       \
	JG           vector;               \
	VZEROUPPER;                        \
	RET

#define SHIFT_16 VPSLLDQ $2, Y0, Y1; VPADDW Y1, Y0, Y0
#define SHIFT_32 NOP

// Two vectors of each of two rows share a pass over the terms, which take 16 bytes each.
#define COMBINE(size, broadcast, multiply, add) \
	MOVQ      totals+0(FP), DI;          \
	MOVQ      width+8(FP), R8;           \
	MOVQ      height+16(FP), DX;         \
	MOVQ      words+24(FP), R10;         \
	MOVQ      stride+32(FP), R9;         \
rows:                                    \
	MOVQ      R10, SI;                   \
	MOVQ      R8, CX;                    \
columns:                                 \
	LEAQ      (SI)(R9*size), R11;        \
	MOVQ      terms_base+40(FP), AX;     \
	MOVQ      terms_len+48(FP), R12;     \
	VPXOR     Y0, Y0, Y0;                \
	VPXOR     Y1, Y1, Y1;                \
	VPXOR     Y2, Y2, Y2;                \
	VPXOR     Y3, Y3, Y3;                \
term:                                    \
	MOVQ      (AX), BX;                  \
	broadcast 8(AX), Y8;                 \
	multiply  (SI)(BX*size), Y8, Y4;     \
	multiply  32(SI)(BX*size), Y8, Y5;   \
	multiply  (R11)(BX*size), Y8, Y6;    \
	multiply  32(R11)(BX*size), Y8, Y7;  \
	add       Y4, Y0, Y0;                \
	add       Y5, Y1, Y1;                \
	add       Y6, Y2, Y2;                \
	add       Y7, Y3, Y3;                \
	ADDQ      $16, AX;                   \
	DECQ      R12;                       \
	JNZ       term;                      \
	VMOVDQU   Y0, (DI);                  \
	VMOVDQU   Y1, 32(DI);                \
	VMOVDQU   Y2, (DI)(R8*size);         \
	VMOVDQU   Y3, 32(DI)(R8*size);       \
	ADDQ      $64, SI;                   \
	ADDQ      $64, DI;                   \
	SUBQ      $(64/size), CX;            \
	JG        columns;                   \
	LEAQ      (DI)(R8*size), DI;         \
	LEAQ      (R10)(R9*size), R10;       \
	LEAQ      (R10)(R9*size), R10;       \
	SUBQ      $2, DX;                    \
	JG        rows;                      \
	VZEROUPPER;                          \
	RET

// WITHIN marks the totals of a vector that are from Y8 to Y8+Y9.
#define WITHIN(offset, to, subtract, least, equal) \
	VMOVDQU  offset(R10), to; \
	subtract Y8, to, to;      \
	least    Y9, to, Y7;      \
	equal    Y7, to, to

// These leave in Y2 a byte for each of 32 totals that the clause at AX has. Packing interleaves the halves of vectors.
#define MATCH_16 \
	VPBROADCASTW (AX), Y8;                      \
	VPBROADCASTW 2(AX), Y9;                     \
	WITHIN(0, Y2, VPSUBW, VPMINUW, VPCMPEQW);   \
	WITHIN(32, Y3, VPSUBW, VPMINUW, VPCMPEQW);  \
	VPACKSSWB    Y3, Y2, Y2;                    \
	VPERMQ       $0xd8, Y2, Y2

#define MATCH_32 \
	VPBROADCASTD (AX), Y8;                      \
	VPBROADCASTD 4(AX), Y9;                     \
	WITHIN(0, Y2, VPSUBD, VPMINUD, VPCMPEQD);   \
	WITHIN(32, Y3, VPSUBD, VPMINUD, VPCMPEQD);  \
	WITHIN(64, Y4, VPSUBD, VPMINUD, VPCMPEQD);  \
	WITHIN(96, Y5, VPSUBD, VPMINUD, VPCMPEQD);  \
	VPACKSSDW    Y3, Y2, Y2;                    \
	VPACKSSDW    Y5, Y4, Y4;                    \
	VPACKSSWB    Y4, Y2, Y2;                    \
	VPERMQ       $0xd8, Y2, Y2;                 \
	VPSHUFD      $0xd8, Y2, Y2

// Y0 has 32 states, and Y1 marks those that a clause makes 1. The others decay. A clause is three words.
#define DECIDE(size, MATCH) \
	MOVQ         to+0(FP), DI;            \
	MOVQ         from+16(FP), SI;         \
	MOVQ         totals+32(FP), R10;      \
	MOVQ         width+40(FP), CX;        \
	MOVQ         height+48(FP), DX;       \
	LEAQ         states+80(FP), AX;       \
	VPBROADCASTB (AX), Y14;               \
	VPCMPEQB     Y15, Y15, Y15;           \
	VPABSB       Y15, Y15;                \
row:                                      \
	XORQ         BX, BX;                  \
vector:                                   \
	VMOVDQU      (SI)(BX*1), Y0;          \
	VPXOR        Y1, Y1, Y1;              \
	MOVQ         clauses_base+56(FP), AX; \
	MOVQ         clauses_len+64(FP), R12; \
	TESTQ        R12, R12;                \
	JZ           decay;                   \
clause:                                   \
	MATCH;                                \
	VPBROADCASTB (2*size)(AX), Y3;        \
	VPCMPEQB     Y0, Y3, Y3;              \
	VPAND        Y3, Y2, Y2;              \
	VPOR         Y2, Y1, Y1;              \
	ADDQ         $(3*size), AX;           \
	DECQ         R12;                     \
	JNZ          clause;                  \
decay:                                    \
	VPMINUB      Y15, Y0, Y2;             \
	VPADDB       Y2, Y0, Y0;              \
	VPCMPEQB     Y14, Y0, Y2;             \
	VPANDN       Y0, Y2, Y0;              \
	VPBLENDVB    Y1, Y15, Y0, Y0;         \
	VMOVDQU      Y0, (DI)(BX*1);          \
	ADDQ         $(32*size), R10;         \
	ADDQ         $32, BX;                 \
	CMPQ         BX, CX;                  \
	JLT          vector;                  \
	ADDQ         toStride+8(FP), DI;      \
	ADDQ         fromStride+24(FP), SI;   \
	DECQ         DX;                      \
	JNZ          row;                     \
	VZEROUPPER;                           \
	RET

TEXT ·markLive16(SB), NOSPLIT, $0-48
	MARK_LIVE(2, VPMOVZXBW, VPCMPEQW, VPABSW)

TEXT ·markLive32(SB), NOSPLIT, $0-48
	MARK_LIVE(4, VPMOVZXBD, VPCMPEQD, VPABSD)

TEXT ·addBack16(SB), NOSPLIT, $0-24
	ADD_BACK(2, VPADDW)

TEXT ·addBack32(SB), NOSPLIT, $0-24
	ADD_BACK(4, VPADDD)

TEXT ·addLeft16(SB), NOSPLIT, $0-16
	ADD_LEFT(2, VPADDW, 0x0f0e0f0e, SHIFT_16)

TEXT ·addLeft32(SB), NOSPLIT, $0-16
	ADD_LEFT(4, VPADDD, 0x0f0e0d0c, SHIFT_32)

TEXT ·combine16(SB), NOSPLIT, $0-64
	COMBINE(2, VPBROADCASTW, VPMULLW, VPADDW)

TEXT ·combine32(SB), NOSPLIT, $0-64
	COMBINE(4, VPBROADCASTD, VPMULLD, VPADDD)

TEXT ·decide16(SB), NOSPLIT, $0-88
	DECIDE(2, MATCH_16)

TEXT ·decide32(SB), NOSPLIT, $0-88
	DECIDE(4, MATCH_32)
