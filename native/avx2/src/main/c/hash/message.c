#include "hash/hash.h"
#include "hash/padding.h"

void hash_message(uint8_t *digest, const hash_function *hash, const uint8_t *message, int size) {
  hash_state state = *hash->initial;
  int whole = size / BLOCK_BYTES, last = LAST_BLOCK(size);
  for (int k = 0; k < whole; k++) hash->compress(&state, message + k * BLOCK_BYTES);
  for (int k = whole; k <= last; k++) {
    __m128i block[BLOCK_CHUNKS];
    UNROLLED for (int i = 0; i < BLOCK_CHUNKS; i++) {
      block[i] = marked_chunk(message, size, k * BLOCK_CHUNKS + i);
    }
    if (k == last) block[BLOCK_CHUNKS - 1] |= length_field(size);
    hash->compress(&state, (const uint8_t *)block);
  }
  store_digest(digest, hash->digest_size, state.halves[0], state.halves[1]);
}
