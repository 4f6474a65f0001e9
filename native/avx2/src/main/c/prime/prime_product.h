/*
 * Products in a ring with a prime modulus, in constant time. Operands are n coefficients in [0, q)
 * or trits, and products are n coefficients in [0, q). A product may share its array with an
 * operand. The caller wipes prime_stack_size bytes of the stack.
 */
#ifndef NTRU_PRIME_PRODUCT_H
#define NTRU_PRIME_PRODUCT_H

#include <stdint.h>

#include "prime/prime_ring.h"

int prime_stack_size(prime_ring ring);

/* The bytes of a prepared factor: 9408 for n = 761. It need not be aligned. */
int prime_factor_size(prime_ring ring);

void prime_prepare(int16_t *factor, const int16_t *a, prime_ring ring);

/*
 * It is faster if b is known to be trits, once centred. If it is not, and q is above 3, its
 * coefficients may be any representatives.
 */
void prime_times(int16_t *product, const int16_t *factor, const int16_t *b, bool trits,
                 prime_ring ring);

/* The product with nothing prepared. It also has a factor on the stack. */
void prime_multiply(int16_t *product, const int16_t *a, const int16_t *b, bool trits,
                    prime_ring ring);

#endif
