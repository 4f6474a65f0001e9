; The way into the library and out of it, for both variants: see gate.h. It is assembly because C
; can neither check the stack without using it, nor clear the registers.
#include "abi.inc"
#include "gate.h"
#include "layout.h"

#ifdef __AVR_3_BYTE_PC__
RETURN_ADDRESS_BYTES = 3
#else
RETURN_ADDRESS_BYTES = 2
#endif

        .weak   __brkval                ; The top of avr-libc's heap. This does not link malloc.

; X = the bytes that a call may use from the stack pointer down. Its return address is above those.
.macro load_depth stack_bytes
        ldi16   XL, \stack_bytes + VARIANT_STACK_BYTES - RETURN_ADDRESS_BYTES
        brid    8f
        addi16  XL, NTRU_INTERRUPT_STACK_BYTES
8:
.endm

; Z = the address of the heap's last byte, or 0xffff if there is no heap.
.macro load_end_of_heap
        ldi16   ZL, __brkval
        sbiw    ZL, 0
        breq    8f
        in      r1, _SFR_IO_ADDR(SREG)
        cli                             ; Another task may be in malloc.
        ld      r0, Z+
        ld      ZH, Z
        out     _SFR_IO_ADDR(SREG), r1
        mov     ZL, r0
8:      sbiw    ZL, 1
.endm

; Branches if address Z is among the X bytes from the stack pointer down. An address above the stack
; pointer, such as the end of the heap that holds a task's stack, wraps around to a long distance.
.macro if_within_reach label
        in      r0, _SFR_IO_ADDR(SPL)
        in      r1, _SFR_IO_ADDR(SPH)
        sub     r0, ZL
        sbc     r1, ZH
        cp      r0, XL
        cpc     r1, XH
        brlo    \label
.endm

; The arguments stay in r8 to r25 for the worker.
.macro gate name, worker, stack_bytes
function \name
        load_depth \stack_bytes
        ldi16   ZL, RAMSTART - 1
        if_within_reach 1f
        ldi16   ZL, _end - 1            ; The last byte of .data, .bss and .noinit.
        if_within_reach 1f
        load_end_of_heap
        if_within_reach 1f
        clr     r1
        call    \worker
        load_depth \stack_bytes
        jmp     ntru_leave
1:      ldi16   24, STATUS_NO_STACK
        return
.endm

        gate    ntru_encrypt, ntru_encrypt_worker, NTRU_ENCRYPT_STACK_BYTES
        gate    ntru_decrypt, ntru_decrypt_worker, NTRU_DECRYPT_STACK_BYTES
        gate    ntru_encrypt_PF, ntru_encrypt_PF_worker, NTRU_ENCRYPT_STACK_BYTES
        gate    ntru_decrypt_PF, ntru_decrypt_PF_worker, NTRU_DECRYPT_STACK_BYTES
        gate    ntru_draw_salt, ntru_draw_salt_worker, NTRU_DRAW_SALT_STACK_BYTES

; Clears X >= 8 bytes from the stack pointer down, and returns the status in r25:r24.
;
; The registers and flags go first: an interrupt may save them over what has just been cleared. The
; worker has given r2 to r17 and Y their caller's values again.
function ntru_leave
    .irp register, 0, 18, 19, 20, 21, 22, 23
        sub     \register, \register
    .endr
        clt
        in      ZL, _SFR_IO_ADDR(SPL)
        in      ZH, _SFR_IO_ADDR(SPH)
        adiw    ZL, 1
        sbiw    XL, 8
1:  .rept 8
        st      -Z, r1
    .endr
        sbiw    XL, 8
        brsh    1b
        rjmp    3f
2:      st      -Z, r1                  ; X = the bytes left over, less 8.
        dec     XL
3:      cpi     XL, -8
        brne    2b
        ret
