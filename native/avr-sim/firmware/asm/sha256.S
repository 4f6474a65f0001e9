; ntru_sha256_compress(next, state, work, kept), which sha256.h declares.
;
; A word is four registers, low byte first. Rotating by whole bytes is free: the next instruction
; just takes the registers in another order. So each sigma function is nested, as in Horner's rule,
; to leave the fewest rotations by single bits. In memory, only the history is little-endian.
#include "abi.inc"
#include "sha256.h"

zero     = 2
kept     = 3
a        = 4
e        = 8
sum      = 12
s        = 16                           ; Where a sigma function leaves its result.
times_8  = 20
times_32 = 21
b        = 22
w        = 22                           ; A word of the schedule.
count    = 20

HISTORY = 4 * SHA256_ROUNDS             ; Offsets within sha256_work and struct sha256_round.
ENTRY   = 8
E       = 0
A       = 4

; ---- Words

; Applies `first` to the low bytes and `rest` to the others. The source is rotated left by `bytes`.
.macro word_op first, rest, to, from, bytes
        \first  \to, \from + (4 - \bytes) % 4
    .irp i, 1, 2, 3
        \rest   \to + \i, \from + (4 + \i - \bytes) % 4
    .endr
.endm

.macro add_word to, from, bytes=0
        word_op add, adc, \to, \from, \bytes
.endm

.macro xor_word to, from, bytes=0
        word_op eor, eor, \to, \from, \bytes
.endm

.macro copy_word to, from
        movw    \to, \from
        movw    \to + 2, \from + 2
.endm

.macro rotate_left word, bits
    .rept \bits
        lsl     \word
        rol     \word + 1
        rol     \word + 2
        rol     \word + 3
        adc     \word, zero
    .endr
.endm

.macro shift_in_carry word
    .irp i, 3, 2, 1, 0
        ror     \word + \i
    .endr
.endm

.macro rotate_right word, bits
        mov     r0, \word
    .rept \bits
        lsr     r0
        shift_in_carry \word
    .endr
.endm

; s = word rotated left by the logarithm of `factor`: 14 cycles, less than three single bits.
.macro rotate_by_multiplying word, factor
        mul     \word, \factor
        movw    s, r0
        mul     \word + 2, \factor
        movw    s + 2, r0
        mul     \word + 1, \factor
        or      s + 1, r0
        or      s + 2, r1
        mul     \word + 3, \factor
        or      s + 3, r0
        or      s, r1
.endm

.macro load_next word, pointer
    .irp i, 0, 1, 2, 3
        ld      \word + \i, \pointer+
    .endr
.endm

.macro load_next_big_endian word, pointer
    .irp i, 3, 2, 1, 0
        ld      \word + \i, \pointer+
    .endr
.endm

.macro load word, offset
    .irp i, 0, 1, 2, 3
        ldd     \word + \i, Y + \offset + \i
    .endr
.endm

.macro load_big_endian word, offset
    .irp i, 0, 1, 2, 3
        ldd     \word + 3 - \i, Y + \offset + \i
    .endr
.endm

.macro store offset, word
    .irp i, 0, 1, 2, 3
        std     Y + \offset + \i, \word + \i
    .endr
.endm

; ---- The functions of FIPS 180-4, 4.1.2. Each adds its value to `sum`.

.macro add_big_sigma0                   ; ror 2, 13, 22 = rol 24 + (6, 24 + 3, 16 + 2)
        rotate_by_multiplying a, times_8
        xor_word s, a, 3
        rotate_left s, 1
        xor_word s, a, 2
        rotate_left s, 2
        add_word sum, s, 3
.endm

.macro add_big_sigma1                   ; ror 6, 11, 25 = rol 24 + (5 - 3, -3, 16 - 1)
        rotate_by_multiplying e, times_32
        xor_word s, e
        rotate_right s, 2
        xor_word s, e, 2
        rotate_right s, 1
        add_word sum, s, 3
.endm

; A shift is a rotation of the word without the bits that would fall off.
.macro add_small_sigma0                 ; shr 3, ror 18, ror 7 = rol -3, 16 - 2, 24 + 1
        copy_word s, w
        andi    s, 0xf8
        clc
        shift_in_carry s
        xor_word s, w, 2
        rotate_right s, 2
        rotate_left w, 1
        xor_word s, w, 3
        add_word sum, s
.endm

.macro add_small_sigma1                 ; ror 19, shr 10, ror 17 = rol 16 + (-3, 8 - 2, -1)
        copy_word s, w
        rotate_right s, 1
        mov     r21, w + 1
        andi    r21, 0xfc
        eor     s + 2, r21
        eor     s + 3, w + 2
        eor     s, w + 3
        rotate_right s, 1
        xor_word s, w
        rotate_right s, 1
        add_word sum, s, 2
