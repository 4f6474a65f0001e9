/*
 * Batcher's bitonic sort, in the form where every comparator puts the smaller word first. Two
 * sorted runs are merged by comparing one with the mirror image of the other, and then "halving":
 * comparing at half the distance, a quarter, and so on down to 1.
 *
 * In this form, padding with the greatest word never moves. So the comparators that reach beyond
 * the last block are left out, and the length need not be a power of two.
 */
#include "sort/sort.h"

#include <immintrin.h>

#include "compiler.h"

#define WORDS 8 /* in a vector */
#define BLOCK 8 /* vectors that are worked on in registers */

INLINE void order(__m256i *low, __m256i *high) {
  __m256i least = _mm256_min_epi32(*low, *high);
  *high = _mm256_max_epi32(*low, *high);
  *low = least;
}

/*
 * Leaves the upper vector reversed. That is harmless: halving treats all lanes alike until it works
 * within a vector, and a reversed bitonic vector is still bitonic.
 */
INLINE void order_mirrored(__m256i *low, __m256i *high) {
  *high = _mm256_permutevar8x32_epi32(*high, _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0));
  order(low, high);
}

/* A word's place is (vector, lane bits 2, 1, 0). This exchanges the vector with bit 2. */
INLINE void exchange_halves(__m256i *a, __m256i *b) {
  __m256i lows = _mm256_permute2x128_si256(*a, *b, 0x20);
  *b = _mm256_permute2x128_si256(*a, *b, 0x31);
  *a = lows;
}

/* This rotates bit 1 into the vector, bit 0 into bit 1, and the vector into bit 0. */
INLINE void interleave(__m256i *a, __m256i *b) {
  __m256i lows = _mm256_unpacklo_epi32(*a, *b);
  *b = _mm256_unpackhi_epi32(*a, *b);
  *a = lows;
}

/* Halves at distances 4, 2 and 1 within two vectors, by making each lane bit the vector in turn. */
INLINE void halve_within(__m256i *a, __m256i *b) {
  exchange_halves(a, b);
  UNROLLED for (int bit = 2; bit >= 0; bit--) {
    order(a, b);
    interleave(a, b);
  }
  exchange_halves(a, b);
}

/* ---- One block ---- */

/* Halves between the vectors of each group of 2^bits. */
INLINE void halve_between(__m256i x[BLOCK], int bits) {
  UNROLLED for (int bit = bits - 1; bit >= 0; bit--) {
    UNROLLED for (int i = 0; i < BLOCK; i++) {
      if (!(i >> bit & 1)) order(&x[i], &x[i + (1 << bit)]);
    }
  }
}

INLINE void halve_fully(__m256i x[BLOCK], int bits) {
  halve_between(x, bits);
  UNROLLED for (int i = 0; i < BLOCK; i += 2) halve_within(&x[i], &x[i + 1]);
}

/* The vector that faces vector i when runs of 2^bits are merged. */
INLINE int mirror(int i, int bits) { return i ^ ((2 << bits) - 1); }

INLINE void sort_columns(__m256i x[BLOCK]) {
  UNROLLED for (int bits = 0; bits < 3; bits++) {
    UNROLLED for (int i = 0; i < BLOCK; i++) {
      if (i < mirror(i, bits)) order(&x[i], &x[mirror(i, bits)]);
    }
    halve_between(x, bits);
  }
}

/* Makes each column a vector. */
INLINE void transpose(__m256i x[BLOCK]) {
  UNROLLED for (int i = 0; i < 4; i++) exchange_halves(&x[i], &x[i + 4]);
  UNROLLED for (int bit = 1; bit >= 0; bit--) {
    UNROLLED for (int i = 0; i < BLOCK; i++) {
      if (!(i >> bit & 1)) interleave(&x[i], &x[i + (1 << bit)]);
    }
  }
}

INLINE void copy_block(__m256i *to, const __m256i *from) {
  UNROLLED for (int i = 0; i < BLOCK; i++) to[i] = from[i];
}

static void sort_block(__m256i *block) {
  __m256i x[BLOCK];
  copy_block(x, block);
  sort_columns(x);
  transpose(x);
  UNROLLED for (int bits = 0; bits < 3; bits++) {
    UNROLLED for (int i = 0; i < BLOCK; i++) {
      if (i < mirror(i, bits)) order_mirrored(&x[i], &x[mirror(i, bits)]);
    }
    halve_fully(x, bits);
  }
  copy_block(block, x);
}

static void halve_block(__m256i *block) {
  __m256i x[BLOCK];
  copy_block(x, block);
  halve_fully(x, 3);
  copy_block(block, x);
}

/* ---- Between blocks. Counts are in vectors, and multiples of BLOCK. ---- */

static int least(int a, int b) { return a < b ? a : b; }

/* Merges a sorted run with the sorted rest of count vectors, which is no longer than the run. */
static void merge(__m256i *x, int run, int count) {
  for (int i = 0; i < count - run; i++) order_mirrored(&x[run - 1 - i], &x[run + i]);
  for (int distance = run / 2; distance >= BLOCK; distance /= 2) {
    for (int upper = distance; upper < count; upper += 2 * distance) {
      int end = least(upper + distance, count);
#pragma GCC unroll 8
      for (int i = upper; i < end; i++) order(&x[i - distance], &x[i]);
    }
  }
  for (int i = 0; i < count; i += BLOCK) halve_block(x + i);
}

static void sort_blocks(__m256i *x, int count) {
  for (int i = 0; i < count; i += BLOCK) sort_block(x + i);
  for (int run = BLOCK; run < count; run *= 2) {
    for (int i = 0; i + run < count; i += 2 * run) merge(x + i, run, least(2 * run, count - i));
  }
}

void sort_words(int32_t *words, int length) {
  int count = sort_room(length) / WORDS;
  for (int i = length; i < count * WORDS; i++) words[i] = INT32_MAX;
  sort_blocks((__m256i *)words, count);
}
