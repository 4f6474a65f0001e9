/* Sparse polynomials, for any modulus, in constant time. Lengths and weights are public. */
#ifndef NTRU_SPARSE_H
#define NTRU_SPARSE_H

#include <stdint.h>

#include "lanes.h"

#define SPARSE_MIN_N 16        /* one vector */
#define SPARSE_MAX_FLAT_N 1536 /* 6 * 256 */
#define SPARSE_MAX_N 1529      /* 7 less, for a product form: see words_for in sparse.c */

/* How many terms each part of P1 * P2 + P3 has. A flat polynomial is P3 alone. */
typedef struct {
  int first, second, third;
} sparse_weights;

/*
 * Writes the n coefficients of P1 * P2 + P3 in Z[x] / (x^n - 1), in two's complement, given the
 * terms of each part in turn. A term is a position below n, distinct within its part, with the top
 * bit set if it is negative. Other terms give a meaningless result.
 */
void sparse_expand(uint16_t *element, const uint16_t *terms, sparse_weights weights, int n);

int sparse_work_vectors(sparse_weights weights, int n);

/*
 * The same for a caller that has that many vectors and wipes them, with the spills. The
 * coefficients are the first n words of the work space.
 */
void sparse_expand_in(vec *work, const uint16_t *terms, sparse_weights weights, int n);

#endif
