/* MGF-TP-1: five trits from each byte below 3^5, without showing which bytes were dropped. */
#include "convert/compaction.h"
#include "convert/convert.h"
#include "masks.h"

#define DIGITS 5
#define FIRST_DROPPED 243

/* Sixteen bytes fill five vectors of trits. These macros list a property of each of the 80. */
#define FOR_4_BYTES(f, b) f(b), f(b + 1), f(b + 2), f(b + 3)
#define FOR_16_BYTES(f) FOR_4_BYTES(f, 0), FOR_4_BYTES(f, 4), FOR_4_BYTES(f, 8), FOR_4_BYTES(f, 12)

/* The shuffle that fetches byte b into a word. */
#define FETCH(b) 0x8000 + b, 0x8000 + b, 0x8000 + b, 0x8000 + b, 0x8000 + b
static const uint16_t BYTE_OF_TRIT[DIGITS * LANES] = {FOR_16_BYTES(FETCH)};

/*
 * Digit k of a byte is the first base-3 digit of the fraction byte / 3^(k+1) modulo 1. These are
 * 2^16 / 3^(k+1), rounded up: the error is under 242 / 2^16, and the fractions lie 1 / 243 apart.
 */
#define RECIPROCALS(b) 21846, 7282, 2428, 810, 270
static const uint16_t RECIPROCAL_OF_TRIT[DIGITS * LANES] = {FOR_16_BYTES(RECIPROCALS)};

static inline int bytes_for(int trits) { return (trits + DIGITS - 1) / DIGITS; }

/* Lists the bytes with the gaps before each, and returns how many are kept. */
static int list_bytes(words *bytes, words *gaps, int vectors, const uint8_t *stream, int count) {
  words minus_kept = splat(0), index = counting_from(0);
  for (int i = 0; i < vectors; i++, index = _mm256_add_epi16(index, splat(LANES))) {
    bytes[i] = _mm256_cvtepu8_epi16(load_16_bytes(stream, i * LANES, count));
    words kept = _mm256_and_si256(less(bytes[i], splat(FIRST_DROPPED)), less(index, splat(count)));
    words dropped = _mm256_add_epi16(index, running_sums(kept, &minus_kept));
    gaps[i] = _mm256_and_si256(kept, _mm256_add_epi16(dropped, splat(1)));
  }
  return -(int16_t)_mm256_extract_epi16(minus_kept, 0);
}

/* Adds the digits of sixteen bytes to trits i to i + 79. */
INLINE void add_digits(int16_t *trits, int i, int n, int sign, words sixteen) {
  __m256i bytes = _mm256_permute4x64_epi64(_mm256_packus_epi16(sixteen, sixteen), 0x88);
  for (int j = 0; j < DIGITS * LANES && (n == FITS || i + j < n); j += LANES) {
    words byte = _mm256_shuffle_epi8(bytes, load_words(BYTE_OF_TRIT, j, FITS));
    words fraction = _mm256_mullo_epi16(byte, load_words(RECIPROCAL_OF_TRIT, j, FITS));
    words digit = _mm256_sign_epi16(_mm256_mulhi_epu16(fraction, splat(3)), splat(sign));
    store_words(trits, i + j, n, to_trits(_mm256_add_epi16(load_words(trits, i + j, n), digit)));
  }
}

int convert_add_mask(int16_t *trits, int n, int sign, const uint8_t *stream, int count) {
  int needed = bytes_for(n), vectors = vectors_for(count > needed ? count : needed);
  words bytes[vectors + 1], gaps[vectors + 1];
  int kept = list_bytes(bytes, gaps, vectors, stream, count);
  compact(bytes, 8, gaps, vectors, count - needed);

  int i = 0, k = 0;
  for (; i + DIGITS * LANES <= n; i += DIGITS * LANES) add_digits(trits, i, FITS, sign, bytes[k++]);
  add_digits(trits, i, n, sign, bytes[k]);
  return at_least_mask(kept, needed);
}
