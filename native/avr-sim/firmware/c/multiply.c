/* The hybrid method of Cheng, Großschädl, Rønne and Ryan: a block of sums stays in registers. */
#include <string.h>

#include "ring.h"

/* Repeats the first coefficients after the last, so that no block has to wrap around. */
static void extend(ring *a) {
  memcpy(a->coefficient + N, a->coefficient, BLOCK_WIDTH * sizeof *a->coefficient);
}

/* The block of `a` at *start, which then moves on by one block and stays at most N. */
INLINE const uint16_t *next_block(const ring *a, uint16_t *start) {
  const uint16_t *block = a->coefficient + *start;
  *start = reduce_once(*start + BLOCK_WIDTH, N);
  return block;
}

/* sum += a * P, where P has d indices of each sign. Destroys the indices. */
static void convolve(ring *sum, const ring *a, uint16_t *index, uint8_t d) {
  /* Coefficient 0 of a * x^j is coefficient N - j of a. */
  for (uint8_t i = 0; i < 2 * d; i++) {
    index[i] = N - index[i];
  }
  for (uint16_t *out = sum->coefficient; out < sum->coefficient + N; out += BLOCK_WIDTH) {
    uint16_t block[BLOCK_WIDTH];
    uint16_t *start = index;
    for (uint8_t k = 0; k < BLOCK_WIDTH; k++) {
      block[k] = out[k];
    }
    for (uint8_t left = d; left; left--) {
      const uint16_t *term = next_block(a, start++);
      for (uint8_t k = 0; k < BLOCK_WIDTH; k++) {
        block[k] += term[k];
      }
    }
    for (uint8_t left = d; left; left--) {
      const uint16_t *term = next_block(a, start++);
      for (uint8_t k = 0; k < BLOCK_WIDTH; k++) {
        block[k] -= term[k];
      }
    }
    for (uint8_t k = 0; k < BLOCK_WIDTH; k++) {
      out[k] = block[k];
    }
  }
}

void ntru_ring_multiply(ring *result, multiply_mode mode, const uint8_t *packed, product_form *p,
                        multiply_scratch *scratch) {
  if (mode == OVERWRITE) {
    memset(result, 0, sizeof *result);
  }
  ntru_ring_unpack(&scratch->a, packed);
  memset(&scratch->a_times_p1, 0, sizeof(ring));
  extend(&scratch->a);
  convolve(result, &scratch->a, P3(p), D3);
  convolve(&scratch->a_times_p1, &scratch->a, P1(p), D1);
  extend(&scratch->a_times_p1);
  convolve(result, &scratch->a_times_p1, P2(p), D2);
}
