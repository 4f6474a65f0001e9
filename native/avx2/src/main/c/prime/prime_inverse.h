/*
 * Inversion by division steps (Bernstein and Yang, "Fast constant-time gcd computation and modular
 * inversion"), in constant time.
 *
 * f starts as the ring's polynomial and g as the input, both reversed; v = 0 and r = 1 follow them.
 * Each of the 2n - 1 steps multiplies v by x, perhaps exchanges (f, v) with (g, r), cancels the
 * constant term of g with f and divides g by x. The input is invertible exactly if delta ends at 0,
 * and its inverse is then v reversed, over the constant term of f.
 */
#ifndef NTRU_PRIME_INVERSE_H
#define NTRU_PRIME_INVERSE_H

#include <stdint.h>

#include "masks.h"
#include "prime/prime_ring.h"

/* Both take and give n coefficients in [0, q), and return a mask: true if a has an inverse. */
int prime_invert(int16_t *inverse, const int16_t *a, prime_ring ring);

/* The faster way for q = 3. */
int ternary_invert(int16_t *inverse, const int16_t *a, prime_ring ring);

/* Decides a step from the constant term of g. Returns a mask: true for an exchange. */
static inline int32_t advance_delta(int32_t *delta, int32_t g0) {
  int32_t exchange = sign_mask(-*delta) & ~zero_mask(g0);
  *delta = (*delta ^ exchange) - exchange + 1;
  return exchange;
}

#endif
