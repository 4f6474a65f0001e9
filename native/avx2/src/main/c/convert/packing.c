#include "convert/bit_fields.h"
#include "convert/convert.h"

#define CRUMBS (4 * LANES) /* numbers of two bits in 16 bytes */

/* Words i to i + 31 as bytes, then as eight sums of four, in the order of VPACKUSWB. */
INLINE __m256i join_crumbs(const int16_t *values, int i, int count, int weights) {
  __m256i bytes =
      _mm256_packus_epi16(_mm256_and_si256(load_words(values, i, count), splat(3)),
                          _mm256_and_si256(load_words(values, i + LANES, count), splat(3)));
  return _mm256_madd_epi16(_mm256_maddubs_epi16(bytes, _mm256_set1_epi32(weights)), splat(1));
}

INLINE __m128i pack_crumbs(const int16_t *values, int i, int count, int weights) {
  __m256i sums = _mm256_packus_epi32(join_crumbs(values, i, count, weights),
                                     join_crumbs(values, i + 2 * LANES, count, weights));
  __m256i ordered = _mm256_permutevar8x32_epi32(sums, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
  return _mm_packus_epi16(_mm256_castsi256_si128(ordered), _mm256_extracti128_si256(ordered, 1));
}

void convert_pack_two_bits(uint8_t *packed, const int16_t *values, int count, bit_order order) {
  int weights = order == HIGH_FIRST ? 0x01041040 : 0x40100401;
  int i = 0;
  for (; i + CRUMBS <= count; i += CRUMBS) {
    store_16_bytes(packed, i >> 2, FITS, pack_crumbs(values, i, FITS, weights));
  }
  store_16_bytes(packed, i >> 2, packed_size(count, 2), pack_crumbs(values, i, count, weights));
}

void convert_pack(uint8_t *packed, const int16_t *values, int count, int width) {
  if (width == 2) {
    /* The seed of every mask has this width, at which the general method stores four bytes. */
    convert_pack_two_bits(packed, values, count, HIGH_FIRST);
    return;
  }
  field_writer writer = field_writer_for(width);
  int size = packed_size(count, width), i = 0, at = 0;
  for (; fields_fit(at, width, size) && i + LANES <= count; i += LANES, at += 2 * width) {
    write_fields(&writer, packed, at, FITS, load_words(values, i, FITS));
  }
  for (; i < count; i += LANES, at += 2 * width) {
    write_fields(&writer, packed, at, size, load_words(values, i, count));
  }
}

void convert_unpack(int16_t *values, const uint8_t *packed, int count, int width) {
  field_reader reader = field_reader_for(width);
  int size = packed_size(count, width), i = 0, at = 0;
  for (; fields_fit(at, width, size) && i + LANES <= count; i += LANES, at += 2 * width) {
    store_words(values, i, FITS, read_fields(&reader, packed, at, FITS));
  }
  for (; i < count; i += LANES, at += 2 * width) {
    store_words(values, i, count, read_fields(&reader, packed, at, size));
  }
}
