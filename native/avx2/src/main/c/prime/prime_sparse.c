#include "prime/prime_sparse.h"

#include "prime/modular.h"
#include "prime/prime_product.h"
#include "wipe.h"

#define MAX_LENGTH (PRIME_MAX_N + 1)
#define WORDS 8 /* of 32 bits in a vector; each holds LANES coefficients of two bits */

_Static_assert(MAX_LENGTH % (WORDS * LANES) == 0, "the bitmap is whole vectors");

bool prime_weights_are_supported(prime_weights weights, prime_ring ring) {
  unsigned n = ring.n, first = weights.first, second = weights.second, third = weights.third;
  /* Reduction by the ring's polynomial turns a term of P1·P2 into at most two. */
  return first <= n && second <= n && third <= n &&
         2 * first * second + third <= (unsigned)prime_small_norm(ring);
}

/* 256 bits of the bitmap. A shift by a count outside [0, 32) gives zero, so one word takes a bit.
 */
static __m256i gather_bits(const int32_t *bit_numbers, int count, int first_bit) {
  __m256i word_starts = _mm256_add_epi32(_mm256_set1_epi32(first_bit),
                                         _mm256_setr_epi32(0, 32, 64, 96, 128, 160, 192, 224));
  __m256i bits = _mm256_setzero_si256();
#pragma GCC unroll 4
  for (int i = 0; i < count; i++) {
    __m256i shifts = _mm256_sub_epi32(_mm256_set1_epi32(bit_numbers[i]), word_starts);
    bits = _mm256_or_si256(bits, _mm256_sllv_epi32(_mm256_set1_epi32(1), shifts));
  }
  return bits;
}

/* The sixteen trits in one word of a bitmap. */
static __m256i trits_of_word(__m256i bits, int word) {
  __m256i everywhere = _mm256_permutevar8x32_epi32(bits, _mm256_set1_epi32(word));
  __m256i halves = _mm256_shuffle_epi8(
      everywhere, _mm256_setr_m128i(_mm_set1_epi16(0x0100), _mm_set1_epi16(0x0302)));
  __m128i to_top = _mm_setr_epi16(1 << 14, 1 << 12, 1 << 10, 1 << 8, 1 << 6, 1 << 4, 1 << 2, 1);
  __m256i pairs = _mm256_mullo_epi16(halves, _mm256_broadcastsi128_si256(to_top));
  return _mm256_max_epi16(_mm256_srai_epi16(pairs, 14), _mm256_set1_epi16(-1));
}

/* Turns one part into trits, through a bitmap in which bit 2i is x^i and bit 2i + 1 is -x^i. */
static void scatter(int16_t trits[MAX_LENGTH], const uint16_t *terms, int count, int n) {
  int32_t bit_numbers[MAX_LENGTH];
  for (int i = 0; i < count; i++) bit_numbers[i] = (uint16_t)(terms[i] << 1 | terms[i] >> 15);
  for (int start = 0; start < n; start += WORDS * LANES) {
    __m256i bits = gather_bits(bit_numbers, count, 2 * start);
    for (int word = 0; word < WORDS; word++) {
      store_lanes(trits + start + LANES * word, trits_of_word(bits, word));
    }
  }
  wipe(bit_numbers, count * sizeof(int32_t));
}

void prime_expand(int16_t *element, const uint16_t *terms, prime_weights weights, prime_ring ring) {
  int16_t product[MAX_LENGTH], part[MAX_LENGTH];
  if (weights.first > 0) {
    scatter(product, terms, weights.first, ring.n);
    scatter(part, terms + weights.first, weights.second, ring.n);
    prime_multiply_small(product, product, part, ring);
  } else {
    wipe(product, sizeof product);
  }
  scatter(part, terms + weights.first + weights.second, weights.third, ring.n);

  modulus q = modulus_of(ring.q);
  for (int i = 0; i < vectors_for(ring.n); i++) {
    int at = offset_of_vector(i, ring.n);
    __m256i sum = _mm256_add_epi16(load_lanes(product + at), load_lanes(part + at));
    store_lanes(element + at, canonical(sum, q));
  }
  wipe(product, sizeof product);
  wipe(part, sizeof part);
}
