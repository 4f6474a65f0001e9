/* The rings with a prime modulus. Everything in a prime_ring is public. */
#ifndef NTRU_PRIME_RING_H
#define NTRU_PRIME_RING_H

#include <stdbool.h>

#define PRIME_MIN_N 32
#define PRIME_MAX_N 1535 /* with the modulus's leading term, six vectors of bits */

typedef struct {
  int n;
  int q;
  bool trinomial; /* x^n - x - 1; otherwise x^n - 1 */
} prime_ring;

/* What every function on a prime_ring assumes. Inversion also needs q to be prime. */
bool prime_ring_is_supported(prime_ring ring);

#endif
