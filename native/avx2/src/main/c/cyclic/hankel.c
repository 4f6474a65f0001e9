/*
 * Karatsuba, which loses no precision, down to schoolbook. One level is
 *
 *   | W0 W1 | | v0 |   | W1 (v0 + v1) + (W0 - W1) v0 |
 *   | W1 W2 | | v1 | = | W1 (v0 + v1) - (W1 - W2) v1 |
 *
 * The blocks of a Hankel matrix overlap, so both differences are windows on one run of
 * w[i] - w[i + half]. Two levels of them make a split matrix. Those of a third level are taken
 * as they are needed, since to store them would grow a key by half again.
 */
#include "cyclic/hankel.h"

#define MAX_DOT 8

INLINE vec dot(const loose_vec *w, const vec *v, int size) {
  vec sum = mul(w[0], v[0]);
  UNROLLED for (int j = 1; j < size; j++) sum = opaque(add(sum, mul(w[j], v[j])));
  return sum;
}

INLINE void schoolbook(vec *v, const loose_vec *w, int size) {
  vec operand[MAX_DOT];
  UNROLLED for (int j = 0; j < size; j++) operand[j] = v[j];
  UNROLLED for (int i = 0; i < size; i++) v[i] = dot(w + i, operand, size);
}

/* One level, then schoolbook. Differences are made as needed: it takes 3 * half + 2 registers. */
INLINE void karatsuba(vec *v, const loose_vec *w, int half) {
  vec operand[MAX_DOT], shared[MAX_DOT], differences[3 * MAX_DOT];
  UNROLLED for (int j = 0; j < half; j++) operand[j] = add(v[j], v[half + j]);
  UNROLLED for (int i = 0; i < half; i++) shared[i] = dot(w + half + i, operand, half);
  forget_loads();

  UNROLLED for (int k = 0; k < half - 1; k++) differences[k] = sub(w[k], w[k + half]);
  UNROLLED for (int side = 0; side < 2 * half; side += half) {
    UNROLLED for (int j = 0; j < half; j++) operand[j] = v[side + j];
    UNROLLED for (int i = 0; i < half; i++) {
      int k = side + i + half - 1;
      differences[k] = sub(w[k], w[k + half]);
      vec own = dot(differences + side + i, operand, half);
      v[side + i] = side == 0 ? add(shared[i], own) : sub(shared[i], own);
    }
  }
}

/*
 * Two levels in one pass over memory make nine products of a quarter of the size. Their matrices,
 * each two quarters long, start at these quarters of a split matrix.
 */
enum {
  SECOND_DIFFERENCES = 0, /* five: both levels took a difference */
  OUTER_DIFFERENCES = 5,  /* four */
  INNER_DIFFERENCES = 9,  /* three */
  CENTRE = 12,            /* two */
};

_Static_assert(CENTRE + 2 == HANKEL_SPLIT_QUARTERS, "the size of a split matrix");

/* Four of their vectors are the quarters of v. The scratch has the others: v0 + v1, and so on. */
enum { V01, V23, V02, V13, V0123 };

static const unsigned char MATRIX_OF[HANKEL_SCRATCH_QUARTERS] = {
    [V01] = OUTER_DIFFERENCES, [V23] = OUTER_DIFFERENCES + 2,
    [V02] = INNER_DIFFERENCES, [V13] = INNER_DIFFERENCES + 1,
    [V0123] = CENTRE,
};

/* This and the next two take one entry of each quarter; q is the distance between quarters. */
INLINE void split_matrix(loose_vec *split, const loose_vec *w, int q) {
  vec x[8], outer[6];
  UNROLLED for (int k = 0; k < 8; k++) x[k] = opaque(w[k * q]);
  UNROLLED for (int k = 0; k < 6; k++) outer[k] = sub(x[k], x[k + 2]);
  UNROLLED for (int k = 0; k < 5; k++) split[(SECOND_DIFFERENCES + k) * q] =
      sub(outer[k], outer[k + 1]);
  UNROLLED for (int k = 0; k < 4; k++) split[(OUTER_DIFFERENCES + k) * q] = outer[k + 1];
  UNROLLED for (int k = 0; k < 3; k++) split[(INNER_DIFFERENCES + k) * q] = sub(x[k + 2], x[k + 3]);
  UNROLLED for (int k = 0; k < 2; k++) split[(CENTRE + k) * q] = x[k + 3];
}

