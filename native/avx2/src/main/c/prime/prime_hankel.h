/*
 * A Hankel matrix times a vector modulo q: c[i] is the sum of w[i + j]·v[j]. The size is 256k, and
 * w has twice as many entries, of which the last has no effect. The caller wipes the stack.
 */
#ifndef NTRU_PRIME_HANKEL_H
#define NTRU_PRIME_HANKEL_H

#include <stdbool.h>
#include <stdint.h>

#include "lanes.h"

#define PRIME_HANKEL_MAX_K 6

/*
 * A sum of 16k products, of numbers below 0.55q and at most 1600 or q/2 + 60, must leave room for
 * its reduction in 32 bits. This keeps it below 1.5·10^9.
 */
static inline bool prime_hankel_is_supported(int k, int q) {
  return k <= PRIME_HANKEL_MAX_K && 120 < q && q < 10240 && k * q * q <= 320000000 && q % 2 != 0 &&
         q % 3 != 0 && q % 5 != 0;
}

static inline int prime_hankel_vectors(int k) { return 16 * k; }

static inline int prime_hankel_work_vectors(int k) { return 28 * k; }

/* A prepared matrix is 49 small ones. */
static inline int prime_hankel_factor_vectors(int k) { return 49 * 2 * k; }

/* The entries are any numbers. */
void prime_hankel_prepare(loose_vec *factor, const vec *w, int k, int q);

/*
 * Replaces v by c/R if it is trits, and otherwise by c/R^3. Numbers go in as any, and come out at
 * most q/2 + 60 in magnitude. The array needs room for the work.
 */
void prime_hankel_times(vec *v, const loose_vec *factor, int k, bool trits, int q);

#endif
