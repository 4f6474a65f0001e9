/*
 * Loads and stores that stop at the end of an array. Each takes the array, a byte offset, and the
 * array's size in bytes. What lies beyond reads as zero. Only the offset and the size are branched
 * on, and nothing passes through a buffer that would need wiping.
 */
#ifndef NTRU_EDGE_H
#define NTRU_EDGE_H

#include <immintrin.h>
#include <limits.h>
#include <stdint.h>

#include "compiler.h"

/* A size for callers that know the access to fit: it makes the functions below plain moves. */
#define FITS INT_MAX

INLINE int fits(int at, int bytes, int size) { return size == FITS || at + bytes <= size; }

INLINE uint64_t load_8_bytes(const void *array, int at, int size) {
  const uint8_t *bytes = array;
  uint64_t word = 0;
  if (fits(at, 8, size)) {
    __builtin_memcpy(&word, bytes + at, 8);
  } else if (at < size && size >= 8) {
    __builtin_memcpy(&word, bytes + size - 8, 8);
    word >>= 8 * (at + 8 - size);
  } else {
    for (int i = size - 1; i >= at; i--) word = word << 8 | bytes[i];
  }
  return word;
}

INLINE __m128i load_16_bytes(const void *array, int at, int size) {
  if (fits(at, 16, size)) return _mm_loadu_si128((const __m128i *)((const uint8_t *)array + at));
  return _mm_set_epi64x(load_8_bytes(array, at + 8, size), load_8_bytes(array, at, size));
}

INLINE __m256i load_32_bytes(const void *array, int at, int size) {
  if (fits(at, 32, size)) return _mm256_loadu_si256((const __m256i *)((const uint8_t *)array + at));
  return _mm256_set_m128i(load_16_bytes(array, at + 16, size), load_16_bytes(array, at, size));
}

INLINE void store_16_bytes(void *array, int at, int size, __m128i value) {
  uint8_t *bytes = array;
  if (fits(at, 16, size)) {
    _mm_storeu_si128((__m128i *)(bytes + at), value);
    return;
  }
#pragma GCC unroll 4
  for (int piece = 8; piece >= 1; piece /= 2) {
    if (fits(at, piece, size)) {
      uint64_t word = _mm_cvtsi128_si64(value);
      __builtin_memcpy(bytes + at, &word, piece);
      value = piece == 8 ? _mm_unpackhi_epi64(value, value) : _mm_srli_epi64(value, 8 * piece);
      at += piece;
    }
  }
}

INLINE void store_32_bytes(void *array, int at, int size, __m256i value) {
  if (fits(at, 32, size)) {
    _mm256_storeu_si256((__m256i *)((uint8_t *)array + at), value);
  } else {
    store_16_bytes(array, at, size, _mm256_castsi256_si128(value));
    store_16_bytes(array, at + 16, size, _mm256_extracti128_si256(value, 1));
  }
}

/* For a few dozen bytes, on which the library's own memcpy is slow to start. */
static inline void copy_bytes(uint8_t *to, const uint8_t *from, int size) {
  for (int at = 0; at < size; at += 16) store_16_bytes(to, at, size, load_16_bytes(from, at, size));
}

#endif
