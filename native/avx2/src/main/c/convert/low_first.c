/*
 * Numbers as the digits of little-endian integers. Eight numbers of `width` bits make that many
 * bytes, so each half of a vector is converted alone: by joining neighbours three times over.
 */
#include "convert/convert.h"
#include "convert/words.h"

#define TRITS_IN_BYTE 5

/* Moves the upper 64 bits of each half by what four numbers leave free in the lower. */
static inline __m256i gap_of(int width) {
  return _mm256_setr_epi64x(0, 64 - 4 * width, 0, 64 - 4 * width);
}

INLINE __m256i join(words x, int width) {
  __m256i weights = _mm256_unpacklo_epi16(splat(1), splat(1 << width));
  __m256i pairs = _mm256_madd_epi16(x & splat((1 << width) - 1), weights);
  __m256i quads = _mm256_blend_epi32(pairs, splat(0), 0xaa) |
                  _mm256_slli_epi64(_mm256_srli_epi64(pairs, 32), 2 * width);
  return _mm256_srlv_epi64(quads, gap_of(width)) |
         _mm256_bsrli_epi128(_mm256_slli_epi64(quads, 4 * width), 8);
}

INLINE words separate(__m256i bytes, int width) {
  __m256i quads = _mm256_sllv_epi64(bytes, gap_of(width)) |
                  _mm256_bslli_epi128(_mm256_srli_epi64(bytes, 4 * width), 8);
  __m256i pairs = _mm256_blend_epi32(quads, _mm256_slli_epi64(quads, 32 - 2 * width), 0xaa);
  words x = _mm256_blend_epi16(pairs, _mm256_slli_epi32(pairs, 16 - width), 0xaa);
  return x & splat((1 << width) - 1);
}

void convert_pack_low_first(uint8_t *packed, const int16_t *values, int count, int width) {
  int size = packed_size(count, width);
  for (int i = 0, at = 0; i < count; i += LANES, at += 2 * width) {
    __m256i bytes = join(load_words(values, i, count), width);
    store_16_bytes(packed, at, size, _mm256_castsi256_si128(bytes));
    store_16_bytes(packed, at + width, size, _mm256_extracti128_si256(bytes, 1));
  }
}

void convert_unpack_low_first(int16_t *values, const uint8_t *packed, int count, int width) {
  int size = packed_size(count, width);
  for (int i = 0, at = 0; i < count; i += LANES, at += 2 * width) {
    __m256i bytes =
        _mm256_set_m128i(load_16_bytes(packed, at + width, size), load_16_bytes(packed, at, size));
    store_words(values, i, count, separate(bytes, width));
  }
}

/* Byte 4 of the product is the sum of five digits times their weights, and no lower byte carries.
 */
void convert_pack_trits(uint8_t *packed, const int16_t *trits, int count) {
  const uint64_t weights = UINT64_C(1) << 32 | 3 << 24 | 9 << 16 | 27 << 8 | 81;
  uint8_t digits[count];
  for (int i = 0; i < count; i++) digits[i] = (uint8_t)(trits[i] + (3 & trits[i] >> 1));
  for (int i = 0; i < count; i += TRITS_IN_BYTE) {
    *packed++ = (uint8_t)(load_8_bytes(digits, i, count) * weights >> 32);
  }
}
