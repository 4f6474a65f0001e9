#include "hash/hash_stream.h"

#include "hash/padding.h"
#include "wipe.h"

void hash_message(uint8_t *digest, const hash_function *hash, const uint8_t *message, int size) {
  int whole = size & -BLOCK_BYTES, rest = size - whole;
  int chunks = (int)(LAST_BLOCK(rest) + 1) * BLOCK_CHUNKS;
  __m128i end[2 * BLOCK_CHUNKS];
  for (int i = 0; i < chunks; i++) end[i] = marked_chunk(message + whole, rest, i);
  end[chunks - 1] = _mm_or_si128(end[chunks - 1], length_field(size));

  compression *compress = fastest_compression(hash);
  hash_state state = hash->initial;
  for (int at = 0; at < whole; at += BLOCK_BYTES) compress(&state, message + at);
  for (int i = 0; i < chunks; i += BLOCK_CHUNKS) compress(&state, (const uint8_t *)(end + i));
  store_digest(digest, hash->digest_size, state.halves[0], state.halves[1]);
  wipe(end, sizeof end);
  wipe(&state, sizeof state);
}

/* Z, the counter and the padding make one block. The CPU overlaps the independent compressions. */
void hash_stream(uint8_t *stream, int length, const hash_function *hash, const uint8_t *z,
                 int counter_bytes) {
  int z_size = hash->digest_size, size = z_size + counter_bytes;
  __m128i block[BLOCK_CHUNKS];
  for (int i = 0; i < BLOCK_CHUNKS; i++) {
    block[i] = _mm_or_si128(load_16_bytes(z, i * CHUNK, z_size), lone_byte(i, size, END_MARK));
  }
  block[BLOCK_CHUNKS - 1] = length_field(size);
  int counting = (size - 1) >> 4;
  __m128i one = lone_byte(counting, size - 1, 1);

  compression *compress = fastest_compression(hash);
  hash_state state;
  for (int at = 0; at < length; at += z_size) {
    state = hash->initial;
    compress(&state, (const uint8_t *)block);
    store_digest(stream + at, FITS, state.halves[0], state.halves[1]);
    block[counting] = _mm_add_epi8(block[counting], one);
  }
  wipe(block, sizeof block);
  wipe(&state, sizeof state);
}
