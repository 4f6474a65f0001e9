/* FIPS 180-4, section 6.1. */
#include "hash/compression.h"

#define ROUNDS 80

/* The function of round t plus its constant: 2^30 times the square root of 2, 3, 5 or 10. */
static inline uint32_t mix(int t, uint32_t b, uint32_t c, uint32_t d) {
  if (t < 20) return choice(b, c, d) + 0x5a827999;
  if (t < 40) return (b ^ c ^ d) + 0x6ed9eba1;
  if (t < 60) return majority(b, c, d) + 0x8f1bbcdc;
  return (b ^ c ^ d) + 0xca62c1d6;
}

static void sha1_plain(hash_state *state, const uint8_t *block) {
  uint32_t w[ROUNDS], *s = state->words;
  read_block(w, block);
  uint32_t a = s[0], b = s[1], c = s[2], d = s[3], e = s[4];
#pragma GCC unroll 80
  for (int t = 0; t < ROUNDS; t++) {
    if (t >= BLOCK_WORDS) w[t] = rotate_left(w[t - 3] ^ w[t - 8] ^ w[t - 14] ^ w[t - 16], 1);
    uint32_t next = e + w[t] + mix(t, b, c, d) + rotate_left(a, 5);
    e = d, d = c, c = rotate_left(b, 30), b = a, a = next;
  }
  s[0] += a, s[1] += b, s[2] += c, s[3] += d, s[4] += e;
}

/* Rounds t to t + 3. The instruction takes its function as a literal. */
SHA_EXTENSIONS static inline __m128i four_rounds(int t, __m128i abcd, __m128i inputs) {
  if (t < 20) return _mm_sha1rnds4_epu32(abcd, inputs, 0);
  if (t < 40) return _mm_sha1rnds4_epu32(abcd, inputs, 1);
  if (t < 60) return _mm_sha1rnds4_epu32(abcd, inputs, 2);
  return _mm_sha1rnds4_epu32(abcd, inputs, 3);
}

/* The instructions take words highest first, and derive e from the a of four rounds ago. */
SHA_EXTENSIONS static void sha1_by_extensions(hash_state *state, const uint8_t *block) {
  const __m128i reverse_bytes = _mm_setr_epi8(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
  __m128i abcd = reverse_words(state->halves[0]), e = reverse_words(state->halves[1]);
  __m128i now = abcd, before = abcd;
  __m128i w[4]; /* the latest sixteen words of the schedule */
#pragma GCC unroll 20
  for (int i = 0; i < ROUNDS / 4; i++) {
    if (i < 4) {
      w[i] = _mm_shuffle_epi8(_mm_loadu_si128((const __m128i *)block + i), reverse_bytes);
    } else {
      __m128i partial = _mm_xor_si128(_mm_sha1msg1_epu32(w[i & 3], w[(i - 3) & 3]), w[(i - 2) & 3]);
      w[i & 3] = _mm_sha1msg2_epu32(partial, w[(i - 1) & 3]);
    }
    __m128i inputs = i == 0 ? _mm_add_epi32(e, w[0]) : _mm_sha1nexte_epu32(before, w[i & 3]);
    before = now;
    now = four_rounds(4 * i, now, inputs);
  }
  state->halves[0] = reverse_words(_mm_add_epi32(abcd, now));
  state->halves[1] = reverse_words(_mm_sha1nexte_epu32(before, e));
}

static const hash_state INITIAL = {{0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0}};

/* Only legacy sets use SHA-1, so it has no lanes. */
const hash_function SHA1_PLAIN = {20, &INITIAL, sha1_plain, 0};
const hash_function SHA1_BY_EXTENSIONS = {20, &INITIAL, sha1_by_extensions, 0};
