/* Sparse polynomials in a ring with a prime modulus, in constant time. */
#ifndef NTRU_PRIME_SPARSE_H
#define NTRU_PRIME_SPARSE_H

#include <stdint.h>

#include "prime/prime_ring.h"

/* The numbers of terms of P1, P2 and P3. They are public. */
typedef struct {
  int first, second, third;
} prime_weights;

/* Whether each part fits the ring, and P1·P2 + P3 is always small in the sense of prime_times. */
bool prime_weights_are_supported(prime_weights weights, prime_ring ring);

/*
 * Writes P1·P2 + P3 as n coefficients in [0, q). A term is a position, with bit 15 set if it is
 * negative. Positions are distinct within a part; those from n on are ignored.
 */
void prime_expand(int16_t *element, const uint16_t *terms, prime_weights weights, prime_ring ring);

#endif
