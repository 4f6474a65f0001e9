; The calling convention of avr-gcc. Arguments arrive in r25:r24, r23:r22 and on downward, and
; results leave in r24 or r25:r24. A function keeps r2 to r17 and Y, and returns with r1 = 0.
; Multiplications write r1:r0.
#include <avr/io.h>

; Each function has a section of its own, so that the linker can drop it.
.macro function name
        .section .text.\name, "ax", @progbits
        .global \name
        .type   \name, @function
\name:
.endm

.macro return
        clr     r1
        ret
.endm

; Saves Y and the registers from number `first` to r17.
.macro save first
        .set    .Lregister, \first
    .rept 18 - \first
        push    .Lregister
        .set    .Lregister, .Lregister + 1
    .endr
        push    YL
        push    YH
.endm

.macro restore first
        pop     YH
        pop     YL
        .set    .Lregister, 17
    .rept 18 - \first
        pop     .Lregister
        .set    .Lregister, .Lregister - 1
    .endr
.endm

; Registers are named by their numbers, so `1 + word` is the high byte of the pair at `word`.
; avr/io.h spells the pointers r26, r28 and r30, which are no use within such a sum.
#undef XL
#undef YL
#undef ZL
XL = 26
YL = 28
ZL = 30

.macro ldi16 word, value
        ldi     \word, lo8(\value)
        ldi     1 + \word, hi8(\value)
.endm

.macro addi16 word, value
        subi    \word, lo8(-(\value))
        sbci    1 + \word, hi8(-(\value))
.endm

; r1 = byte / 3 and byte = byte mod 3, given a register `third` that holds THIRD. 171 / 512 exceeds
; 1 / 3 by 1 / 1536, too little to matter below 512.
THIRD = 171
.macro divide_by_3 byte, third
        mul     \byte, \third
        lsr     r1
        sub     \byte, r1
        sub     \byte, r1
        sub     \byte, r1
.endm
