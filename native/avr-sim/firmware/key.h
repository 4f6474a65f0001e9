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

#include <stdbool.h>

#include "ring.h"

#define KEY_HEADER_BYTES (2 + OID_BYTES)

bool ntru_is_public_key(const uint8_t *key, size_t length);

/* False if the key is malformed; otherwise every index of F is below N. */
bool ntru_read_private_key(product_form *F, const uint8_t *key, size_t length);

/* The bits that fill up the last byte of a packed polynomial. They must be zero. */
INLINE uint8_t spare_bits(const uint8_t *packed) {
  return packed[NTRU_CIPHERTEXT_BYTES - 1] & ((1 << (8 * NTRU_CIPHERTEXT_BYTES - Q_BITS * N)) - 1);
}

#endif
