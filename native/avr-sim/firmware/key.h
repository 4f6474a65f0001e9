/*
 * Keys in the reference library's format.
 *
 *   public:   01 03 OID h         h is packed
 *   private:  02 03 OID h F       F is its indices, INDEX_BITS each; the tag may also be ff
 *
 * Whether a key is well formed is no secret, and these functions branch on it.
 */
#ifndef NTRU_KEY_H
#define NTRU_KEY_H

#include <avr/pgmspace.h>
#include <stdbool.h>

#include "ring.h"

#define KEY_HEADER_BYTES (2 + OID_BYTES)

typedef struct {
  bool is_flash;
  uint32_t address;
} key_place;

INLINE key_place in_sram(const uint8_t *key) { return (key_place){false, (uintptr_t)key}; }

INLINE key_place in_flash(uint32_t key) { return (key_place){true, key}; }

/* The start of a key in SRAM: where it is, or copied to `buffer`. Null if flash ends before it. */
INLINE const uint8_t *fetch_key(uint8_t *buffer, key_place key, size_t length) {
  if (!key.is_flash) {
    return (const uint8_t *)(uintptr_t)key.address;
  }
  if (key.address > FLASHEND + 1ul - length) {
    return NULL;
  }
  memcpy_PF(buffer, key.address, length);
  return buffer;
}

bool ntru_is_public_key(const uint8_t *key, size_t length);

/* False if the key is malformed; otherwise every index of F is below N. */
bool ntru_read_private_key(product_form *F, const uint8_t *key, size_t length);

/* The bits that fill up the last byte of a packed polynomial. They must be zero. */
INLINE uint8_t spare_bits(const uint8_t *packed) {
  return packed[NTRU_CIPHERTEXT_BYTES - 1] & ((1 << (8 * NTRU_CIPHERTEXT_BYTES - Q_BITS * N)) - 1);
}

#endif
