#include "stream.h"

#include <string.h>

/* The counter is word 8 of its block, right after Z, and never outgrows its low byte. */
#define COUNTER_WORD (SHA256_BYTES / 4)
#define COUNTED_BYTES (SHA256_BYTES + 4)

/* Pads `length` < 248 bytes that are followed by zeros. Returns the number of their last block. */
static uint8_t pad(uint8_t *bytes, uint8_t length) {
  uint8_t last = (uint8_t)(length + 8) / SHA256_BLOCK_BYTES;
  uint8_t *end = bytes + (last + 1) * SHA256_BLOCK_BYTES;
  bytes[length] = 0x80;
  end[-2] = length >> 5;
  end[-1] = length << 3;
  return last;
}

/* Compresses every block and keeps every state, so that the digest is chosen by address alone. */
static const uint8_t *hash_seed(uint8_t *states, stream_scratch *scratch, uint8_t length,
                                uint8_t blocks) {
  const uint8_t *digest = states + pad(scratch->seed, length) * SHA256_BYTES;
  const uint8_t *state = scratch->initial;
  for (const uint8_t *block = scratch->seed; blocks--; block += SHA256_BLOCK_BYTES) {
    memcpy(scratch->sha.block, block, SHA256_BLOCK_BYTES);
    ntru_sha256_compress(states, state, &scratch->sha, 0);
    state = states;
    states += SHA256_BYTES;
  }
  return digest;
}

void ntru_stream(uint8_t *stream, uint8_t calls, stream_scratch *scratch, uint8_t length,
                 uint8_t blocks) {
  memcpy_PF(scratch->initial, pgm_get_far_address(ntru_sha256_initial), SHA256_BYTES);
  uint8_t *block = scratch->sha.block;
  memcpy(block, hash_seed(stream, scratch, length, blocks), SHA256_BYTES);
  memset(block + SHA256_BYTES, 0, SHA256_BLOCK_BYTES - SHA256_BYTES);
  pad(block, COUNTED_BYTES);

  for (uint8_t counter = 0; counter < calls; counter++, stream += SHA256_BYTES) {
    block[COUNTED_BYTES - 1] = counter;
    ntru_sha256_compress(stream, scratch->initial, &scratch->sha, counter ? COUNTER_WORD : 0);
  }
}
