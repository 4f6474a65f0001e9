; Arithmetic on pairs, one pair at a time. ring.h declares these functions.
#include "abi.inc"
#include "layout.h"

low     = 18
middle  = 19
high    = 20
trit_a  = 21
trit_b  = 22
sign    = 23
count   = 24

; Turns a trit into the two bytes sign:trit of 0, 1 or -1.
.macro lift trit
        mov     sign, \trit
        lsr     sign
        neg     sign
        or      \trit, sign
.endm

; Adds or subtracts the lifted trits, and stores the pair at Z+.
.macro combine_and_store first, with_carry
        ori     middle, 0x08            ; A guard of 1 takes a carry or a borrow.
        lift    trit_b
        \first  low, trit_b
        \with_carry middle, sign
        andi    middle, A_BITS | B_BITS
        lift    trit_a
        swap    trit_a
        lsl     trit_a
        andi    trit_a, A_BITS
        \first  middle, trit_a
        \with_carry high, sign
        st      Z+, low
        st      Z+, middle
        st      Z+, high
.endm

; ---- ntru_ring_add_trits(a, trits)

function ntru_ring_add_trits
        movw    ZL, r24
        movw    XL, r22
        ldi16   count, PAIRS
1:      ld      low, Z
        ldd     middle, Z + 1
        ldd     high, Z + 2
        ld      trit_a, X+
        ld      trit_b, X+
        combine_and_store add, adc
        sbiw    count, 1
        brne    1b
        ret

; ---- ntru_ring_split(R, trits, e)

sum_low    = trit_b
sum_middle = sign
sum_high   = trit_a
zero       = 15
third      = 16
part       = 17

; trit = (trit + part) mod 3. The carry is worth 256, which is 1.
.macro fold_mod3 trit
        add     \trit, part
        adc     \trit, zero
        divide_by_3 \trit, third
.endm

function ntru_ring_split
        save    zero
        movw    ZL, r24
        movw    XL, r22
        movw    YL, r20
        ldi16   count, PAIRS
        ldi     third, THIRD
        clr     zero
1:      ld      low, Y+
        ld      middle, Y+
        ld      high, Y+
        ld      r0, Z                   ; sum = e + 3 F e; the guard takes the three carries.
        ldd     r1, Z + 1
        ldd     part, Z + 2
        movw    sum_low, low
        mov     sum_high, high
    .rept 3
        add     sum_low, r0
        adc     sum_middle, r1
        adc     sum_high, part
    .endr

        ; Flipping the top bit of b gives centre(b) + 1024, and 1024 + 2 = 0 (mod 3).
        mov     part, sum_middle
        subi    part, 0x04
        andi    part, B_BITS
        subi    part, -2
        fold_mod3 trit_b

        ; Flipping all other bits of a gives 1023 - centre(a), in bytes that hold 32 times that.
        ; Modulo 3, 1023 is 0 and 32 is -1.
        ldi     part, 0x7f
        eor     sum_high, part
        mov     part, sum_middle
        com     part
        andi    part, A_BITS
        fold_mod3 trit_a

        st      X+, trit_a
        st      X+, trit_b
        combine_and_store sub, sbc
        sbiw    count, 1
        breq    2f
        rjmp    1b
2:      restore zero
        return

; ---- ntru_ring_is_zero(a)

bits = 25

function ntru_ring_is_zero
        movw    ZL, r24
        ldi     count, PAIRS / 2 - 1
        clr     bits
1:  .rept 2 * PAIR_BYTES
        ld      r0, Z+
        or      bits, r0
    .endr
        dec     count
        brne    1b

        ldd     middle, Z + PAIR_BYTES + 1  ; The last two pairs, without the final b.
        andi    middle, A_BITS
        or      bits, middle
    .irp offset, 0, 1, 2, 5                ; All their other bytes but its low one, 3.
        ldd     r0, Z + \offset
        or      bits, r0
    .endr
        cpi     bits, 1
        sbc     r24, r24
        ret
