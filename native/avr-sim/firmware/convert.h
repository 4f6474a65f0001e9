/* Conversions between bytes, small integers and trits. A trit is a byte that is 0, 1 or 2. */
#ifndef NTRU_CONVERT_H
#define NTRU_CONVERT_H

#include "params.h"
#include "secret.h"

/* Reads count > 0 values of 9 to 15 bits each, high bit first. */
void ntru_unpack_values(uint16_t *values, const uint8_t *bytes, uint8_t count, uint8_t width);

/*
 * Writes the five base-3 digits, lowest first, of each of MASK_BYTES bytes that is below 3^5, and
 * returns the number of trits. There must be room for 5 * MASK_BYTES.
 */
uint16_t ntru_bytes_to_trits(uint8_t *trits, const uint8_t *bytes);

/* trits = T + mask (mod 3), where each three bits v of the block give T v / 3 and v % 3. */
void ntru_mask_block(uint8_t trits[TRITS], const uint8_t block[BLOCK_BYTES],
                     const uint8_t mask[TRITS]);

/* The inverse. False if T holds the pair (2, 2), which no three bits give. */
flag ntru_unmask_block(uint8_t block[BLOCK_BYTES], const uint8_t trits[TRITS],
                       const uint8_t mask[TRITS]);

typedef struct {
  uint16_t ones, twos;
} trit_counts;

/* Counts among the first N trits. */
trit_counts ntru_count_trits(const uint8_t *trits);

#endif
