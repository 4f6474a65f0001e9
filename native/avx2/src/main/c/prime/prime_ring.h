/* The rings with a prime modulus. Everything in a prime_ring is public. */
#ifndef NTRU_PRIME_RING_H
#define NTRU_PRIME_RING_H

#include <stdbool.h>

#define PRIME_MIN_N 16    /* one vector */
#define PRIME_MAX_N 1535  /* with the modulus's leading term, six vectors of bits */
#define PRIME_MAX_Q 10239 /* 5·2^11 - 1: see the digits in prime_product.c */

typedef struct {
  int n;
  int q;
  bool trinomial; /* x^n - x - 1; otherwise x^n - 1 */
} prime_ring;

/* What every function on a prime_ring assumes. Inversion also needs q to be prime. */
static inline bool prime_ring_is_supported(prime_ring ring) {
  return ring.n >= PRIME_MIN_N && ring.n <= PRIME_MAX_N && ring.q >= 3 && ring.q <= PRIME_MAX_Q &&
         ring.q % 2 == 1;
}

#endif
