/*
 * Arithmetic in Z_q[x] / (x^n - 1) for q a power of two, in constant time. Lengths and weights are
 * public.
 *
 * An operand is n coefficients, each any 16-bit representative modulo q, so trits serve as they
 * are. A result is n coefficients in [0, q). A factor serves the q that it was prepared for.
 * Nothing need be aligned. No function leaves a secret on the stack, and none uses more than 66 KB
 * of it.
 */
#ifndef NTRU_CYCLIC_H
#define NTRU_CYCLIC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sparse/sparse.h"

#define CYCLIC_MIN_N 32
#define CYCLIC_MAX_N 1529 /* what sparse.h can expand; hankel.c reaches 24 * 64 */
#define CYCLIC_MIN_Q 2048
#define CYCLIC_MAX_Q 16384
#define CYCLIC_MAX_FAST_Q 4096 /* beyond it, Toom-4 loses too many bits */
#define CYCLIC_MAX_FACTOR_LENGTH 14336

static inline bool cyclic_is_supported(int n, int q) {
  return CYCLIC_MIN_N <= n && n <= CYCLIC_MAX_N && CYCLIC_MIN_Q <= q && q <= CYCLIC_MAX_Q &&
         (q & (q - 1)) == 0;
}

/* The number of 16-bit words in a prepared factor: 7168 for n = 743. */
size_t cyclic_factor_length(int n);

/* Its bytes. Java holds a factor as bytes, which the JVM copies faster than shorts. */
static inline int cyclic_factor_size(int n) { return (int)(cyclic_factor_length(n) * 2); }

void cyclic_prepare(uint16_t *factor, const uint16_t *a, int n, int q);

/*
 * Prepares any Toeplitz matrix of up to 1536 rows, modulo CYCLIC_MAX_FAST_Q. Coefficient j gives
 * t[i - j] to row i.
 */
void cyclic_prepare_diagonals(uint16_t *factor, const uint16_t *t, int n);

/* The product of a prepared factor and b. It may overwrite b. */
void cyclic_times(uint16_t *product, const uint16_t *factor, const uint16_t *b, int n, int q);

/* The same with a sparse polynomial, which is expanded first. */
void cyclic_times_sparse(uint16_t *product, const uint16_t *factor, const uint16_t *terms,
                         sparse_weights weights, int n, int q);

/* The product with nothing prepared. It may overwrite a or b. */
void cyclic_multiply(uint16_t *product, const uint16_t *a, const uint16_t *b, int n, int q);

/* Reduces any representatives to [0, q), in place. */
void cyclic_reduce(uint16_t *element, int n, int q);

/* For a prime n. Returns -1 if a has an inverse; otherwise 0, and the result is meaningless. */
int cyclic_invert(uint16_t *inverse, const uint16_t *a, int n, int q);

#endif
