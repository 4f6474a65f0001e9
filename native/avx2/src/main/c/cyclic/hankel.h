/*
 * The small products at the foot of the hierarchy: sixteen at once, one in each lane. A matrix w of
 * size m has 2m vectors, of which the last has no effect.
 */
#ifndef NTRU_CYCLIC_HANKEL_H
#define NTRU_CYCLIC_HANKEL_H

#include "lanes.h"

#define HANKEL_SPLIT_QUARTERS 14
#define HANKEL_SCRATCH_QUARTERS 5

/* What one product needs besides its operands: scratch space, and a split matrix. */
static inline int hankel_work_vectors(int size) {
  return (HANKEL_SCRATCH_QUARTERS + HANKEL_SPLIT_QUARTERS) * (size / 4);
}

typedef struct {
  int size; /* a multiple of 4 */
  void (*split)(loose_vec *split, const loose_vec *w);
  void (*multiply)(vec *v, const loose_vec *split, vec *scratch);
} hankel_method;

/* The smallest method of at least this size, which is at most 64. */
hankel_method hankel_method_for(int size);

/*
 * Replaces v[i] by the sum of w[i + j] * v[j], for i and j below the method's size; exact modulo
 * 2^16. Leaves secrets in the work space.
 */
static inline void hankel_multiply(vec *v, const loose_vec *w, vec *work, hankel_method method) {
  vec *split = work + HANKEL_SCRATCH_QUARTERS * (method.size / 4);
  method.split(split, w);
  method.multiply(v, split, work);
}

/*
 * The same for four times that size. The matrix is first split, in place, into 14 quarters. The
 * work space needs room for five quarters more.
 */
void hankel_split_fourfold(loose_vec *w, int quarter);
void hankel_multiply_fourfold(vec *v, const loose_vec *split, vec *work, hankel_method method);

#endif
