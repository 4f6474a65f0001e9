#ifndef NTRU_HEX_H
#define NTRU_HEX_H

#include <ctype.h>
#include <err.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* Decodes all of `text` and returns the number of bytes. */
static inline size_t read_hex(uint8_t *bytes, size_t capacity, const char *text) {
  size_t length = 0;
  for (; *text; text += 2) {
    if (!isxdigit((unsigned char)text[0]) || !isxdigit((unsigned char)text[1])) {
      errx(EXIT_FAILURE, "expected pairs of hexadecimal digits");
    }
    if (length == capacity) {
      errx(EXIT_FAILURE, "a value is longer than its buffer of %zu bytes", capacity);
    }
    bytes[length++] = strtoul((char[]){text[0], text[1], '\0'}, NULL, 16);
  }
  return length;
}

static inline void print_hex(const uint8_t *bytes, size_t length) {
  while (length--) {
    printf("%02x", *bytes++);
  }
}

#endif
