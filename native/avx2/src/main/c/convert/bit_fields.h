/*
 * Sixteen numbers of `width` bits as 2 * width bytes, high bit first. Eight numbers make whole
 * bytes, so each half of a vector is converted alone.
 */
#ifndef NTRU_CONVERT_BIT_FIELDS_H
#define NTRU_CONVERT_BIT_FIELDS_H

#include "convert/words.h"

/* Whether the 16-byte access for the upper half of the vector that starts at `at` is in bounds. */
static inline int fields_fit(int at, int width, int size) { return fits(at + width, 16, size); }

typedef struct {
  int width;           /* 1 to 16 */
  words first_bytes;   /* a shuffle: the two bytes in which each number starts, as a word */
  words next_bytes;    /* a shuffle: the two after those */
  words two_to_offset; /* 2 to the number of bits that precede it in its first byte */
} field_reader;

static inline field_reader field_reader_for(int width) {
  const words powers_of_two = _mm256_set1_epi64x(0x8040201008040201);
  words start = _mm256_mullo_epi16(_mm256_and_si256(counting_from(0), splat(7)), splat(width));
  words byte_twice = _mm256_mullo_epi16(_mm256_srli_epi16(start, 3), splat(0x0101));
  words offset = _mm256_and_si256(start, splat(7));
  return (field_reader){
      .width = width,
      .first_bytes = _mm256_add_epi16(byte_twice, splat(0x0001)),
      .next_bytes = _mm256_add_epi16(byte_twice, splat(0x0203)),
      .two_to_offset = _mm256_and_si256(_mm256_shuffle_epi8(powers_of_two, offset), splat(0xff)),
  };
}

/* The multiplications shift 32 bits left by the offset and keep the upper 16. */
INLINE words read_fields(const field_reader *reader, const uint8_t *packed, int at, int size) {
  words bytes = _mm256_set_m128i(load_16_bytes(packed, at + reader->width, size),
                                 load_16_bytes(packed, at, size));
  words first = _mm256_shuffle_epi8(bytes, reader->first_bytes);
  words next = _mm256_shuffle_epi8(bytes, reader->next_bytes);
  words at_top = _mm256_or_si256(_mm256_mullo_epi16(first, reader->two_to_offset),
                                 _mm256_mulhi_epu16(next, reader->two_to_offset));
  return _mm256_srli_epi16(at_top, 16 - reader->width);
}

typedef struct {
  int width;           /* 1 to 15 */
  words low_bits;      /* 2^width - 1 */
  words pair_weights;  /* -2^width and -1: negated because 2^15 is no signed word */
  __m256i front_shift; /* puts the first pair of four numbers in its place in 64 bits */
  __m256i back_shift;  /* the same for the second pair */
  __m256i first_quad;  /* a shuffle: the bytes of numbers 0 to 3, in order */
  __m256i second_quad; /* a shuffle: those of numbers 4 to 7, from byte width / 2 on */
} field_writer;

/* Four numbers go to the top of 64 bits; with an odd width, 4 to 7 start half a byte lower. */
static inline field_writer field_writer_for(int width) {
  const __m256i byte_index = _mm256_broadcastsi128_si256(
      _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
  int front = 64 - 2 * width, lower = front - 4 * (width & 1);
  __m256i front_shift = _mm256_setr_epi64x(front, lower, front, lower);
  __m256i second = _mm256_sub_epi8(_mm256_set1_epi8((char)(15 + (width >> 1))), byte_index);
  __m256i outside = _mm256_or_si256(_mm256_cmpgt_epi8(second, _mm256_set1_epi8(15)),
                                    _mm256_cmpgt_epi8(_mm256_set1_epi8(8), second));
  return (field_writer){
      .width = width,
      .low_bits = splat((1 << width) - 1),
      .pair_weights = _mm256_unpacklo_epi16(splat(-(1 << width)), splat(-1)),
      .front_shift = front_shift,
      .back_shift = _mm256_sub_epi64(front_shift, _mm256_set1_epi64x(2 * width)),
      .first_quad = _mm256_sub_epi8(_mm256_set1_epi8(7), byte_index),
      .second_quad = _mm256_or_si256(second, outside),
  };
}

/* Also zeroes up to 15 later bytes, so vectors must be written in ascending order. */
INLINE void write_fields(const field_writer *writer, uint8_t *packed, int at, int size,
                         words values) {
  values = _mm256_and_si256(values, writer->low_bits);
  __m256i pairs = _mm256_abs_epi32(_mm256_madd_epi16(values, writer->pair_weights));
  __m256i front = _mm256_blend_epi32(pairs, _mm256_setzero_si256(), 0xaa);
  __m256i back = _mm256_srli_epi64(pairs, 32);
  __m256i quads = _mm256_or_si256(_mm256_sllv_epi64(front, writer->front_shift),
                                  _mm256_sllv_epi64(back, writer->back_shift));
  __m256i bytes = _mm256_or_si256(_mm256_shuffle_epi8(quads, writer->first_quad),
                                  _mm256_shuffle_epi8(quads, writer->second_quad));
  store_16_bytes(packed, at, size, _mm256_castsi256_si128(bytes));
  store_16_bytes(packed, at + writer->width, size, _mm256_extracti128_si256(bytes, 1));
}

#endif