.endm

.macro add_choice f, g                  ; ((f ^ g) & e) ^ g, given the offsets of f and g
    .irp i, 0, 1, 2, 3
        ldd     s + \i, Y + \f + \i
        ldd     r0, Y + \g + \i
        eor     s + \i, r0
        and     s + \i, e + \i
        eor     s + \i, r0
    .endr
        add_word sum, s
.endm

.macro add_majority c                   ; ((a ^ b) & (a ^ c)) ^ a. Destroys b.
        load    s, \c
        xor_word s, a
        xor_word b, a
        word_op and, and, s, b, 0
        xor_word s, a
        add_word sum, s
.endm

; ---- The stages. Each takes `work` in X, and all but the last leave it there.

; Y = work + offset + kept * size
.macro point_at_kept offset, size
        movw    YL, XL
        addi16  YL, \offset
        ldi     s, \size
        mul     kept, s
        add     YL, r0
        adc     YH, r1
.endm

; The state at Z runs a, b, c, d, e, f, g, h, and the history from the oldest round to the newest.
.macro start_history
        movw    YL, XL
        addi16  YL, HISTORY + 3 * ENTRY + A
        ldi     count, 8
1:      load_next_big_endian s, Z
        store   0, s
        step_through_history
        brne    1b
.endm

; Moves Y from the word of one letter to that of the next, and counts it.
.macro step_through_history
        sbiw    YL, ENTRY
        cpi     count, 5
        brne    9f
        adiw    YL, 4 * ENTRY - A + E
9:      dec     count
.endm

; Y points at word t - 16, and then at word t - 15.
.macro expand_schedule
        movw    YL, XL
        ldi     count, SHA256_ROUNDS - 16
        tst     kept
        breq    1f
        point_at_kept -4, 4
        subi    count, -1
        sub     count, kept
1:      load_next_big_endian sum, Y
        load_big_endian w, 0
        add_small_sigma0
        load_big_endian s, (4 * 8)
        add_word sum, s
        load_big_endian w, (4 * 13)
        add_small_sigma1
    .irp i, 0, 1, 2, 3
        std     Y + 4 * 15 + \i, sum + 3 - \i
    .endr
        dec     count
        breq    2f
        rjmp    1b
2:
.endm

; X walks the schedule, RAMPZ:Z the constants, and Y the history from h and d on. a, b and e stay
; in registers. Leaves X at the start of the history and Y at its last four entries.
.macro run_rounds
        point_at_kept 0, 4
        ldi16   ZL, ntru_sha256_k
        add     ZL, r0
        adc     ZH, r1
#ifdef RAMPZ
        ldi     s, hh8(ntru_sha256_k)
        adc     s, zero
        out     _SFR_IO_ADDR(RAMPZ), s
#endif
        movw    sum, YL
        point_at_kept HISTORY, ENTRY
        movw    XL, sum
        load    b, (2 * ENTRY + A)
        load    a, (3 * ENTRY + A)
        load    e, (3 * ENTRY + E)
        ldi     times_8, 8
        ldi     times_32, 32
1:      load_next sum, Y                ; h
        load_next_big_endian s, X
        add_word sum, s
    .irp i, 0, 1, 2, 3
#ifdef RAMPZ
        elpm    s + \i, Z+
#else
        lpm     s + \i, Z+
#endif
    .endr
        add_word sum, s
        add_big_sigma1
        add_choice (2 * ENTRY - A), (ENTRY - A)
        load_next e, Y                  ; d. Y is now at g and c.
        add_word e, sum
        store   (3 * ENTRY + E), e
        add_big_sigma0
        add_majority A
        store   (3 * ENTRY + A), sum
        copy_word b, a
        copy_word a, sum
        cpi     ZL, lo8(ntru_sha256_k + 4 * SHA256_ROUNDS)
        breq    2f
        rjmp    1b
2:
.endm

; Adds the last four entries to the state at Z, and writes the result at X.
.macro feed_forward
        adiw    YL, 3 * ENTRY + A
        ldi     count, 8
1:      load_next_big_endian sum, Z
        load    s, 0
        add_word sum, s
    .irp i, 3, 2, 1, 0
        st      X+, sum + \i
    .endr
        step_through_history
        brne    1b
.endm

function ntru_sha256_compress
        save    2
    .irp register, 22, 23, 24, 25
        push    \register
    .endr
        movw    ZL, r22
        movw    XL, r20
        mov     kept, r18
        clr     zero
        start_history
        expand_schedule
        run_rounds
    .irp register, XH, XL, ZH, ZL
        pop     \register
    .endr
        feed_forward
        restore 2
        return
