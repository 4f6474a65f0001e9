/* SHA-256 without the SHA extensions: one block, or eight in as many lanes. */
#include "hash/sha256.h"

#include "hash/sha2_rounds.h"

#define STATE_WORDS 8
#define WORD_BITS 32
#define SUM0(x) SUM(x, 2, 13, 22)
#define SUM1(x) SUM(x, 6, 11, 25)
#define SIGMA0(x) SIGMA(x, 7, 18, 3)
#define SIGMA1(x) SIGMA(x, 17, 19, 10)

typedef uint32_t eight_words __attribute__((vector_size(32)));

DEFINE_ROUNDS(rounds, uint32_t)
DEFINE_ROUNDS(rounds_in_lanes, eight_words)

static void sha256_plain(hash_state *state, const uint8_t *block) {
  uint32_t w[BLOCK_WORDS];
  read_block(w, block);
  rounds(state->words, w);
}

/* Transposes 8 x 8 words. The rows of `from` are `stride` bytes apart. */
INLINE void transpose(void *to, const void *from, int stride) {
  UNROLLED for (int half = 0; half < 2; half++) {
    __m256i x[4];
    UNROLLED for (int i = 0; i < 4; i++) {
      const uint8_t *row = (const uint8_t *)from + i * stride + 16 * half;
      x[i] = _mm256_setr_m128i(_mm_loadu_si128((const __m128i *)row),
                               _mm_loadu_si128((const __m128i *)(row + 4 * stride)));
    }
    UNROLLED for (int round = 0; round < 2; round++) {
      __m256i mixed[] = {_mm256_unpacklo_epi32(x[0], x[2]), _mm256_unpackhi_epi32(x[0], x[2]),
                         _mm256_unpacklo_epi32(x[1], x[3]), _mm256_unpackhi_epi32(x[1], x[3])};
      UNROLLED for (int i = 0; i < 4; i++) x[i] = mixed[i];
    }
    UNROLLED for (int i = 0; i < 4; i++) _mm256_storeu_si256((__m256i *)to + 4 * half + i, x[i]);
  }
}

static void sha256_in_lanes(hash_state *states, const uint8_t *blocks) {
  const __m256i swap = _mm256_broadcastsi128_si256(big_endian_order());
  eight_words s[STATE_WORDS], w[BLOCK_WORDS];
  transpose(s, states, sizeof *states);
  transpose(w, blocks, BLOCK_BYTES);
  transpose(w + 8, blocks + BLOCK_BYTES / 2, BLOCK_BYTES);
  for (int t = 0; t < BLOCK_WORDS; t++)
    w[t] = (eight_words)_mm256_shuffle_epi8((__m256i)w[t], swap);
  rounds_in_lanes(s, w);
  transpose(states, s, sizeof *s);
}

const hash_function SHA256_PLAIN = {32, &INITIAL, sha256_plain, sha256_in_lanes};
