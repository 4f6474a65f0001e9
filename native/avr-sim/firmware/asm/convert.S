; Between bytes, small integers and trits. convert.h declares these functions.
#include "abi.inc"
#include "params.h"

; ---- ntru_unpack_values(values, bytes, count, width)
;
; The last three bytes read are older, old and newest. A value ends after `used` bits of the newest,
; 1 to 8, and shift = 2^(used - 1): fmul doubles its product. The branch depends on `used` alone.

older   = 16
old     = 17
newest  = 18
shift   = 19
count   = 20
step    = 21                            ; 2^(width - 8)
top     = 22                            ; step - 1
value   = 24

function ntru_unpack_values
        push    older
        push    old
        movw    XL, r24
        movw    ZL, r22
        ldi     step, 1
1:      lsl     step
        dec     r18
        cpi     r18, 8
        brne    1b
        mov     top, step
        dec     top
        ldi     shift, 0x80
2:      mov     old, newest
        ld      newest, Z+
        mul     shift, step
        mov     shift, r0
        tst     r1
        breq    3f
        mov     shift, r1
        mov     older, old
        mov     old, newest
        ld      newest, Z+
3:      fmul    old, shift
        movw    value, r0
        fmul    newest, shift
        or      value, r1
        fmul    older, shift
        or      value + 1, r0
        and     value + 1, top
        st      X+, value
        st      X+, value + 1
        dec     count
        brne    2b
        pop     old
        pop     older
        return

; ---- ntru_bytes_to_trits(trits, bytes)

byte    = 18
dropped = 19
third   = 21

function ntru_bytes_to_trits
        movw    XL, r24
        movw    ZL, r22
        ldi     count, MASK_BYTES
        ldi     third, THIRD
1:      ld      byte, Z+
        ldi     dropped, 243 - 1
        cp      dropped, byte
        sbc     dropped, dropped
    .rept 4
        divide_by_3 byte, third
        st      X+, byte
        mov     byte, r1
    .endr
        st      X+, byte
        mov     r0, dropped             ; The next byte writes over a dropped one: X -= 5.
        andi    dropped, -5
        add     XL, dropped
        adc     XH, r0
        dec     count
        brne    1b
        sub     XL, r24
        sbc     XH, r25
        movw    r24, XL
        return

; ---- ntru_mask_block(trits, block, mask) and ntru_unmask_block(block, trits, mask)
;
; X is the output, Z the input and Y the mask. A chunk of three bytes holds eight groups.

chunk   = 18                            ; To r20, little-endian.
group   = 22
trit    = 23
chunks  = 24
groups  = 25
borrow  = 16
seen    = 17

.macro begin_chunks
        save    borrow
        movw    XL, r24
        movw    ZL, r22
        movw    YL, r20
        ldi     chunks, CHUNKS
.endm

; Shifts the carry into the chunk from below, and its top bit out into the carry.
.macro shift_chunk
        rol     chunk
        rol     chunk + 1
        rol     chunk + 2
.endm

; Adds 3 if the subtraction before went below zero.
.macro wrap_mod3 register
        sbc     borrow, borrow
        andi    borrow, 3
        add     \register, borrow
.endm

.macro store_masked digit
        ld      trit, Y+
        add     trit, \digit
        subi    trit, 3
        wrap_mod3 trit
        st      X+, trit
.endm

.macro load_unmasked to
        ld      \to, Z+
        ld      r0, Y+
        sub     \to, r0
        wrap_mod3 \to
.endm

function ntru_mask_block
        begin_chunks
        ldi     third, THIRD
1:      ld      chunk + 2, Z+
        ld      chunk + 1, Z+
        ld      chunk, Z+
        ldi     groups, 8
2:      clr     group
    .rept 3
        shift_chunk
        rol     group
    .endr
        divide_by_3 group, third
        store_masked r1
        store_masked group
        dec     groups
        brne    2b
        dec     chunks
        brne    1b
        restore borrow
        return

function ntru_unmask_block
        begin_chunks
        clr     seen
1:      ldi     groups, 8
2:      load_unmasked trit
        load_unmasked group
    .rept 3
        add     group, trit
    .endr
        or      seen, group
        swap    group
        lsl     group
    .rept 3
        lsl     group
        shift_chunk
    .endr
        dec     groups
        brne    2b
        st      X+, chunk + 2
        st      X+, chunk + 1
        st      X+, chunk
        dec     chunks
        brne    1b
        cpi     seen, 8                 ; Only (2, 2) gives 8.
        sbc     r24, r24
        restore borrow
        ret

; ---- ntru_count_trits(trits), which returns `ones` in r23:r22 and `twos` in r25:r24
;
; Three trits at a time: their sum and the sum of their halves are small enough for a byte each.

sum     = 22
twos    = 24
halves  = 19

.macro count_trits number
        ld      byte, Z+
        mov     halves, byte
        lsr     halves
    .rept \number - 1
        ld      r0, Z+
        add     byte, r0
        lsr     r0
        add     halves, r0
    .endr
        add     sum, byte
        adc     sum + 1, r1
        add     twos, halves
        adc     twos + 1, r1
.endm

function ntru_count_trits
        movw    ZL, r24
        ldi16   sum, 0
        movw    twos, sum
        ldi     count, N / 3
1:      count_trits 3
        dec     count
        brne    1b
        count_trits (N % 3)
    .rept 2
        sub     sum, twos
        sbc     sum + 1, twos + 1
    .endr
        ret
