; The inner loops of the multiplication. multiply.c declares them and layout.h describes the pairs.
#include "abi.inc"
#include "layout.h"

; ---- ntru_sum_span(result, operand, offsets, runs, blocks, mode)
;
; All 32 registers are in use. Y is the operand, moved on with each block; Z walks the offsets; X
; reads a term. What else the loop over blocks needs waits on the stack.

lows    = 0                             ; Pair k is in lows + k, middles + k and highs + k.
highs   = 8
middles = 16                            ; These must be upper registers, for andi and ori.
runs    = 24
byte    = 25
blocks  = 25

.macro each_pair action:vararg
        .set    k, 0
    .rept BLOCK_PAIRS
        \action
        .set    k, k + 1
    .endr
.endm

.macro load_pair
        ld      lows + k, X+
        ld      middles + k, X+
        ld      highs + k, X+
.endm

.macro store_pair
        st      X+, lows + k
        st      X+, middles + k
        st      X+, highs + k
.endm

.macro combine_pair first, with_carry
        ld      byte, X+
        \first  lows + k, byte
        ld      byte, X+
        \with_carry middles + k, byte
        ld      byte, X+
        \with_carry highs + k, byte
.endm

.macro empty_guard                      ; Room for three carries.
        andi    middles + k, A_BITS | B_BITS
.endm

.macro fill_guard                       ; Room for three borrows.
        ori     middles + k, GUARD_BITS
.endm

; Adds or subtracts the terms of one sign: 81 cycles for 16 coefficients, and 10 more for a run.
.macro sum_terms first, with_carry, reset_guard
1:      each_pair \reset_guard
2:      ld      XL, Z+
        ld      XH, Z+
        add     XL, YL
        adc     XH, YH
        each_pair combine_pair \first, \with_carry
        subi    runs, 0x10
        brcc    2b
        subi    runs, 0xf0 - 0x20 + 1   ; Three more terms, one run fewer.
        brhc    1b
.endm

function ntru_sum_span
        save    2
        movw    XL, r24
        movw    YL, r22
        movw    ZL, r20
        mov     runs, r18
        mov     blocks, r16
        bst     r14, 0                  ; T is set for ACCUMULATE.
.Lblock:
    .irp register, blocks, ZL, ZH, XL, XH, runs, runs
        push    \register
    .endr
        brts    .Lload
        clr     r0
        clr     r1
    .irp register, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22
        movw    \register, r0
    .endr
        rjmp    .Lsum
.Lload: each_pair load_pair
.Lsum:  sum_terms add, adc, empty_guard
        pop     runs
        sum_terms sub, sbc, fill_guard
        each_pair empty_guard
    .irp register, runs, XH, XL, ZH, ZL, blocks
        pop     \register
    .endr
        each_pair store_pair
        adiw    YL, BLOCK_STRIDE
        dec     blocks
        breq    .Ldone
        rjmp    .Lblock
.Ldone: restore 2
        return

; ---- ntru_extend_operand(a)
;
; A new pair takes its a from b of one old pair, and its b from a of the next. The first to be
; written is the last pair of the polynomial, which keeps its a and gets coefficient 0 as its b.

new_middle = 18
new_high   = 19
low        = 20
middle     = 21
high       = 22                         ; Becomes the new low byte.
times_8    = 23
times_32   = 24
count      = 25

NEW_PAIRS = OPERAND_PAIRS - (PAIRS - 1)
.if NEW_PAIRS % 2 || NEW_PAIRS / 2 > 255
        .error "The loop counts two pairs at a time, in one byte."
.endif

function ntru_extend_operand
        movw    XL, r24
        movw    ZL, r24
        addi16  ZL, (PAIRS - 1) * PAIR_BYTES
        ldd     new_middle, Z + 1
        andi    new_middle, A_BITS
        ldd     new_high, Z + 2
        ldi     times_8, 8
        ldi     times_32, 32
        ldi     count, NEW_PAIRS / 2
1:  .rept 2
        ld      low, X+
        ld      middle, X+
        ld      high, X+
        mul     high, times_8           ; a moves down 13 bits ...
        or      new_middle, r1
        mov     high, r0
        mul     middle, times_8
        or      high, r1
        st      Z+, high
        st      Z+, new_middle
        st      Z+, new_high
        mul     low, times_32           ; ... and b moves up 13 bits.
        movw    new_middle, r0
        mul     middle, times_32
        or      new_high, r0
    .endr
        dec     count
        brne    1b
        return
