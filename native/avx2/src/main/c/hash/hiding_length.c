/*
 * Hashes a message of secret length: pads it under masks in a buffer that would hold the longest,
 * compresses every block of that buffer, and keeps the state after the block that was the last.
 */
#include "hash/hiding_length.h"

#include "baseline/cpu.h"
#include "edge.h"
#include "wipe.h"

#define CHUNK 16 /* bytes: what one shuffle reaches */
#define BLOCK_CHUNKS (BLOCK_BYTES / CHUNK)
#define END_MARK 0x80
#define LENGTH_BYTES 8

/* The index of the block that holds the length field, which follows the end mark. */
#define LAST_BLOCK(length) (((length) + LENGTH_BYTES) / (unsigned)BLOCK_BYTES)

/* One more block, because the tail is placed in whole chunks. */
#define MAX_CHUNKS ((LAST_BLOCK(HASH_MAX_INPUT) + 2) * BLOCK_CHUNKS)

static inline __m128i byte_indices(void) {
  return _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

/* A mask: which bytes of the chunk that starts at `at` lie below `length`, both under 2^15. */
static inline __m128i bytes_below(int at, unsigned length) {
  __m128i room = _mm_sub_epi16(_mm_set1_epi16((int16_t)length), _mm_set1_epi16((int16_t)at));
  return _mm_cmpgt_epi8(_mm_packs_epi16(room, room), byte_indices());
}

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

/* Chunk i of the tail, with the end mark after its last byte. */
static inline __m128i tail_chunk(const uint8_t *tail, int size, int i) {
  __m128i is_end = _mm_andnot_si128(bytes_below(i * CHUNK, size), bytes_below(i * CHUNK, size + 1));
  return _mm_or_si128(load_16_bytes(tail, i * CHUNK, size),
                      _mm_and_si128(is_end, _mm_set1_epi8((char)END_MARK)));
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
    __m128i chunk = tail_chunk(tail, size, i);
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

/* Adds the length field to the last block, and returns the state after that block. */
static inline __m256i absorb(const hash_function *hash, __m128i *message, unsigned blocks,
                             unsigned length) {
  compression *compress = cpu_has_sha() ? hash->by_extensions : hash->plain;
  __m128i length_field = _mm_setr_epi32(0, 0, 0, (int)__builtin_bswap32(8 * length));
  hash_state state = hash->initial;
  __m128i low = _mm_setzero_si128(), high = low;
  for (unsigned block = 0; block < blocks; block++, message += BLOCK_CHUNKS) {
    __m128i is_last = equal_mask(block, LAST_BLOCK(length));
    __m128i *end = message + BLOCK_CHUNKS - 1;
    *end = _mm_or_si128(*end, _mm_and_si128(length_field, is_last));
    compress(&state, (const uint8_t *)message);
    low = _mm_or_si128(low, _mm_and_si128(state.halves[0], is_last));
    high = _mm_or_si128(high, _mm_and_si128(state.halves[1], is_last));
  }
  wipe(&state, sizeof state);
  return _mm256_set_m128i(high, low);
}

void hash_hiding_length(uint8_t *digest, const hash_function *hash, const uint8_t *head,
                        int head_size, unsigned head_length, const uint8_t *tail, int tail_size) {
  const __m256i swap_bytes = _mm256_broadcastsi128_si256(
      _mm_setr_epi8(3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12));
  __m128i message[MAX_CHUNKS];
  unsigned blocks = LAST_BLOCK(head_size + tail_size) + 1;
  int chunks = (int)blocks * BLOCK_CHUNKS + 2;
  place_head(message, chunks, head, head_size, head_length);
  place_tail(message, tail, tail_size, head_length, head_size);
  __m256i words = absorb(hash, message, blocks, head_length + tail_size);
  store_32_bytes(digest, 0, hash->digest_size, _mm256_shuffle_epi8(words, swap_bytes));
  wipe(message, chunks * sizeof message[0]);
}
