/* ChaCha20, eight blocks at a time: vector i holds word i of each block. */
#include "stream/chacha20.h"

#include <immintrin.h>

#include "compiler.h"

enum { WORDS = 16, LANES = 8, BLOCK_BYTES = 64, BATCH_BYTES = LANES * BLOCK_BYTES };
enum { FIRST_KEY_WORD = 4, COUNTER_WORD = 12, NONCE_WORD = 13, DOUBLE_ROUNDS = 10 };

/* A rotation by whole bytes is one shuffle. */
static inline __m256i rotate_left(__m256i x, int bits) {
  if (bits % 8 != 0) return _mm256_slli_epi32(x, bits) | _mm256_srli_epi32(x, 32 - bits);
  __m256i within_word = _mm256_set1_epi32(bits == 8 ? 0x02010003 : 0x01000302);
  __m256i word_start =
      _mm256_broadcastsi128_si256(_mm_setr_epi32(0x00000000, 0x04040404, 0x08080808, 0x0c0c0c0c));
  return _mm256_shuffle_epi8(x, within_word | word_start);
}

static inline void quarter_round(__m256i x[WORDS], int a, int b, int c, int d) {
  x[a] = _mm256_add_epi32(x[a], x[b]);
  x[d] = rotate_left(x[d] ^ x[a], 16);
  x[c] = _mm256_add_epi32(x[c], x[d]);
  x[b] = rotate_left(x[b] ^ x[c], 12);
  x[a] = _mm256_add_epi32(x[a], x[b]);
  x[d] = rotate_left(x[d] ^ x[a], 8);
  x[c] = _mm256_add_epi32(x[c], x[d]);
  x[b] = rotate_left(x[b] ^ x[c], 7);
}

/* The state is a 4 x 4 matrix. A slant of 0 mixes its columns, one of 1 its diagonals. */
static inline void mix(__m256i x[WORDS], int slant) {
#pragma GCC unroll 4
  for (int i = 0; i < 4; i++) {
    quarter_round(x, i, 4 + (i + slant) % 4, 8 + (i + 2 * slant) % 4, 12 + (i + 3 * slant) % 4);
  }
}

/* Adds the input to four words from `first` on, and writes them to each of the eight blocks. */
static inline void store_words(uint8_t *batch, const __m256i x[WORDS], const __m256i input[WORDS],
                               int first) {
  __m256i w[4];
  for (int i = 0; i < 4; i++) w[i] = _mm256_add_epi32(x[first + i], input[first + i]);
  __m256i low01 = _mm256_unpacklo_epi32(w[0], w[1]), high01 = _mm256_unpackhi_epi32(w[0], w[1]);
  __m256i low23 = _mm256_unpacklo_epi32(w[2], w[3]), high23 = _mm256_unpackhi_epi32(w[2], w[3]);
  __m256i blocks[4] = {_mm256_unpacklo_epi64(low01, low23), _mm256_unpackhi_epi64(low01, low23),
                       _mm256_unpacklo_epi64(high01, high23),
                       _mm256_unpackhi_epi64(high01, high23)};
  for (int i = 0; i < 4; i++) {
    uint8_t *words = batch + i * BLOCK_BYTES + 4 * first;
    _mm_storeu_si128((__m128i *)words, _mm256_castsi256_si128(blocks[i]));
    _mm_storeu_si128((__m128i *)(words + 4 * BLOCK_BYTES), _mm256_extracti128_si256(blocks[i], 1));
  }
}

/* Writes eight blocks and moves the counters past them. */
static void next_batch(uint8_t *batch, __m256i input[WORDS]) {
  __m256i x[WORDS];
  for (int i = 0; i < WORDS; i++) x[i] = input[i];
  ROLLED for (int round = 0; round < DOUBLE_ROUNDS; round++) {
    mix(x, 0);
    mix(x, 1);
  }
  for (int first = 0; first < WORDS; first += 4) store_words(batch, x, input, first);
  input[COUNTER_WORD] = _mm256_add_epi32(input[COUNTER_WORD], _mm256_set1_epi32(LANES));
}

static inline __m256i broadcast_word(const void *bytes, int index) {
  return _mm256_castps_si256(
      _mm256_broadcast_ss((const void *)((const uint8_t *)bytes + 4 * index)));
}

void chacha20_stream(uint8_t *stream, size_t length, const uint8_t key[CHACHA20_KEY_BYTES],
                     uint32_t nonce) {
  __m256i input[WORDS];
  for (int i = 0; i < FIRST_KEY_WORD; i++) input[i] = broadcast_word("expand 32-byte k", i);
  for (int i = 0; i < CHACHA20_KEY_BYTES / 4; i++) {
    input[FIRST_KEY_WORD + i] = broadcast_word(key, i);
  }
  input[COUNTER_WORD] = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
  input[NONCE_WORD] = _mm256_set1_epi32((int)nonce);
  input[NONCE_WORD + 1] = input[NONCE_WORD + 2] = _mm256_setzero_si256();

  size_t rest = length % BATCH_BYTES, whole = length - rest;
  for (size_t i = 0; i < whole; i += BATCH_BYTES) next_batch(stream + i, input);
  if (rest > 0) {
    uint8_t last_batch[BATCH_BYTES];
    next_batch(last_batch, input);
    __builtin_memcpy(stream + whole, last_batch, rest);
  }
}
