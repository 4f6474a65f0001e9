/* Arithmetic modulo an odd m below 2^14, on sixteen signed 16-bit lanes. R is 2^16. */
#ifndef NTRU_PRIME_MODULAR_H
#define NTRU_PRIME_MODULAR_H

#include "lanes.h"

/* Where vector i of n >= LANES coefficients starts, if the last overlaps instead of running over.
 */
static inline int offset_of_vector(int i, int n) {
  return LANES * i < n - LANES ? LANES * i : n - LANES;
}

/* The modulus and its constants, in every lane. */
typedef struct {
  __m256i m;
  __m256i inverse;    /* 1/m modulo R */
  __m256i reciprocal; /* R/m, rounded down */
} modulus;

/* The fixed side of Montgomery products. */
typedef struct {
  __m256i value;
  __m256i over_m; /* value/m modulo R */
} multiplier;

/* Divides by m, which must be public. */
static inline modulus modulus_of(int m) {
  /* An odd m is its own inverse modulo 2^3, and each Newton step doubles the precision. */
  uint32_t inverse = m;
  for (int bits = 3; bits < 16; bits *= 2) inverse *= 2 - m * inverse;
  return (modulus){_mm256_set1_epi16(m), _mm256_set1_epi16((int16_t)inverse),
                   _mm256_set1_epi16((1 << 16) / m)};
}

static inline multiplier multiplier_of(__m256i value, modulus m) {
  return (multiplier){value, _mm256_mullo_epi16(value, m.inverse)};
}

/* The multiplier c·R, whose Montgomery products are plain products by a public c in [0, 2^15). */
static inline multiplier plain_multiplier(int c, int m) {
  int scaled = (c << 16) % m;
  return multiplier_of(_mm256_set1_epi16(scaled > m / 2 ? scaled - m : scaled), modulus_of(m));
}

/* x·y/R modulo m, for any x and y. The result is at most |x·y|/R + m/2 in magnitude. */
static inline __m256i montgomery(__m256i x, multiplier y, modulus m) {
  __m256i quotient = _mm256_mullo_epi16(x, y.over_m);
  return _mm256_sub_epi16(_mm256_mulhi_epi16(x, y.value), _mm256_mulhi_epi16(quotient, m.m));
}

/* Sixteen 32-bit numbers. */
typedef struct {
  __m256i even, odd;
} sums;

static inline sums add_sums(sums a, sums b) {
  return (sums){_mm256_add_epi32(a.even, b.even), _mm256_add_epi32(a.odd, b.odd)};
}

/* x/R modulo m. The result is at most |x|/R + m/2 in magnitude, if that fits. */
static inline __m256i reduce_sums(sums x, modulus m) {
  __m256i low = _mm256_blend_epi16(x.even, _mm256_slli_epi32(x.odd, 16), 0xaa);
  __m256i high = _mm256_blend_epi16(_mm256_srli_epi32(x.even, 16), x.odd, 0xaa);
  return _mm256_sub_epi16(high, _mm256_mulhi_epi16(_mm256_mullo_epi16(low, m.inverse), m.m));
}

/* The representative in [0, m) of an x in [-m, m). */
static inline __m256i raised(__m256i x, modulus m) {
  return _mm256_min_epu16(x, _mm256_add_epi16(x, m.m));
}

/* The representative in [0, m) of any x. */
static inline __m256i canonical(__m256i x, modulus m) {
  /* x·reciprocal/R is within 1/2 of x/m, so this remainder lies in [-m/2, 3m/2]. */
  __m256i quotient = _mm256_mulhi_epi16(x, m.reciprocal);
  x = raised(_mm256_sub_epi16(x, _mm256_mullo_epi16(quotient, m.m)), m);
  return _mm256_min_epu16(x, _mm256_sub_epi16(x, m.m));
}

/* The representative in (-m/2, m/2) of an x in (-m/2, m): a coefficient or a trit. */
static inline __m256i centred(__m256i x, modulus m) {
  __m256i is_high = _mm256_cmpgt_epi16(x, _mm256_srli_epi16(m.m, 1));
  return _mm256_sub_epi16(x, _mm256_and_si256(is_high, m.m));
}

#endif
