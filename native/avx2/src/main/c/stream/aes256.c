#pragma GCC target("aes")

#include "stream/aes256.h"

#include "edge.h"

#define ROUNDS 14
#define BLOCK_BYTES 16
#define BATCH 8 /* blocks, which hide each other's latency */

/*
 * Word i of a round key is the sum of words 0 to i of the last key but one, and of a word that is
 * made from the last. In four equal words ShiftRows does nothing, so a last round is SubBytes.
 */
static void expand_key(__m128i keys[ROUNDS + 1], const uint8_t *key) {
  const __m128i last_word = _mm_set1_epi32(0x0f0e0d0c), rotated = _mm_set1_epi32(0x0c0f0e0d);
  keys[0] = load_16_bytes(key, 0, FITS);
  keys[1] = load_16_bytes(key, BLOCK_BYTES, FITS);
  UNROLLED for (int i = 2; i <= ROUNDS; i++) {
    __m128i word = _mm_shuffle_epi8(keys[i - 1], i % 2 ? last_word : rotated);
    __m128i constant = _mm_set1_epi32(i % 2 ? 0 : 1 << (i / 2 - 1));
    __m128i sums = keys[i - 2] ^ _mm_slli_si128(keys[i - 2], 4);
    keys[i] = sums ^ _mm_slli_si128(sums, 8) ^ _mm_aesenclast_si128(word, constant);
  }
}

NOINLINE void aes256_stream(uint8_t *stream, int length, const uint8_t key[AES256_KEY_BYTES]) {
  __m128i keys[ROUNDS + 1];
  expand_key(keys, key);
  for (int first = 0; first * BLOCK_BYTES < length; first += BATCH) {
    __m128i x[BATCH];
    UNROLLED for (int i = 0; i < BATCH; i++) {
      x[i] = _mm_setr_epi32(0, 0, 0, (int)__builtin_bswap32((uint32_t)(first + i))) ^ keys[0];
    }
    ROLLED for (int round = 1; round < ROUNDS; round++) {
      UNROLLED for (int i = 0; i < BATCH; i++) x[i] = _mm_aesenc_si128(x[i], keys[round]);
    }
    UNROLLED for (int i = 0; i < BATCH; i++) {
      int at = (first + i) * BLOCK_BYTES;
      store_16_bytes(stream, at, length, _mm_aesenclast_si128(x[i], keys[ROUNDS]));
    }
  }
}