INLINE void split_vector(vec *scratch, const vec *v, int q) {
  vec v0 = v[0], v1 = v[q], v2 = v[2 * q], v3 = v[3 * q];
  scratch[V01 * q] = add(v0, v1);
  scratch[V23 * q] = add(v2, v3);
  scratch[V02 * q] = add(v0, v2);
  scratch[V13 * q] = add(v1, v3);
  scratch[V0123 * q] = add(add(v0, v2), add(v1, v3));
}

INLINE void join(vec *v, const vec *scratch, int q) {
  vec top = scratch[V01 * q], bottom = scratch[V23 * q];
  vec shared0 = add(scratch[V0123 * q], scratch[V02 * q]);
  vec shared1 = sub(scratch[V0123 * q], scratch[V13 * q]);
  v[0] = add(shared0, add(top, v[0]));
  v[q] = add(shared1, sub(top, v[q]));
  v[2 * q] = sub(shared0, add(bottom, v[2 * q]));
  v[3 * q] = sub(shared1, sub(bottom, v[3 * q]));
}

INLINE void quarter_product(vec *v, const loose_vec *w, int q) {
  if (q % 2 == 0) {
    karatsuba(v, w, q / 2);
  } else {
    schoolbook(v, w, q);
  }
}

INLINE void karatsuba_twice(vec *v, const loose_vec *split, vec *scratch, int q) {
  UNROLLED for (int i = 0; i < q; i++) split_vector(scratch + i, v + i, q);
  ROLLED for (int k = 0; k < 4; k++) {
    quarter_product(v + k * q, split + (SECOND_DIFFERENCES + k) * q, q);
  }
  ROLLED for (int k = V01; k <= V0123; k++) {
    quarter_product(scratch + k * q, split + MATRIX_OF[k] * q, q);
  }
  UNROLLED for (int i = 0; i < q; i++) join(v + i, scratch + i, q);
}

void hankel_split_fourfold(loose_vec *w, int quarter) {
  for (int i = 0; i < quarter; i++) split_matrix(w + i, w + i, quarter);
}

void hankel_multiply_fourfold(vec *v, const loose_vec *split, vec *work, hankel_method method) {
  int q = method.size;
  vec *scratch = work, *rest = work + HANKEL_SCRATCH_QUARTERS * q;
  for (int i = 0; i < q; i++) split_vector(scratch + i, v + i, q);
  for (int k = 0; k < 4; k++) {
    hankel_multiply(v + k * q, split + (SECOND_DIFFERENCES + k) * q, rest, method);
  }
  for (int k = V01; k <= V0123; k++) {
    hankel_multiply(scratch + k * q, split + MATRIX_OF[k] * q, rest, method);
  }
  for (int i = 0; i < q; i++) join(v + i, scratch + i, q);
}

/* A copy for each size, so that every inner loop has constant bounds. */
#define PRODUCT(size)                                                                       \
  static void split_##size(loose_vec *split, const loose_vec *w) {                          \
    ROLLED for (int i = 0; i < (size) / 4; i++) split_matrix(split + i, w + i, (size) / 4); \
  }                                                                                         \
  static void product_##size(vec *v, const loose_vec *split, vec *scratch) {                \
    karatsuba_twice(v, split, scratch, (size) / 4);                                         \
  }

PRODUCT(20)
PRODUCT(24)
PRODUCT(32)
PRODUCT(40)
PRODUCT(48)
PRODUCT(56)
PRODUCT(64)

#define METHOD(size) \
  { size, split_##size, product_##size }

hankel_method hankel_method_for(int size) {
  static const hankel_method methods[] = {METHOD(20), METHOD(24), METHOD(32), METHOD(40),
                                          METHOD(48), METHOD(56), METHOD(64)};
  const hankel_method *method = methods;
  while (method->size < size) method++;
  return *method;
}
