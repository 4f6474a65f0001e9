#include "convert.h"

#include "bits.h"

void ntru_unpack_values(uint16_t *values, const uint8_t *bytes, uint8_t count, uint8_t width) {
  bit_reader in = {.next = bytes};
  while (count--) {
    *values++ = read_wide(&in, width);
  }
}

uint16_t ntru_bytes_to_trits(uint8_t *trits, const uint8_t *bytes) {
  uint16_t count = 0;
  for (uint8_t i = 0; i < MASK_BYTES; i++) {
    uint8_t rest = bytes[i];
    for (uint8_t k = 0; k < 5; k++) {
      trits[count + k] = rest - 3 * div3(rest);
      rest = div3(rest);
    }
    count += is_less(bytes[i], 243) & 5;
  }
  return count;
}

/* a - b mod 3, for -3 <= a - b < 3. */
INLINE uint8_t subtract_mod3(uint8_t a, uint8_t b) { return a - b + (is_less(a, b) & 3); }

void ntru_mask_block(uint8_t trits[TRITS], const uint8_t block[BLOCK_BYTES],
                     const uint8_t mask[TRITS]) {
  bit_reader in = {.next = block};
  for (uint16_t i = 0; i < TRITS; i += 2) {
    uint8_t v = read_bits(&in, 3);
    trits[i] = subtract_mod3(mask[i] + div3(v), 3);
    trits[i + 1] = subtract_mod3(mask[i + 1] + v - 3 * div3(v), 3);
  }
}

flag ntru_unmask_block(uint8_t block[BLOCK_BYTES], const uint8_t trits[TRITS],
                       const uint8_t mask[TRITS]) {
  bit_writer out = {.next = block};
  uint8_t seen = 0;
  for (uint16_t i = 0; i < TRITS; i += 2) {
    uint8_t v = 3 * subtract_mod3(trits[i], mask[i]) + subtract_mod3(trits[i + 1], mask[i + 1]);
    write_bits(&out, v, 3);
    seen |= v;
  }
  return is_less(seen, 8);
}

trit_counts ntru_count_trits(const uint8_t *trits) {
  trit_counts count = {0, 0};
  for (uint16_t i = 0; i < N; i++) {
    count.ones += trits[i] & 1;
    count.twos += trits[i] >> 1;
  }
  return count;
}
