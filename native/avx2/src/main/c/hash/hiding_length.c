/*
 * Hashes a message of secret length: pads it under masks in a buffer that would hold the longest,
 * compresses every block of that buffer, and keeps the state after the block that was the last.
 */
#include "hash/hash.h"
#include "hash/padding.h"

/* One more block, because the tail is placed in whole chunks. */
#define MAX_CHUNKS ((LAST_BLOCK(HASH_MAX_INPUT) + 2) * BLOCK_CHUNKS)

static inline __m128i equal_mask(unsigned public, unsigned secret) {
  return _mm_cmpeq_epi32(_mm_set1_epi32((int)public), _mm_set1_epi32((int)secret));
}

/* Fills `chunks` chunks with the head's first bytes and then zeros. */
static void place_head(__m128i *message, int chunks, const uint8_t *head, int size,
                       unsigned length) {
  for (int i = 0; i < chunks; i++) {
    __m128i bytes = i * CHUNK < size ? load_16_bytes(head, i * CHUNK, size) : _mm_setzero_si128();
    message[i] = _mm_and_si128(bytes, bytes_below(i * CHUNK, length));
  }
}

/*
 * Adds the tail at a secret offset of at most `limit`. Shuffles shift it within a chunk; each
 * shifted chunk is then offered, under a mask, to every place where it might belong.
 */
static void place_tail(__m128i *message, const uint8_t *tail, int size, unsigned offset,
                       int limit) {
  __m128i source = _mm_sub_epi8(byte_indices(), _mm_set1_epi8((char)(offset % CHUNK)));
  __m128i source_before = _mm_xor_si128(source, _mm_set1_epi8((char)0x80));
  __m128i before = _mm_setzero_si128();
  for (int i = 0; (i - 1) * CHUNK < size; i++) {
    __m128i chunk = marked_chunk(tail, size, i);
    __m128i shifted =
        _mm_or_si128(_mm_shuffle_epi8(chunk, source), _mm_shuffle_epi8(before, source_before));
    __m128i to_go = _mm_set1_epi32((int)(offset / CHUNK));
    for (int place = i; (place - i) * CHUNK <= limit; place++) {
      __m128i arrived = _mm_cmpeq_epi32(to_go, _mm_setzero_si128());
      message[place] = _mm_or_si128(message[place], _mm_and_si128(shifted, arrived));
      to_go = _mm_sub_epi32(to_go, _mm_set1_epi32(1));
    }
    before = chunk;
  }
}

/* Adds the length field to the last block, and writes the digest of the state after that block. */
static void absorb(uint8_t *digest, const hash_function *hash, __m128i *message, unsigned blocks,
                   unsigned length) {
  hash_state state = *hash->initial;
  __m128i low = _mm_setzero_si128(), high = low;
  for (unsigned block = 0; block < blocks; block++, message += BLOCK_CHUNKS) {
    __m128i is_last = equal_mask(block, LAST_BLOCK(length));
    __m128i *end = message + BLOCK_CHUNKS - 1;
    *end = _mm_or_si128(*end, _mm_and_si128(length_field(length), is_last));
    hash->compress(&state, (const uint8_t *)message);
    low = _mm_or_si128(low, _mm_and_si128(state.halves[0], is_last));
    high = _mm_or_si128(high, _mm_and_si128(state.halves[1], is_last));
  }
  store_digest(digest, hash->digest_size, low, high);
}

void hash_hiding_length(uint8_t *digest, const hash_function *hash, const uint8_t *head,
                        int head_size, unsigned head_length, const uint8_t *tail, int tail_size) {
  __m128i message[MAX_CHUNKS];
  unsigned blocks = LAST_BLOCK(head_size + tail_size) + 1;
  int chunks = (int)blocks * BLOCK_CHUNKS + 2;
  place_head(message, chunks, head, head_size, head_length);
  place_tail(message, tail, tail_size, head_length, head_size);
  absorb(digest, hash, message, blocks, head_length + tail_size);
}
