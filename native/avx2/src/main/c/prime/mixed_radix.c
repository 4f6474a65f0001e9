#include "prime/mixed_radix.h"

#include "edge.h"
#include "lanes.h"
#include "masks.h"

#define MAX_WIDTH 2
#define PAIRS 8      /* in a vector */
#define PAIR_BITS 29 /* a decoded pair is below twice the product of its radices */

/* ---- Encoding ---- */

/* Writes the low bytes of a number, and returns the rest of it. */
static int16_t emit(uint8_t *bytes, int width, int number) {
  for (int i = 0; i < width; i++, number >>= 8) bytes[i] = (uint8_t)number;
  return (int16_t)number;
}

/* Stores in ascending order, since each overruns into what a later one writes. */
INLINE void merge_body(uint8_t *bytes, int size, int16_t *digits, mixed_radix_pass pass,
                       int width) {
  vec weights = _mm256_set1_epi32(1 | pass.radix << 16);
  for (int j = 0; j < pass.pairs; j += PAIRS) {
    vec pairs = _mm256_madd_epi16(load(digits + 2 * j), weights);
    vec low = pairs & _mm256_set1_epi32((1 << 8 * width) - 1);
    vec words = _mm256_packus_epi32(low, _mm256_srli_epi32(pairs, 8 * width));
    words = _mm256_permute4x64_epi64(words, _MM_SHUFFLE(3, 1, 2, 0));
    __m128i emitted = _mm256_castsi256_si128(words);
    if (width == 1) emitted = _mm_packus_epi16(emitted, emitted);
    if (width > 0) store_16_bytes(bytes, pass.start + width * j, size, emitted);
    store_16_bytes(digits + j, 0, FITS, _mm256_extracti128_si256(words, 1));
  }
}

void mixed_radix_encode(uint8_t *bytes, int16_t *digits, const mixed_radix *plan) {
  for (int k = 0; k < plan->passes; k++) {
    mixed_radix_pass pass = plan->pass[k];
    const int16_t *end = digits + 2 * pass.pairs;
    int tail = end[0] + (pass.has_partner ? pass.radix * end[1] : 0);
    UNROLLED for (int width = 0; width <= MAX_WIDTH; width++) {
      if (width == pass.width) merge_body(bytes, plan->size, digits, pass, width);
    }
    digits[pass.pairs] = emit(bytes + pass.tail_start, pass.tail_width, tail);
  }
  emit(bytes + plan->top_start, plan->size - plan->top_start, digits[0]);
}

/* ---- Decoding ---- */

/* Rounded up, the reciprocal adds less than 2^PAIR_BITS / 2^shift <= 1 / radix to a quotient. */
typedef struct {
  uint32_t reciprocal;
  int shift;
} divisor;

static divisor divisor_for(int radix) {
  int shift = PAIR_BITS + 32 - __builtin_clz((unsigned)radix);
  return (divisor){(uint32_t)((UINT64_C(1) << shift) / (unsigned)radix + 1), shift};
}

static int quotient(int number, divisor d) {
  return (int)((uint64_t)number * d.reciprocal >> d.shift);
}

INLINE vec quotients(vec numbers, divisor d) {
  vec reciprocal = _mm256_set1_epi32((int)d.reciprocal);
  vec even = _mm256_srli_epi64(_mm256_mul_epu32(numbers, reciprocal), d.shift);
  vec odd =
      _mm256_srli_epi64(_mm256_mul_epu32(_mm256_srli_epi64(numbers, 32), reciprocal), d.shift);
  return even | _mm256_slli_epi64(odd, 32);
}

/* Undoes emit. */
static int absorb(const uint8_t *bytes, int width, int rest) {
  for (int i = width - 1; i >= 0; i--) rest = rest << 8 | bytes[i];
  return rest;
}

/* In descending order, so that no pair lands on a digit that is yet to be split. */
INLINE void split_body(int16_t *digits, const uint8_t *bytes, int size, mixed_radix_pass pass,
                       int width, divisor d) {
  vec radix = _mm256_set1_epi32(pass.radix);
  for (int j = (pass.pairs - 1) & -PAIRS; j >= 0; j -= PAIRS) {
    __m128i emitted = load_16_bytes(bytes, pass.start + width * j, size);
    vec pairs = _mm256_cvtepu16_epi32(load_16_bytes(digits + j, 0, FITS));
    pairs = _mm256_slli_epi32(pairs, 8 * width);
    if (width == 1) pairs |= _mm256_cvtepu8_epi32(emitted);
    if (width == 2) pairs |= _mm256_cvtepu16_epi32(emitted);
    vec high = quotients(pairs, d);
    vec low = _mm256_sub_epi32(pairs, _mm256_madd_epi16(high, radix));
    high = _mm256_min_epu32(high, _mm256_sub_epi32(high, radix)); /* only a forgery overflows */
    store(digits + 2 * j, low | _mm256_slli_epi32(high, 16));
  }
}

void mixed_radix_decode(int16_t *digits, const uint8_t *bytes, const mixed_radix *plan) {
  int top = absorb(bytes + plan->top_start, plan->size - plan->top_start, 0);
  digits[0] = (int16_t)(top - plan->top_radix * quotient(top, divisor_for(plan->top_radix)));
  for (int k = plan->passes - 1; k >= 0; k--) {
    mixed_radix_pass pass = plan->pass[k];
    divisor d = divisor_for(pass.radix);
    int tail = absorb(bytes + pass.tail_start, pass.tail_width, digits[pass.pairs]);
    UNROLLED for (int width = 0; width <= MAX_WIDTH; width++) {
      if (width == pass.width) split_body(digits, bytes, plan->size, pass, width, d);
    }
    int high = pass.has_partner ? quotient(tail, d) : 0;
    int16_t *end = digits + 2 * pass.pairs;
    end[0] = (int16_t)(tail - high * pass.radix);
    end[1] = (int16_t)(high - (pass.last_radix & at_least_mask(high, pass.last_radix)));
  }
}
