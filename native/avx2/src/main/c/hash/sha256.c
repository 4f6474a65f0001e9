/* FIPS 180-4, section 6.2. */
#include "compiler.h"
#include "hash/compression.h"

#define ROUNDS 64

/* The first 32 bits of the fractional parts of the cube roots of the first 64 primes. */
static const uint32_t K[ROUNDS] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
};

static inline uint32_t rotate_right(uint32_t x, int bits) { return rotate_left(x, 32 - bits); }

static void expand(uint32_t w[ROUNDS], const uint8_t *block) {
  read_block(w, block);
  for (int t = BLOCK_WORDS; t < ROUNDS; t++) {
    uint32_t x = w[t - 15], y = w[t - 2];
    uint32_t sigma0 = rotate_right(x, 7) ^ rotate_right(x, 18) ^ (x >> 3);
    uint32_t sigma1 = rotate_right(y, 17) ^ rotate_right(y, 19) ^ (y >> 10);
    w[t] = w[t - 16] + sigma0 + w[t - 7] + sigma1;
  }
}

static void sha256_plain(hash_state *state, const uint8_t *block) {
  uint32_t w[ROUNDS], *s = state->words;
  expand(w, block);
  uint32_t a = s[0], b = s[1], c = s[2], d = s[3], e = s[4], f = s[5], g = s[6], h = s[7];
#pragma GCC unroll 8
  for (int t = 0; t < ROUNDS; t++) {
    uint32_t sum0 = rotate_right(a, 2) ^ rotate_right(a, 13) ^ rotate_right(a, 22);
    uint32_t sum1 = rotate_right(e, 6) ^ rotate_right(e, 11) ^ rotate_right(e, 25);
    uint32_t t1 = h + K[t] + w[t] + choice(e, f, g) + sum1;
    uint32_t t2 = sum0 + majority(a, b, c);
    h = g, g = f, f = e, e = d + t1, d = c, c = b, b = a, a = t1 + t2;
  }
  s[0] += a, s[1] += b, s[2] += c, s[3] += d, s[4] += e, s[5] += f, s[6] += g, s[7] += h;
}

/* A compression under way. The instructions take words highest first. */
typedef struct {
  __m128i abef, cdgh;
  __m128i w[4]; /* the latest sixteen words of the schedule */
} progress;

#define STAGE SHA_EXTENSIONS INLINE

STAGE progress start(const hash_state *state) {
  __m128i abcd = reverse_words(state->halves[0]), efgh = reverse_words(state->halves[1]);
  return (progress){.abef = _mm_unpackhi_epi64(efgh, abcd), .cdgh = _mm_unpacklo_epi64(efgh, abcd)};
}

/* Rounds 4i to 4i + 3. */
STAGE void four_rounds(progress *p, const uint8_t *block, int i) {
  const __m128i swap_bytes = _mm_setr_epi8(3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12);
  __m128i *w = p->w;
  if (i < 4) {
    w[i] = _mm_shuffle_epi8(_mm_loadu_si128((const __m128i *)block + i), swap_bytes);
  } else {
    __m128i seven_back = _mm_alignr_epi8(w[(i - 1) & 3], w[(i - 2) & 3], 4);
    __m128i partial = _mm_add_epi32(_mm_sha256msg1_epu32(w[i & 3], w[(i - 3) & 3]), seven_back);
    w[i & 3] = _mm_sha256msg2_epu32(partial, w[(i - 1) & 3]);
  }
  __m128i inputs = _mm_add_epi32(w[i & 3], _mm_loadu_si128((const __m128i *)K + i));
  p->cdgh = _mm_sha256rnds2_epu32(p->cdgh, p->abef, inputs);
  p->abef = _mm_sha256rnds2_epu32(p->abef, p->cdgh, _mm_unpackhi_epi64(inputs, inputs));
}

STAGE void finish(hash_state *state, const progress *p) {
  __m128i *halves = state->halves;
  halves[0] = _mm_add_epi32(halves[0], reverse_words(_mm_unpackhi_epi64(p->cdgh, p->abef)));
  halves[1] = _mm_add_epi32(halves[1], reverse_words(_mm_unpacklo_epi64(p->cdgh, p->abef)));
}

SHA_EXTENSIONS static void sha256_by_extensions(hash_state *state, const uint8_t *block) {
  progress p = start(state);
#pragma GCC unroll 16
  for (int i = 0; i < ROUNDS / 4; i++) four_rounds(&p, block, i);
  finish(state, &p);
}

const hash_function HASH_SHA256 = {
    .digest_size = 32,
    /* The first 32 bits of the fractional parts of the square roots of the first 8 primes. */
    .initial = {{0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab,
                 0x5be0cd19}},
    .plain = sha256_plain,
    .by_extensions = sha256_by_extensions,
};
