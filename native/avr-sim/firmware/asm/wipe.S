; ntru_wipe(memory, octets), which secret.h declares.
#include "abi.inc"

function ntru_wipe
        movw    ZL, r24
        movw    r24, r22
1:  .rept 8
        st      Z+, r1
    .endr
        sbiw    r24, 1
        brne    1b
        ret
