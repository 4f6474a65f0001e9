/* The compression functions of SHA-1 and SHA-256, which share their block size and padding. */
#ifndef NTRU_HASH_COMPRESSION_H
#define NTRU_HASH_COMPRESSION_H

#include <immintrin.h>
#include <stdint.h>

#include "baseline/cpu.h"

#define BLOCK_BYTES 64
#define BLOCK_WORDS 16

typedef union {
  uint32_t words[8];
  __m128i halves[2];
} hash_state;

typedef void compression(hash_state *state, const uint8_t *block);

#define HASH_LANES 8

/* A hash function, and one way to compute it. */
typedef struct {
  int digest_size;
  const hash_state *initial;
  compression *compress;
  compression *in_lanes; /* takes HASH_LANES states, and a block for each; or NULL */
} hash_function;

extern const hash_function SHA1_PLAIN, SHA1_BY_EXTENSIONS, SHA256_PLAIN, SHA256_BY_EXTENSIONS;

/* The hash with digests of that size, or NULL. It uses the SHA extensions if it may and can. */
static inline const hash_function *hash_of_size(int digest_size, bool may_use_extensions) {
  bool extensions = may_use_extensions && cpu_has(CPU_SHA);
  if (digest_size == SHA1_PLAIN.digest_size) return extensions ? &SHA1_BY_EXTENSIONS : &SHA1_PLAIN;
  if (digest_size != SHA256_PLAIN.digest_size) return 0;
  return extensions ? &SHA256_BY_EXTENSIONS : &SHA256_PLAIN;
}

/*
 * Marks a function that uses the SHA extensions. Valgrind cannot run those, so a test reads its
 * machine code instead: it must be one straight line that keeps its data in vector registers.
 */
#define SHA_EXTENSIONS __attribute__((target("sha")))

static inline uint32_t rotate_left(uint32_t x, int bits) { return x << bits | x >> (32 - bits); }

static inline uint32_t choice(uint32_t x, uint32_t y, uint32_t z) { return z ^ (x & (y ^ z)); }

static inline uint32_t majority(uint32_t x, uint32_t y, uint32_t z) {
  return (x & y) | (z & (x | y));
}

static inline void read_block(uint32_t words[BLOCK_WORDS], const uint8_t *block) {
  __builtin_memcpy(words, block, BLOCK_BYTES);
  for (int i = 0; i < BLOCK_WORDS; i++) words[i] = __builtin_bswap32(words[i]);
}

/* The shuffle that reverses the bytes of each word. */
static inline __m128i big_endian_order(void) {
  return _mm_setr_epi8(3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12);
}

static inline __m128i reverse_words(__m128i x) { return _mm_shuffle_epi32(x, 0x1b); }

#endif
