#include "hash/hash_stream.h"

#include "hash/padding.h"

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
}

static inline void compress_two(const hash_function *hash, hash_state states[2],
                                const uint8_t *blocks) {
  if (cpu_has_sha() && hash->two_by_extensions) {
    hash->two_by_extensions(states, blocks);
  } else {
    compression *compress = fastest_compression(hash);
    compress(&states[0], blocks);
    compress(&states[1], blocks + BLOCK_BYTES);
  }
}

/* Z, the counter and the padding make one block. Even and odd counters have a block each. */
void hash_stream(uint8_t *stream, int length, const hash_function *hash, const uint8_t *z,
                 int counter_bytes) {
  int z_size = hash->digest_size, size = z_size + counter_bytes;
  __m128i blocks[2 * BLOCK_CHUNKS], *even = blocks, *odd = blocks + BLOCK_CHUNKS;
  for (int i = 0; i < BLOCK_CHUNKS - 1; i++) {
    __m128i end_mark = lone_byte(i, size, END_MARK);
    even[i] = odd[i] = _mm_or_si128(load_16_bytes(z, i * CHUNK, z_size), end_mark);
  }
  even[BLOCK_CHUNKS - 1] = odd[BLOCK_CHUNKS - 1] = length_field(size);

  int counter = (size - 1) >> 4; /* the chunk that holds its last byte */
  __m128i one = lone_byte(counter, size - 1, 1);
  for (int at = 0; at < length; at += 2 * z_size) {
    hash_state states[2] = {hash->initial, hash->initial};
    odd[counter] = _mm_add_epi8(even[counter], one);
    compress_two(hash, states, (const uint8_t *)blocks);
    even[counter] = _mm_add_epi8(odd[counter], one);
    store_digest(stream + at, z_size, states[0].halves[0], states[0].halves[1]);
    store_digest(stream + at + z_size, z_size, states[1].halves[0], states[1].halves[1]);
  }
}
