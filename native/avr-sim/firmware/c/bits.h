/* Strings of bits, high bit first. The branches depend on the position alone. */
#ifndef NTRU_BITS_H
#define NTRU_BITS_H

#include "secret.h"

typedef struct {
  const uint8_t *next;
  uint8_t byte;
  uint8_t unread; /* That many low bits of `byte`. */
} bit_reader;

typedef struct {
  uint8_t *next;
  uint8_t byte;
  uint8_t filled; /* That many low bits of `byte`, fewer than 8. */
} bit_writer;

/* Reads 1 to 8 bits. */
INLINE uint8_t read_bits(bit_reader *in, uint8_t width) {
  uint16_t window = in->byte;
  if (in->unread < width) {
    in->byte = *in->next++;
    in->unread += 8;
    window = window << 8 | in->byte;
  }
  in->unread -= width;
  return (window >> in->unread) & ((1 << width) - 1);
}

/* Reads 9 to 16 bits. */
INLINE uint16_t read_wide(bit_reader *in, uint8_t width) {
  uint16_t high = read_bits(in, width - 8);
  return high << 8 | read_bits(in, 8);
}

/* Writes the low 1 to 8 bits of value. */
INLINE void write_bits(bit_writer *out, uint8_t value, uint8_t width) {
  uint16_t window = (uint16_t)out->byte << width | (value & ((1 << width) - 1));
  out->byte = window;
  out->filled += width;
  if (out->filled >= 8) {
    out->filled -= 8;
    *out->next++ = window >> out->filled;
  }
}

/* Fills the last byte, which must have been begun, with zeros. */
INLINE void finish_bits(bit_writer *out) { *out->next = out->byte << (8 - out->filled); }

/* byte / 3. 171 / 512 exceeds 1 / 3 by 1 / 1536, too little to matter below 512. */
INLINE uint8_t div3(uint8_t byte) { return (uint8_t)(byte * 171u >> 8) >> 1; }

#endif
