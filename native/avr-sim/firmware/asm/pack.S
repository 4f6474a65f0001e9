; Between pairs and packed coefficients. ring.h declares these functions.
;
; A packed pair is 22 bits: the high byte, the middle byte without its guard, and the low byte. We
; move three whole bytes and step back two bits after the second. `shift` holds the position within
; a byte as a power of two, and fmul, which doubles its product, splits a byte there. The branches
; depend on that position alone.
#include "abi.inc"
#include "layout.h"

low     = 18
middle  = 19
high    = 20
byte    = 21
shift   = 22
scratch = 23
count   = 24

; Whether the 11 bits of the last coefficient touch a third byte.
LAST_IS_WIDE = (Q_BITS * (N - 1)) % 8 + Q_BITS > 16

; ---- ntru_ring_unpack(a, packed)
;
; Of `byte`, 2, 4, 6 or 8 bits have been used, shift = 2^(used - 1), and r0 holds the rest.

.macro read_byte to
        mov     \to, r0
        ld      byte, Z+
        fmul    byte, shift
        or      \to, r1
.endm

.macro store_pair
        st      X+, low
        st      X+, middle
        st      X+, high
.endm

function ntru_ring_unpack
        movw    XL, r24
        movw    ZL, r22
        ldi16   count, PAIRS - 1
        ldi     shift, 0x80
        clr     r0
1:      read_byte high
        read_byte middle
        lsr     shift
        lsr     shift
        brne    2f
        ldi     shift, 0x80
        sbiw    ZL, 1
2:      fmul    byte, shift
        read_byte low
        mov     scratch, middle         ; aaabbb.. becomes aaa00bbb.
        lsr     scratch
        lsr     scratch
        andi    scratch, B_BITS
        andi    middle, A_BITS
        or      middle, scratch
        store_pair
        sbiw    count, 1
        brne    1b

        read_byte high
    .if LAST_IS_WIDE
        read_byte middle
    .else
        mov     middle, r0
    .endif
        andi    middle, A_BITS
        store_pair
        return

; ---- ntru_ring_pack(packed, a)
;
; Of `byte`, 0, 2, 4 or 6 bits have been filled, and shift = 2^(7 - filled).

.macro write_byte from
        fmul    \from, shift
        or      byte, r1
        st      X+, byte
        mov     byte, r0
.endm

.macro load_pair
        ld      low, Z+
        ld      middle, Z+
        ld      high, Z+
.endm

function ntru_ring_pack
        movw    XL, r24
        movw    ZL, r22
        ldi16   count, PAIRS - 1
        ldi     shift, 0x80
        clr     byte
1:      load_pair
        mov     scratch, middle         ; aaa00bbb becomes aaabbb00.
        andi    scratch, B_BITS
        lsl     scratch
        lsl     scratch
        andi    middle, A_BITS
        or      middle, scratch
        write_byte high
        write_byte middle
        lsl     shift
        lsl     shift
        brne    2f
        ldi     shift, 0x02
        ld      byte, -X
2:      write_byte low
        sbiw    count, 1
        brne    1b

        load_pair
        andi    middle, A_BITS
        write_byte high
        write_byte middle
    .if LAST_IS_WIDE
        st      X, byte
    .endif
        return

; ---- ntru_ring_pack_mod4(bytes, a)

; The low two bits of a and of b, from the pair at Z + offset, as 0000aabb.
.macro nibble to, offset
        ldd     \to, Z + \offset + 1
        swap    \to
        lsl     \to
        andi    \to, 0x0c
        ldd     low, Z + \offset
        andi    low, 0x03
        or      \to, low
.endm

function ntru_ring_pack_mod4
        movw    XL, r24
        movw    ZL, r22
        ldi     count, PAIRS / 2
1:      nibble  byte, 0
        swap    byte
        nibble  scratch, PAIR_BYTES
        or      byte, scratch
        st      X+, byte
        adiw    ZL, 2 * PAIR_BYTES
        dec     count
        brne    1b
        andi    byte, 0xfc              ; There is no coefficient N.
        st      -X, byte
        ret
