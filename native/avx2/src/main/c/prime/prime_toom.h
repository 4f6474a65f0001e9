/*
 * Toom-4 modulo a q that is prime to 30, so that nothing is lost. cyclic/toom.h explains the three
 * maps, and the points are the same: 0, 1, -1, 2, -2, 3 and infinity.
 *
 * Each map is a small matrix of small numbers. Its sums are exact in 32 bits whatever the lanes
 * hold, and Montgomery's reduction takes them to at most q/2 + 60. That also divides them by R.
 */
#ifndef NTRU_PRIME_TOOM_H
#define NTRU_PRIME_TOOM_H

#include <stdbool.h>

#include "cyclic/toom.h"
#include "prime/modular.h"

#define PIECES 4
#define POINTS 7

/* A row has an even length, since one instruction takes two of its numbers. */
typedef int16_t row[POINTS + 1];

static const row POWERS_OF_POINT[POINTS] = {
    {1, 0, 0, 0},   {1, 1, 1, 1},  {1, -1, 1, -1}, {1, 2, 4, 8},
    {1, -2, 4, -8}, {1, 3, 9, 27}, {0, 0, 0, 1},
};

/* Its transpose. */
static const row POINTS_TO_POWER[PIECES] = {
    {1, 1, 1, 1, 1, 1, 0},
    {0, 1, -1, 2, -2, 3, 0},
    {0, 1, 1, 4, 4, 9, 0},
    {0, 1, -1, 8, -8, 27, 1},
};

/* For each point, the product of X - p over the other finite points p; and its value there. */
static const row LAGRANGE_NUMERATOR[POINTS] = {
    {-12, 4, 15, -5, -3, 1, 0}, {0, 12, 8, -7, -2, 1, 0}, {0, -12, 16, -1, -4, 1, 0},
    {0, 6, 1, -7, -1, 1, 0},    {0, -6, 5, 5, -5, 1, 0},  {0, 4, 0, -5, 0, 1, 0},
    {0, -12, 4, 15, -5, -3, 1},
};
static const int LAGRANGE_DENOMINATOR[POINTS] = {-12, 12, 24, -24, -120, 120, 1};
#define COMMON_DENOMINATOR 120

/* to[i·stride] = the sum of matrix[i][j]·from[j·stride]/R. All is read before anything is written.
 */
INLINE void apply(vec *to, const row *matrix, int rows, const vec *from, int columns, int stride,
                  modulus q) {
  vec low[POINTS + 1], high[POINTS + 1];
  UNROLLED for (int j = 0; j < columns; j += 2) {
    vec first = from[j * stride], second = j + 1 < columns ? from[(j + 1) * stride] : first;
    low[j] = _mm256_unpacklo_epi16(first, second);
    high[j] = _mm256_unpackhi_epi16(first, second);
  }
  const vec unmix = _mm256_broadcastsi128_si256(
      _mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15));
  UNROLLED for (int i = 0; i < rows; i++) {
    sums s = {splat(0), splat(0)};
    UNROLLED for (int j = 0; j < columns; j += 2) {
      if (matrix[i][j] == 0 && matrix[i][j + 1] == 0) continue;
      vec pair = _mm256_unpacklo_epi16(splat(matrix[i][j]), splat(matrix[i][j + 1]));
      s = add_sums(s, (sums){_mm256_madd_epi16(low[j], pair), _mm256_madd_epi16(high[j], pair)});
    }
    to[i * stride] = _mm256_shuffle_epi8(reduce_sums(s, q), unmix);
  }
}

/*
 * From four pieces of `size` vectors to seven. Numbers that cannot outgrow their lanes, at 40 times
 * their size, are neither reduced nor divided by R. This and the next may work in place.
 */
INLINE void toom_evaluate(vec *at, const vec *v, int size, bool is_small, modulus q) {
  ROLLED for (int i = 0; i < size; i++) {
    if (is_small) {
      vec pieces[PIECES], values[POINTS];
      UNROLLED for (int j = 0; j < PIECES; j++) pieces[j] = v[i + j * size];
      toom4_evaluate(values, pieces);
      UNROLLED for (int p = 0; p < POINTS; p++) at[i + p * size] = values[p];
    } else {
      apply(at + i, POWERS_OF_POINT, POINTS, v + i, PIECES, size, q);
    }
  }
}

/* From seven pieces to four. */
INLINE void toom_combine(vec *to, const vec *at, int size, modulus q) {
  ROLLED for (int i = 0; i < size; i++) {
    apply(to + i, POINTS_TO_POWER, PIECES, at + i, POINTS, size, q);
  }
}

/* What each point's matrix is multiplied by: R^2/denominator, for this map and the last. */
static void toom_find_scales(multiplier scales[POINTS], int q) {
  /* Every number that is prime to 120 has a fourth power of 1 modulo 120. */
  int residue = q % COMMON_DENOMINATOR, inverse = residue * residue * residue % COMMON_DENOMINATOR;
  int common_inverse = ((COMMON_DENOMINATOR - inverse) * q + 1) / COMMON_DENOMINATOR;
  int r = (1 << 16) % q, for_two_maps = common_inverse * r % q * r % q;
  for (int p = 0; p < POINTS; p++) {
    int scale = for_two_maps * (COMMON_DENOMINATOR / LAGRANGE_DENOMINATOR[p]) % q;
    scales[p] = plain_multiplier(scale + q, q);
  }
}

/* From a matrix of eight pieces to seven matrices of two, whose entries are below 0.55q. */
static void toom_prepare(loose_vec *matrices, const vec *w, int size,
                         const multiplier scales[POINTS], modulus q) {
  ROLLED for (int i = 0; i < 2 * size; i++) {
    vec at[POINTS];
    UNROLLED for (int j = 0; j < POINTS; j++) at[j] = w[i + j * size];
    apply(at, LAGRANGE_NUMERATOR, POINTS, at, POINTS, 1, q);
    UNROLLED for (int p = 0; p < POINTS; p++) {
      matrices[p * 2 * size + i] = montgomery(at[p], scales[p], q);
    }
  }
}

#endif
