/*
 * Products in a ring with a prime modulus, in constant time. Operands are n coefficients in [0, q)
 * or trits, and products are n coefficients in [0, q). A product may share its array with an
 * operand. Call ntt_initialise first.
 */
#ifndef NTRU_PRIME_PRODUCT_H
#define NTRU_PRIME_PRODUCT_H

#include <stdint.h>

#include "prime/prime_ring.h"

/* The length of a prepared factor: at most 6144 numbers. */
int prime_factor_length(prime_ring ring);

void prime_prepare(int16_t *factor, const int16_t *a, prime_ring ring);

/*
 * Multiplies a prepared factor by b. One of the two must be small: the magnitudes of its centred
 * coefficients sum to at most prime_small_norm(ring). All trits are small.
 */
void prime_times(int16_t *product, const int16_t *factor, const int16_t *b, prime_ring ring);

/* At least 3277. */
int prime_small_norm(prime_ring ring);

/* Multiplies any two elements. */
void prime_multiply(int16_t *product, const int16_t *a, const int16_t *b, prime_ring ring);

#endif
