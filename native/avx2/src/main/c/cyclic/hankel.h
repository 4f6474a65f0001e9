/*
 * The small products at the foot of the hierarchy: sixteen at once, one in each lane. A matrix w of
 * size m has 2m vectors, of which the last has no effect.
 */
#ifndef NTRU_CYCLIC_HANKEL_H
#define NTRU_CYCLIC_HANKEL_H

#include "lanes.h"

#define HANKEL_SPLIT_QUARTERS 14
#define HANKEL_SCRATCH_QUARTERS 5

static inline int hankel_split_vectors(int size) { return HANKEL_SPLIT_QUARTERS * (size / 4); }
static inline int hankel_scratch_vectors(int size) { return HANKEL_SCRATCH_QUARTERS * (size / 4); }

typedef struct {
  int size; /* a multiple of 4 */

  /* The part of a product that depends on w alone. The two may overlap by whole quarters. */
  void (*split)(loose_vec *split, const loose_vec *w);

  /*
   * Replaces v[i] by the sum of w[i + j] * v[j], for i and j below the size; exact modulo 2^16.
   * Leaves secrets in the scratch.
   */
  void (*multiply)(vec *v, const loose_vec *split, vec *scratch);
} hankel_method;

/* The smallest method of at least this size, which is at most 64. */
hankel_method hankel_method_for(int size);

#endif
