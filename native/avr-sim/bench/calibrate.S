; A loop of known length, with each kind of instruction that the library spends its time on.
#include "mailbox.h"

        .text
        .global calibrate
calibrate:                              ; A return address, of two bytes or three.
        ldi     r30, lo8(box)
        ldi     r31, hi8(box)
        out     STOPWATCH_PORT, r1
        ldi     r24, CALIBRATION_TURNS  ; 1
1:      ld      r18, Z+                 ; 2
        st      -Z, r18                 ; 2
        ldd     r19, Z + 1              ; 2
        lpm     r20, Z                  ; 3
        add     r20, r19                ; 1
        mul     r18, r19                ; 2
        fmul    r18, r19                ; 2
        movw    r20, r0                 ; 1
        adiw    r26, 1                  ; 2
        push    r24                     ; 2, and one byte of stack
        rcall   2f                      ; 3, and 2 for each byte of this return address
        pop     r24                     ; 2
        dec     r24                     ; 1
        brne    1b                      ; 2, but 1 the last time
        out     STOPWATCH_PORT, r1
        clr     r1
2:      ret
