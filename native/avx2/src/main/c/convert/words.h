/* Vectors of sixteen 16-bit words, on which all the conversions work. */
#ifndef NTRU_CONVERT_WORDS_H
#define NTRU_CONVERT_WORDS_H

#include "edge.h"
#include "lanes.h"

typedef __m256i words;

/* Words i to i + 15 of an array of `count` words, or of one that FITS. */
INLINE words load_words(const void *array, int i, int count) {
  return load_32_bytes(array, 2 * i, count == FITS ? FITS : 2 * count);
}

INLINE void store_words(void *array, int i, int count, words value) {
  store_32_bytes(array, 2 * i, count == FITS ? FITS : 2 * count, value);
}

/* first, first + 1, ... */
static inline words counting_from(int first) { return add(splat(first), lane_numbers()); }

/* Masks. The first is for signed words and the second for unsigned ones. */
static inline words less(words x, words y) { return _mm256_cmpgt_epi16(y, x); }
static inline words at_most(words x, words y) {
  return _mm256_cmpeq_epi16(_mm256_min_epu16(x, y), x);
}

/* The sum of all the words, modulo 2^16. */
static inline int sum_of(words x) {
  __m128i sum = _mm_add_epi16(_mm256_castsi256_si128(x), _mm256_extracti128_si256(x, 1));
  sum = _mm_add_epi16(sum, _mm_srli_si128(sum, 8));
  sum = _mm_add_epi16(sum, _mm_srli_epi64(sum, 32));
  sum = _mm_add_epi16(sum, _mm_srli_epi64(sum, 16));
  return (int16_t)_mm_cvtsi128_si32(sum);
}

/* Word i is *total + x[0] + ... + x[i]. All words of *total are equal, and grow by the sum of x. */
static inline words running_sums(words x, words *total) {
  const words word_3_to_upper_quads =
      _mm256_setr_epi64x(-1, 0x0706070607060706, -1, 0x0706070607060706);
  x = _mm256_add_epi16(x, _mm256_slli_epi64(x, 16));
  x = _mm256_add_epi16(x, _mm256_slli_epi64(x, 32));
  x = _mm256_add_epi16(x, _mm256_shuffle_epi8(x, word_3_to_upper_quads));
  words half_sums = _mm256_shuffle_epi8(x, splat(0x0f0e));
  words swapped = _mm256_permute2x128_si256(half_sums, half_sums, 0x01);
  words before = _mm256_add_epi16(*total, _mm256_blend_epi32(splat(0), swapped, 0xf0));
  *total = _mm256_add_epi16(*total, _mm256_add_epi16(half_sums, swapped));
  return _mm256_add_epi16(x, before);
}

/* The trits congruent to numbers in [-2^13, 2^13]. */
static inline words to_trits(words x) {
  words third = _mm256_mulhrs_epi16(x, splat(10923)); /* 2^15 / 3, rounded */
  return _mm256_sub_epi16(x, _mm256_add_epi16(third, _mm256_add_epi16(third, third)));
}

#endif
