/* The C variant keeps a coefficient in 16 bits, and reduces modulo q on the way out. */
#ifndef NTRU_LAYOUT_H
#define NTRU_LAYOUT_H

#include "params.h"

/* The multiplication sums this many coefficients at a time. With eight, avr-gcc runs out of
 * registers. */
#define BLOCK_WIDTH 7

#define VARIANT_STACK_BYTES NTRU_C_VARIANT_STACK_BYTES

#ifndef __ASSEMBLER__

/* The extra room lets a block start at any coefficient up to N. */
typedef struct {
  uint16_t coefficient[N + BLOCK_WIDTH];
} ring;

typedef struct {
  ring a, a_times_p1;
} multiply_scratch;

#define UNPACKING_BYTES sizeof(ring)

#endif
#endif
