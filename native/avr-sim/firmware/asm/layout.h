/*
 * The assembly variant keeps two coefficients in three bytes, so that three loads and three
 * additions do the work of four. A pair is a little-endian number of 24 bits:
 *
 *      high byte     middle byte     low byte
 *     [aaaaaaaa]     [aaa00bbb]     [bbbbbbbb]       a = coefficient 2i, b = coefficient 2i + 1
 *
 * Carries out of a fall off the top, which reduces it modulo q. Carries out of b collect in the two
 * guard bits, which can take three additions and are zero in memory. N is odd, so b of the last
 * pair means nothing.
 */
#ifndef NTRU_LAYOUT_H
#define NTRU_LAYOUT_H

#include "params.h"

#define PAIRS ((N + 1) / 2)
#define PAIR_BYTES 3

/* The parts of the middle byte. */
#define A_BITS 0xe0
#define GUARD_BITS 0x18
#define B_BITS 0x07

/* A block is as many pairs as the multiplication sums at a time: 24 registers. */
#define BLOCK_PAIRS 8
#define BLOCK_STRIDE (BLOCK_PAIRS * PAIR_BYTES)
#define BLOCKS CEIL_DIV(PAIRS, BLOCK_PAIRS)

/*
 * A span is as many blocks as it sums without looking for the end of the operand. Longer spans look
 * less often but need a longer operand; about eight blocks are best.
 */
#define SPAN_BLOCKS CEIL_DIV(BLOCKS, CEIL_DIV(BLOCKS, 8))
#define SPAN_PAIRS (SPAN_BLOCKS * BLOCK_PAIRS)

/* The first span is the short one, so that the last saves the most room in multiply_scratch. */
#define FIRST_SPAN_BLOCKS ((BLOCKS - 1) % SPAN_BLOCKS + 1)

/*
 * An operand goes on pairing coefficients 2i and 2i + 1 modulo N. Its second lap pairs them the
 * other way, so every rotation starts at one of the pairs 1 to N, and a span may follow from there.
 */
#define OPERAND_PAIRS (N + SPAN_PAIRS)

#define VARIANT_STACK_BYTES 0 /* Beyond the figures of ntru.h. */

#ifndef __ASSEMBLER__

typedef struct {
  uint8_t pairs[BLOCKS * BLOCK_STRIDE];
} ring;

/*
 * The last span of a * P1 is written over the first span of a. That is safe: block k of a span
 * reads the operand from block k on, and is stored afterwards. Then a * P1 grows into an operand
 * over the rest of a.
 */
typedef union {
  ring a_times_p1;
  struct {
    uint8_t earlier_spans[(BLOCKS - SPAN_BLOCKS) * BLOCK_STRIDE];
    union {
      ring a;
      uint8_t operand[OPERAND_PAIRS * PAIR_BYTES];
    };
  };
} multiply_scratch;

#define UNPACKING_BYTES (offsetof(multiply_scratch, a) + sizeof(ring))

#endif
#endif
