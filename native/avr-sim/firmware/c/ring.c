#include "ring.h"

#include "bits.h"

INLINE void unpack_group(uint16_t *coefficient, const uint8_t *packed, uint8_t count) {
  bit_reader in = {.next = packed};
  for (uint8_t i = 0; i < count; i++) {
    coefficient[i] = read_wide(&in, Q_BITS);
  }
}

/* Eight coefficients fill whole bytes, so within such a group every shift is a constant. */
void ntru_ring_unpack(ring *a, const uint8_t *packed) {
  uint16_t *group = a->coefficient;
  for (uint8_t left = N / 8; left; left--, group += 8, packed += Q_BITS) {
    unpack_group(group, packed, 8);
  }
  unpack_group(group, packed, N % 8);
}

void ntru_ring_pack(uint8_t *packed, const ring *a) {
  bit_writer out = {.next = packed};
  for (uint16_t i = 0; i < N; i++) {
    write_bits(&out, a->coefficient[i] >> 8, Q_BITS - 8);
    write_bits(&out, a->coefficient[i], 8);
  }
  finish_bits(&out);
}

void ntru_ring_pack_mod4(uint8_t *bytes, const ring *a) {
  bit_writer out = {.next = bytes};
  for (uint16_t i = 0; i < N; i++) {
    write_bits(&out, a->coefficient[i], 2);
  }
  finish_bits(&out);
}

INLINE uint16_t lift(uint8_t trit) { return trit - 3u * (trit >> 1); }

void ntru_ring_add_trits(ring *a, const uint8_t *trits) {
  for (uint16_t i = 0; i < N; i++) {
    a->coefficient[i] += lift(trits[i]);
  }
}

/* Adding q/2 turns centring into reducing. Modulo 3, adding 2 undoes that, and 256 is 1. */
INLINE uint8_t centred_mod3(uint16_t a) {
  uint16_t folded = ((a + Q / 2) & (Q - 1)) + 2;
  folded = (folded >> 8) + (folded & 0xff);
  uint8_t byte = (folded >> 8) + folded;
  return byte - 3 * div3(byte);
}

void ntru_ring_split(ring *R, uint8_t *trits, const ring *e) {
  for (uint16_t i = 0; i < N; i++) {
    trits[i] = centred_mod3(e->coefficient[i] + 3 * R->coefficient[i]);
    R->coefficient[i] = e->coefficient[i] - lift(trits[i]);
  }
}

flag ntru_ring_is_zero(const ring *a) {
  uint16_t bits = 0;
  for (uint16_t i = 0; i < N; i++) {
    bits |= a->coefficient[i];
  }
  return is_less16(bits & (Q - 1), 1);
}
