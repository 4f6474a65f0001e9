/*
 * The product-form multiplication: the hybrid method of Cheng, Großschädl, Rønne and Ryan, on
 * pairs. This file finds where each rotation of the operand starts, and convolve.S sums them.
 */
#include "ring.h"

/* Continues the pairs of `a` to OPERAND_PAIRS, in the memory that follows it. */
void ntru_extend_operand(ring *a);

/*
 * Sums `blocks` > 0 blocks of the rotations that start at the given byte offsets into `operand`:
 * the first d are added, the next d subtracted. `runs` is RUNS(d).
 */
void ntru_sum_span(uint8_t *result, const ring *operand, const uint16_t *offsets, uint8_t runs,
                   uint8_t blocks, uint8_t mode);

/*
 * The guard bits last for a run of three terms. The high nibble counts the terms of the first run
 * and the low nibble the runs, each less one.
 */
#define RUNS(d) (((d)-1) % 3 << 4 | ((d)-1) / 3)

#define LAP_BYTES (N * PAIR_BYTES)

/* a * x^j starts at pair i, where 2i = -j (mod N) and 1 <= i <= N. */
static void indices_to_offsets(uint16_t *index) {
  for (uint8_t left = INDICES; left; left--) {
    uint16_t j = *index;
    uint16_t i = N - j / 2 - (-(j & 1) & PAIRS);
    *index++ = i * PAIR_BYTES;
  }
}

static NOINLINE void advance(uint16_t *offset, uint8_t count, uint16_t bytes) {
  do {
    *offset = reduce_once(*offset + bytes, LAP_BYTES);
    offset++;
  } while (--count);
}

static void convolve(ring *result, multiply_mode mode, const ring *operand, uint16_t *offsets,
                     uint8_t d, uint8_t runs) {
  uint8_t *span = result->pairs;
  uint8_t blocks = FIRST_SPAN_BLOCKS;
  for (uint8_t left = (BLOCKS - 1) / SPAN_BLOCKS; left; left--, blocks = SPAN_BLOCKS) {
    ntru_sum_span(span, operand, offsets, runs, blocks, mode);
    advance(offsets, 2 * d, blocks * BLOCK_STRIDE);
    span += blocks * BLOCK_STRIDE;
  }
  ntru_sum_span(span, operand, offsets, runs, SPAN_BLOCKS, mode);
}

void ntru_ring_multiply(ring *result, multiply_mode mode, const uint8_t *packed, product_form *p,
                        multiply_scratch *scratch) {
  indices_to_offsets(p->index);
  ntru_ring_unpack(&scratch->a, packed);
  ntru_extend_operand(&scratch->a);
  convolve(result, mode, &scratch->a, P3(p), D3, RUNS(D3));
  convolve(&scratch->a_times_p1, OVERWRITE, &scratch->a, P1(p), D1, RUNS(D1));
  ntru_extend_operand(&scratch->a_times_p1);
  convolve(result, ACCUMULATE, &scratch->a_times_p1, P2(p), D2, RUNS(D2));
}
