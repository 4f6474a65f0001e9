/* Each input fits one block, and no compression waits for another, so they can share vectors. */
#include "hash/hash.h"
#include "hash/padding.h"

/* What the blocks have in common, and where the two low bytes of the counter go. */
typedef struct {
  __m128i padded[BLOCK_CHUNKS], counter_bytes;
  int counted_chunk;
} block_form;

INLINE block_form form_for(const uint8_t *z, int size, int counter_size) {
  int length = size + counter_size;
  block_form form = {.counted_chunk = size / CHUNK};
  UNROLLED for (int i = 0; i < BLOCK_CHUNKS - 1; i++) {
    form.padded[i] = lone_byte(i, length, END_MARK);
    if (i * CHUNK < size) form.padded[i] |= load_16_bytes(z, i * CHUNK, size);
  }
  form.padded[BLOCK_CHUNKS - 1] = length_field(length);
  /* A shuffle: 1 and 0 in those places, and elsewhere -1, which gives zero. */
  form.counter_bytes = ~(lone_byte(form.counted_chunk, length - 2, ~1) |
                         lone_byte(form.counted_chunk, length - 1, ~0));
  return form;
}

/* Whole chunks are stored, since a load that spans several stores waits for them all. */
INLINE void write_block(__m128i block[BLOCK_CHUNKS], const block_form *form, int counter) {
  UNROLLED for (int i = 0; i < BLOCK_CHUNKS; i++) block[i] = form->padded[i];
  block[form->counted_chunk] |= _mm_shuffle_epi8(_mm_cvtsi32_si128(counter), form->counter_bytes);
}

void hash_counter_stream(uint8_t *stream, int size, const hash_function *hash, const uint8_t *z,
                         int counter_size) {
  int digest_size = hash->digest_size;
  block_form form = form_for(z, digest_size, counter_size);
  for (int counter = 0, at = 0; at < size;) {
    int lanes = hash->in_lanes && size - at > digest_size ? HASH_LANES : 1;
    __m128i blocks[HASH_LANES][BLOCK_CHUNKS];
    hash_state states[HASH_LANES];
    ROLLED for (int k = 0; k < lanes; k++) {
      write_block(blocks[k], &form, counter++);
      states[k] = *hash->initial;
    }
    (lanes > 1 ? hash->in_lanes : hash->compress)(states, (const uint8_t *)blocks);
    ROLLED for (int k = 0; k < lanes && at < size; k++, at += digest_size) {
      store_digest(stream + at, digest_size, states[k].halves[0], states[k].halves[1]);
    }
  }
}
