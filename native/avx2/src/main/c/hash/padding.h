/* How SHA-1 and SHA-256 pad a message and write a digest, in chunks of what one shuffle reaches. */
#ifndef NTRU_HASH_PADDING_H
#define NTRU_HASH_PADDING_H

#include "edge.h"
#include "hash/compression.h"

#define CHUNK 16 /* bytes */
#define BLOCK_CHUNKS (BLOCK_BYTES / CHUNK)
#define END_MARK 0x80
#define LENGTH_BYTES 8

/* The index of the block that holds the length field, which follows the end mark. */
#define LAST_BLOCK(length) (((length) + LENGTH_BYTES) / (unsigned)BLOCK_BYTES)

static inline __m128i byte_indices(void) {
  return _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

/* A mask: which bytes of the chunk that starts at `at` lie below `length`, both under 2^15. */
static inline __m128i bytes_below(int at, unsigned length) {
  __m128i room = _mm_sub_epi16(_mm_set1_epi16((int16_t)length), _mm_set1_epi16((int16_t)at));
  return _mm_cmpgt_epi8(_mm_packs_epi16(room, room), byte_indices());
}

/* Chunk i of a string that is zero but for one byte. */
static inline __m128i lone_byte(int i, int position, int value) {
  __m128i here =
      _mm_andnot_si128(bytes_below(i * CHUNK, position), bytes_below(i * CHUNK, position + 1));
  return _mm_and_si128(here, _mm_set1_epi8((char)value));
}

/* Chunk i of a message, with the end mark after its last byte. */
static inline __m128i marked_chunk(const uint8_t *message, int size, int i) {
  return _mm_or_si128(load_16_bytes(message, i * CHUNK, size), lone_byte(i, size, END_MARK));
}

/* What the last chunk of the last block adds to the message. */
static inline __m128i length_field(unsigned length) {
  return _mm_setr_epi32(0, 0, 0, (int)__builtin_bswap32(8 * length));
}

/* Writes the first `size` bytes of a state's big-endian words. */
INLINE void store_digest(uint8_t *digest, int size, __m128i low, __m128i high) {
  store_16_bytes(digest, 0, FITS, _mm_shuffle_epi8(low, big_endian_order()));
  store_16_bytes(digest, CHUNK, size, _mm_shuffle_epi8(high, big_endian_order()));
}

#endif
