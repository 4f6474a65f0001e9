/* Inversion in F_2[x] / (x^n - 1), in constant time. */
#ifndef NTRU_CYCLIC_BINARY_RING_H
#define NTRU_CYCLIC_BINARY_RING_H

#include <stdint.h>

/*
 * Inverts a modulo 2, for a prime n, and writes coefficients 0 and 1. Both arrays are padded to a
 * multiple of 32 coefficients, a with zeros. Returns -1 if there is an inverse, and 0 if not.
 */
int binary_ring_invert(uint16_t *inverse, const uint16_t *a, int n);

#endif
