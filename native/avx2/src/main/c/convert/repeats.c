#include "convert/repeats.h"

#include "convert/convert.h"

/*
 * The key of entry i is 32 * position + i, modulo 2^16. Two keys `lag` places apart differ by lag
 * if their positions are equal, and otherwise by lag plus a non-zero multiple of 32.
 */
#define KEY_SHIFT 5

static inline words keys_of(words positions, int i) {
  return _mm256_add_epi16(_mm256_slli_epi16(positions, KEY_SHIFT), counting_from(i * LANES));
}

/* The least lag from `first` to `first` + 15 at which a position recurs, or 2^16 - 1. */
static inline words nearest_of_16(const words *keys, int first) {
  words sought = _mm256_sub_epi16(*keys, splat(first));
  words least = splat(-1);
#pragma GCC unroll 16
  for (int lag = 0; lag < LANES; lag++) {
    words earlier = load_words(keys, -(first + lag), FITS);
    least = _mm256_min_epu16(least, _mm256_sub_epi16(sought, earlier));
  }
  return _mm256_or_si256(_mm256_add_epi16(least, splat(first)), at_most(splat(LANES), least));
}

void lags_by_comparing(words *list, int vectors, int horizon) {
  list[-1] = keys_of(splat(NO_POSITION), -1);
  for (int i = 0; i < vectors; i++) list[i] = keys_of(list[i], i);
  /* From the end, since a vector's keys are needed by those after it. */
  for (int i = vectors - 1; i >= 0; i--) {
    words lags = splat(-1);
    for (int first = 1; first <= horizon && first < (i + 1) * LANES; first += LANES) {
      lags = _mm256_min_epu16(lags, nearest_of_16(list + i, first));
    }
    list[i] =
        _mm256_andnot_si256(_mm256_cmpeq_epi16(list[i], keys_of(splat(NO_POSITION), i)), lags);
  }
}

#define VECTOR_BITS 256

/* VPSLLVD gives 0 for a count outside [0, 32), so the shift also selects the word of the bitmap. */
INLINE void mark_in_bitmap(int16_t *list, int count, int bitmap_vectors) {
  const __m256i first_bits = _mm256_setr_epi32(0, 32, 64, 96, 128, 160, 192, 224);
  __m256i seen[CONVERT_MAX_N / VECTOR_BITS] = {0};
  for (int i = 0; i < count; i++) {
    __m256i two_entries = _mm256_castps_si256(_mm256_broadcast_ss((const void *)(list + i)));
    __m256i position = _mm256_and_si256(two_entries, _mm256_set1_epi32(0xffff));
    __m256i fresh = _mm256_setzero_si256();
#pragma GCC unroll 6
    for (int v = 0; v < bitmap_vectors; v++) {
      __m256i starts = _mm256_add_epi32(first_bits, _mm256_set1_epi32(v * VECTOR_BITS));
      __m256i bit = _mm256_sllv_epi32(_mm256_set1_epi32(1), _mm256_sub_epi32(position, starts));
      fresh = _mm256_or_si256(fresh, _mm256_andnot_si256(seen[v], bit));
      seen[v] = _mm256_or_si256(seen[v], bit);
    }
    list[i] = (int16_t)(_mm256_testz_si256(fresh, fresh) - 1);
  }
}

/* A constant size keeps the bitmap in registers. */
void lags_by_bitmap(words *list, int vectors, int n) {
  int16_t *entries = (int16_t *)list;
  int count = vectors * LANES;
  if (n <= 2 * VECTOR_BITS) {
    mark_in_bitmap(entries, count, 2);
  } else if (n <= 3 * VECTOR_BITS) {
    mark_in_bitmap(entries, count, 3);
  } else if (n <= 5 * VECTOR_BITS) {
    mark_in_bitmap(entries, count, 5);
  } else {
    mark_in_bitmap(entries, count, 6);
  }
}
