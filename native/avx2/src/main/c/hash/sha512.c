#include "hash/sha512.h"

#include "edge.h"
#include "hash/sha2_rounds.h"
#include "wipe.h"

#define BLOCK_BYTES 128
#define LENGTH_BYTES 16
#define SIDE_BY_SIDE 4
#define ROUNDS 80
#define WORD_BITS 64
#define SUM0(x) SUM(x, 28, 34, 39)
#define SUM1(x) SUM(x, 14, 18, 41)
#define SIGMA0(x) SIGMA(x, 1, 8, 7)
#define SIGMA1(x) SIGMA(x, 19, 61, 6)

/* The first 64 bits of the fractional parts of the cube roots of the first 80 primes. */
static const uint64_t K[ROUNDS] = {
    0x428a2f98d728ae22, 0x7137449123ef65cd, 0xb5c0fbcfec4d3b2f, 0xe9b5dba58189dbbc,
    0x3956c25bf348b538, 0x59f111f1b605d019, 0x923f82a4af194f9b, 0xab1c5ed5da6d8118,
    0xd807aa98a3030242, 0x12835b0145706fbe, 0x243185be4ee4b28c, 0x550c7dc3d5ffb4e2,
    0x72be5d74f27b896f, 0x80deb1fe3b1696b1, 0x9bdc06a725c71235, 0xc19bf174cf692694,
    0xe49b69c19ef14ad2, 0xefbe4786384f25e3, 0x0fc19dc68b8cd5b5, 0x240ca1cc77ac9c65,
    0x2de92c6f592b0275, 0x4a7484aa6ea6e483, 0x5cb0a9dcbd41fbd4, 0x76f988da831153b5,
    0x983e5152ee66dfab, 0xa831c66d2db43210, 0xb00327c898fb213f, 0xbf597fc7beef0ee4,
    0xc6e00bf33da88fc2, 0xd5a79147930aa725, 0x06ca6351e003826f, 0x142929670a0e6e70,
    0x27b70a8546d22ffc, 0x2e1b21385c26c926, 0x4d2c6dfc5ac42aed, 0x53380d139d95b3df,
    0x650a73548baf63de, 0x766a0abb3c77b2a8, 0x81c2c92e47edaee6, 0x92722c851482353b,
    0xa2bfe8a14cf10364, 0xa81a664bbc423001, 0xc24b8b70d0f89791, 0xc76c51a30654be30,
    0xd192e819d6ef5218, 0xd69906245565a910, 0xf40e35855771202a, 0x106aa07032bbd1b8,
    0x19a4c116b8d2d0c8, 0x1e376c085141ab53, 0x2748774cdf8eeb99, 0x34b0bcb5e19b48a8,
    0x391c0cb3c5c95a63, 0x4ed8aa4ae3418acb, 0x5b9cca4f7763e373, 0x682e6ff3d6b2b8a3,
    0x748f82ee5defb2fc, 0x78a5636f43172f60, 0x84c87814a1f0ab72, 0x8cc702081a6439ec,
    0x90befffa23631e28, 0xa4506cebde82bde9, 0xbef9a3f7b2c67915, 0xc67178f2e372532b,
    0xca273eceea26619c, 0xd186b8c721c0c207, 0xeada7dd6cde0eb1e, 0xf57d4f7fee6ed178,
    0x06f067aa72176fba, 0x0a637dc5a2c898a6, 0x113f9804bef90dae, 0x1b710b35131c471b,
    0x28db77f523047d84, 0x32caab7b40c72493, 0x3c9ebe0a15c9bebc, 0x431d67c49c100d4c,
    0x4cc5d4becb3e42b6, 0x597f299cfc657e2a, 0x5fcb6fab3ad6faec, 0x6c44198c4a475817,
};

/* The same of the square roots of the first 8. */
static const uint64_t INITIAL[8] = {
    0x6a09e667f3bcc908, 0xbb67ae8584caa73b, 0x3c6ef372fe94f82b, 0xa54ff53a5f1d36f1,
    0x510e527fade682d1, 0x9b05688c2b3e6c1f, 0x1f83d9abfb41bd6b, 0x5be0cd19137e2179,
};

/* A word of each of four blocks. Their schedules are independent, though their rounds are not. */
typedef uint64_t words __attribute__((vector_size(SIDE_BY_SIDE * sizeof(uint64_t))));

static void write_big_endian(uint8_t *bytes, uint64_t word) {
  word = __builtin_bswap64(word);
  __builtin_memcpy(bytes, &word, sizeof word);
}

/* The rounds of one block. Those of the first also make the schedule of all, from its start w. */
INLINE void rounds(uint64_t s[8], words inputs[ROUNDS], int block, words *w) {
  uint64_t a = s[0], b = s[1], c = s[2], d = s[3], e = s[4], f = s[5], g = s[6], h = s[7];
  ROLLED for (int first = 0; first < ROUNDS; first += 16) {
    UNROLLED for (int t = 0; t < 16; t++) {
      if (w && first < ROUNDS - 16) inputs[first + 16 + t] = EXTEND(w, t) + K[first + 16 + t];
      ROUND(inputs[first + t][block]);
    }
  }
  s[0] += a, s[1] += b, s[2] += c, s[3] += d, s[4] += e, s[5] += f, s[6] += g, s[7] += h;
}

/* From one block to four. Lanes that have none repeat the first. */
static NOINLINE void compress(uint64_t state[8], const uint8_t *blocks, int count) {
  const __m256i byte_swap =
      _mm256_broadcastsi128_si256(_mm_set_epi64x(0x08090a0b0c0d0e0f, 0x0001020304050607));
  const uint8_t *of[SIDE_BY_SIDE];
  words w[16], inputs[ROUNDS];
  UNROLLED for (int i = 0; i < SIDE_BY_SIDE; i++) of[i] =
      blocks + (i < count ? i : 0) * BLOCK_BYTES;
  for (int t = 0; t < 16; t += 2) {
    __m256i even =
        _mm256_set_m128i(load_16_bytes(of[2], 8 * t, FITS), load_16_bytes(of[0], 8 * t, FITS));
    __m256i odd =
        _mm256_set_m128i(load_16_bytes(of[3], 8 * t, FITS), load_16_bytes(of[1], 8 * t, FITS));
    w[t] = (words)_mm256_shuffle_epi8(_mm256_unpacklo_epi64(even, odd), byte_swap);
    w[t + 1] = (words)_mm256_shuffle_epi8(_mm256_unpackhi_epi64(even, odd), byte_swap);
  }
  for (int t = 0; t < 16; t++) inputs[t] = w[t] + K[t];
  rounds(state, inputs, 0, w);
  for (int block = 1; block < count; block++) rounds(state, inputs, block, 0);
}

void sha512_half(uint8_t digest[SHA512_HALF], uint8_t *message, int size) {
  int padded = (size + LENGTH_BYTES + BLOCK_BYTES) & -BLOCK_BYTES;
  wipe(message + size, padded - size);
  message[size] = 0x80;
  write_big_endian(message + padded - 8, 8 * (uint64_t)size);

  uint64_t state[8];
  __builtin_memcpy(state, INITIAL, sizeof state);
  for (int at = 0; at < padded; at += SIDE_BY_SIDE * BLOCK_BYTES) {
    int left = (padded - at) / BLOCK_BYTES;
    compress(state, message + at, left < SIDE_BY_SIDE ? left : SIDE_BY_SIDE);
  }
  for (int i = 0; i < SHA512_HALF / 8; i++) write_big_endian(digest + 8 * i, state[i]);
}
