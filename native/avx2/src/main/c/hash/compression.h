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

/* Leaves secrets on the stack, for wipe_spills. */
typedef void compression(hash_state *state, const uint8_t *block);

typedef struct {
  int digest_size;
  hash_state initial;
  compression *plain;
  compression *by_extensions; /* only if cpu_has_sha() */
} hash_function;

extern const hash_function HASH_SHA1, HASH_SHA256;

static inline compression *fastest_compression(const hash_function *hash) {
  return cpu_has_sha() ? hash->by_extensions : hash->plain;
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

static inline __m128i reverse_words(__m128i x) { return _mm_shuffle_epi32(x, 0x1b); }

#endif
