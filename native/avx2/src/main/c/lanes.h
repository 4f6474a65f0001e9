/* Sixteen integers modulo 2^16, side by side. */
#ifndef NTRU_LANES_H
#define NTRU_LANES_H

#include <immintrin.h>
#include <stdint.h>

#include "compiler.h"

#define LANES 16

typedef __m256i vec;

/* A vector at any address. */
typedef __m256i_u loose_vec;

/* How many vectors hold so many numbers. */
static inline int vectors_for(int count) { return (count + LANES - 1) >> 4; }

INLINE vec load(const void *from) { return _mm256_loadu_si256(from); }
INLINE void store(void *to, vec a) { _mm256_storeu_si256(to, a); }
INLINE vec splat(int value) { return _mm256_set1_epi16((short)value); }
INLINE vec add(vec a, vec b) { return _mm256_add_epi16(a, b); }
INLINE vec sub(vec a, vec b) { return _mm256_sub_epi16(a, b); }
INLINE vec mul(vec a, vec b) { return _mm256_mullo_epi16(a, b); }
INLINE vec shift_left(vec a, int bits) { return _mm256_slli_epi16(a, bits); }
INLINE vec shift_right(vec a, int bits) { return _mm256_srli_epi16(a, bits); }

INLINE vec lane_numbers(void) {
  return _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

/* Hides a value from GCC, which would replace one multiplication by a chain of shifts and sums. */
INLINE vec opaque(vec a) {
  __asm__("" : "+x"(a));
  return a;
}

/* Keeps GCC from holding on to what it has loaded, which it would spill and then load anyway. */
INLINE void forget_loads(void) { __asm__ volatile("" : : : "memory"); }

/* Has GCC store an array, and later load from it, instead of shuffling it in registers. */
INLINE void keep_in_memory(const void *array) { __asm__ volatile("" : : "r"(array) : "memory"); }

INLINE vec scale(vec a, int constant) { return mul(a, opaque(splat(constant))); }

/* Copies count >= 16 coefficients, keeping only the given bits of each. */
INLINE void copy_bits(uint16_t *to, const uint16_t *from, int count, int bits) {
  vec mask = splat(bits);
#pragma GCC unroll 4
  for (int i = 0; i < count - LANES; i += LANES) store(to + i, load(from + i) & mask);
  store(to + count - LANES, load(from + count - LANES) & mask);
}

/* Transposes two 8 x 8 matrices: the low halves of the vectors, and the high halves. */
INLINE void transpose_halves(vec rows[8]) {
  /* Each round rotates the six bits of an entry's (row, column) index by one. */
  UNROLLED for (int round = 0; round < 3; round++) {
    vec next[8];
    UNROLLED for (int i = 0; i < 4; i++) {
      next[2 * i] = _mm256_unpacklo_epi16(rows[i], rows[i + 4]);
      next[2 * i + 1] = _mm256_unpackhi_epi16(rows[i], rows[i + 4]);
    }
    UNROLLED for (int i = 0; i < 8; i++) rows[i] = next[i];
  }
}

/* Puts lane i of columns[j] in lane j of rows[i * step]. */
INLINE void columns_to_rows(loose_vec *rows, int step, vec columns[LANES]) {
  transpose_halves(columns);
  transpose_halves(columns + 8);
  UNROLLED for (int i = 0; i < 8; i++) {
    rows[i * step] = _mm256_inserti128_si256(columns[i], _mm256_castsi256_si128(columns[i + 8]), 1);
    rows[(i + 8) * step] = _mm256_permute2x128_si256(columns[i], columns[i + 8], 0x31);
  }
}

/* Puts lane j of rows[i] in lane i of columns[j]. */
INLINE void rows_to_columns(vec columns[LANES], const vec *rows) {
  UNROLLED for (int half = 0; half < 2; half++) {
    vec *block = columns + 8 * half;
    UNROLLED for (int i = 0; i < 8; i++) {
      block[i] = _mm256_setr_m128i(((const __m128i *)&rows[i])[half],
                                   ((const __m128i *)&rows[i + 8])[half]);
    }
    transpose_halves(block);
  }
}

#endif
