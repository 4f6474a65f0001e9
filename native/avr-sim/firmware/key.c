#include "key.h"

#include "convert.h"

enum { PUBLIC_TAG = 0x01, PRIVATE_TAG = 0x02, PRIVATE_INDICES_TAG = 0xff };

/*
 * h = 0 would send the message in the clear. An honest h begins with HASHED_KEY_BYTES zeros with
 * probability 2^-128 at most, so there is no need to read further.
 */
static bool is_blank(const uint8_t *h) {
  uint8_t bits = 0;
  for (uint8_t left = HASHED_KEY_BYTES; left; left--) {
    bits |= *h++;
  }
  return bits == 0;
}

static NOINLINE bool has_public_part(const uint8_t *key) {
  const uint8_t oid[] = {OID};
  const uint8_t *h = key + KEY_HEADER_BYTES;
  return key[1] == OID_BYTES && key[2] == oid[0] && key[3] == oid[1] && key[4] == oid[2] &&
         spare_bits(h) == 0 && !is_blank(h);
}

bool ntru_is_public_key(const uint8_t *key, size_t length) {
  return length == NTRU_PUBLIC_KEY_BYTES && key[0] == PUBLIC_TAG && has_public_part(key);
}

bool ntru_read_private_key(product_form *F, const uint8_t *key, size_t length) {
  if (length != NTRU_PRIVATE_KEY_BYTES ||
      !(is_zero(key[0] ^ PRIVATE_TAG) | is_zero(key[0] ^ PRIVATE_INDICES_TAG)) ||
      !has_public_part(key)) {
    return false;
  }
  ntru_unpack_values(F->index, key + NTRU_PUBLIC_KEY_BYTES, INDICES, INDEX_BITS);
  for (const uint16_t *index = F->index; index != F->index + INDICES; index++) {
    if (*index >= N) {
      return false;
    }
  }
  return true;
}
