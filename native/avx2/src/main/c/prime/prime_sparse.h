/* Sparse polynomials in a ring with a prime modulus, in constant time. */
#ifndef NTRU_PRIME_SPARSE_H
#define NTRU_PRIME_SPARSE_H

#include <stdint.h>

#include "prime/prime_ring.h"
#include "sparse/sparse.h"

/* Whether each part fits the ring. Only cyclic rings have a product form. */
bool prime_weights_are_supported(sparse_weights weights, prime_ring ring);

/* As sparse_expand, with coefficients in [0, q). */
void prime_expand(int16_t *element, const uint16_t *terms, sparse_weights weights, prime_ring ring);

#endif
