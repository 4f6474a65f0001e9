/* Passes that treat every coefficient alike. */
#include "convert/convert.h"
#include "convert/words.h"
#include "masks.h"

static inline words centred_trits(words x, int q) {
  words too_high = less(splat((q - 1) >> 1), x);
  return to_trits(_mm256_sub_epi16(x, _mm256_and_si256(too_high, splat(q))));
}

void convert_centre_modulo_3(int16_t *trits, const int16_t *element, int n, int q) {
  int i = 0;
  for (; i + LANES <= n; i += LANES) {
    store_words(trits, i, FITS, centred_trits(load_words(element, i, FITS), q));
  }
  store_words(trits, i, n, centred_trits(load_words(element, i, n), q));
}

int convert_count_rarest(const int16_t *trits, int n) {
  int whole = n & -LANES;
  words sums = load_words(trits, whole, n);
  words sizes = _mm256_abs_epi16(sums);
#pragma GCC unroll 4
  for (int i = 0; i < whole; i += LANES) {
    words x = load_words(trits, i, FITS);
    sums = _mm256_add_epi16(sums, x);
    sizes = _mm256_add_epi16(sizes, _mm256_abs_epi16(x));
  }
  int non_zero = sum_of(sizes);
  int positive = (non_zero + sum_of(sums)) >> 1;
  return smaller(n - non_zero, smaller(positive, non_zero - positive));
}

int convert_equal(const int16_t *a, const int16_t *b, int n) {
  int whole = n & -LANES;
  words difference = _mm256_xor_si256(load_words(a, whole, n), load_words(b, whole, n));
#pragma GCC unroll 4
  for (int i = 0; i < whole; i += LANES) {
    words here = _mm256_xor_si256(load_words(a, i, FITS), load_words(b, i, FITS));
    difference = _mm256_or_si256(difference, here);
  }
  return -_mm256_testz_si256(difference, difference);
}
