/* Three bits as two trits, and back: sixteen groups, or six bytes, at a time. */
#include "convert/bit_fields.h"
#include "convert/convert.h"

#define GROUP_BITS 3
#define STEP_BYTES (2 * GROUP_BITS)
#define STEP_TRITS (2 * LANES)

/* The tables are looked up within a register, which shows no index. */
INLINE void store_pairs(int16_t *trits, int i, int count, words groups) {
  const __m256i quotients_and_remainders = _mm256_broadcastsi128_si256(
      _mm_setr_epi8(0, 0, 0, 1, 1, 1, -1, -1, 0, 1, -1, 0, 1, -1, 0, 1));
  __m256i indices = _mm256_add_epi16(_mm256_mullo_epi16(groups, splat(0x0101)), splat(0x0800));
  __m256i pairs = _mm256_shuffle_epi8(quotients_and_remainders, indices);
  store_words(trits, i, count, _mm256_cvtepi8_epi16(_mm256_castsi256_si128(pairs)));
  store_words(trits, i + LANES, count, _mm256_cvtepi8_epi16(_mm256_extracti128_si256(pairs, 1)));
}

void convert_bits_to_trits(int16_t *trits, int n, const uint8_t *block) {
  field_reader reader = field_reader_for(GROUP_BITS);
  int paired = (n - 1) & ~1, size = packed_size(paired >> 1, GROUP_BITS), i = 0, at = 0;
  for (; fields_fit(at, GROUP_BITS, size); i += STEP_TRITS, at += STEP_BYTES) {
    store_pairs(trits, i, FITS, read_fields(&reader, block, at, FITS));
  }
  for (; i < paired; i += STEP_TRITS, at += STEP_BYTES) {
    store_pairs(trits, i, paired, read_fields(&reader, block, at, size));
  }
  trits[paired] = trits[n - 1] = 0;
}

/* Each pair as 3a + b, with 2 for -1. The illegal pair gives 7, and sets bit 3 in *seen. */
INLINE words load_groups(const int16_t *trits, int i, int count, words *seen) {
  __m256i bytes =
      _mm256_packs_epi16(load_words(trits, i, count), load_words(trits, i + LANES, count));
  __m256i digits = _mm256_min_epu8(_mm256_permute4x64_epi64(bytes, 0xd8), _mm256_set1_epi8(2));
  words groups = _mm256_maddubs_epi16(digits, splat(0x0103));
  *seen = _mm256_or_si256(*seen, groups);
  return _mm256_min_epi16(groups, splat(7));
}

int convert_trits_to_bits(uint8_t *block, const int16_t *trits, int n) {
  field_writer writer = field_writer_for(GROUP_BITS);
  int paired = (n - 1) & ~1, size = packed_size(paired >> 1, GROUP_BITS), i = 0, at = 0;
  words seen = splat(0);
  for (; fields_fit(at, GROUP_BITS, size); i += STEP_TRITS, at += STEP_BYTES) {
    write_fields(&writer, block, at, FITS, load_groups(trits, i, FITS, &seen));
  }
  for (; i < paired; i += STEP_TRITS, at += STEP_BYTES) {
    write_fields(&writer, block, at, size, load_groups(trits, i, paired, &seen));
  }
  return -_mm256_testz_si256(seen, splat(8));
}
