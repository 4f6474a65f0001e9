/* The small products at the foot of the hierarchy: sixteen at once, one in each lane. */
#ifndef NTRU_CYCLIC_HANKEL_H
#define NTRU_CYCLIC_HANKEL_H

#include "lanes.h"

/*
 * Replaces v[i] by the sum of w[i + j] * v[j], for i and j below the size; exact modulo 2^16. It
 * reads 2 * size vectors of w, though the last has no effect, and leaves secrets in the scratch.
 */
typedef void hankel_product(vec *v, const loose_vec *w, vec *scratch);

typedef struct {
  int size; /* a multiple of 4 */
  int scratch_vectors;
  hankel_product *multiply;
} hankel_method;

/* The smallest method of at least this size, which is at most 64. */
hankel_method hankel_method_for(int size);

#endif
