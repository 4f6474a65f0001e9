/*
 * Each input fits one block, and blocks differ only in their counters. No compression waits for
 * another, so the CPU overlaps them.
 */
#include "hash/counter_stream.h"

#include "hash/padding.h"
#include "wipe.h"

static NOINLINE void expand(uint8_t *stream, int digests, const hash_function *hash,
                            const uint8_t *z, int counter_size) {
  compression *compress = fastest_compression(hash);
  int size = hash->digest_size, length = size + counter_size;
  __m128i padded[BLOCK_CHUNKS], block[BLOCK_CHUNKS];
  UNROLLED for (int i = 0; i < BLOCK_CHUNKS; i++) {
    padded[i] = i * CHUNK < size ? load_16_bytes(z, i * CHUNK, size) : _mm_setzero_si128();
    padded[i] = _mm_or_si128(padded[i], lone_byte(i, length, END_MARK));
  }
  padded[BLOCK_CHUNKS - 1] = length_field(length);

  for (int counter = 0; counter < digests; counter++) {
    /* Whole chunks are stored, since a load that spans several stores waits for them all. */
    UNROLLED for (int i = 0; i < BLOCK_CHUNKS; i++) {
      __m128i high = lone_byte(i, length - 2, counter >> 8),
              low = lone_byte(i, length - 1, counter);
      block[i] = _mm_or_si128(padded[i], _mm_or_si128(high, low));
    }
    hash_state state = hash->initial;
    compress(&state, (const uint8_t *)block);
    store_digest(stream + counter * size, size, state.halves[0], state.halves[1]);
  }
}

void hash_counter_stream(uint8_t *stream, int digests, const hash_function *hash, const uint8_t *z,
                         int counter_size) {
  expand(stream, digests, hash, z, counter_size);
  wipe_spills();
}
