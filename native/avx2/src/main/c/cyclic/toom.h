/*
 * Toom-Cook for a Hankel matrix times a vector: c[i] = sum of w[i + j] * v[j].
 *
 * Toom-Cook writes a polynomial product as u * v = I(Eu . Ev), where E evaluates at some points and
 * I interpolates. For every u, <c, u> = <w, u * v> = <I'w . Ev, Eu>, where ' transposes. So
 *
 *   c = E'(I'w . Ev).
 *
 * Each method below has those three maps: prepare (I'), evaluate (E) and combine (E'). Only I' is
 * costly, and a key needs it once. It takes w to <w, L> for the Lagrange polynomial L of each
 * point. Their denominators are even, so I' is scaled by a power of two, which comes off the
 * result.
 */
#ifndef NTRU_CYCLIC_TOOM_H
#define NTRU_CYCLIC_TOOM_H

#include "lanes.h"

#define INVERSE_OF_3 43691  /* 3 * 43691 = 1 (mod 2^16) */
#define INVERSE_OF_15 61167 /* 15 * 61167 = 1 (mod 2^16) */

/* Toom-3, at the points 0, 1, -1, 2 and infinity. */

#define TOOM3_SCALE_BITS 1 /* the denominators are 2, -2, -6, 6 and 1 */

INLINE void toom3_prepare(vec at[5], const vec w[5]) {
  /* Multiplying L by X - p replaces w[k] by w[k + 1] - p * w[k]. This is X - 2. */
  vec a[4];
  UNROLLED for (int k = 0; k < 4; k++) a[k] = sub(w[k + 1], shift_left(w[k], 1));

  at[0] = sub(a[2], a[0]);                       /* (X - 2)(X^2 - 1) */
  at[1] = scale(add(a[2], a[1]), -1);            /* (X - 2) X (X + 1) */
  at[2] = scale(sub(a[2], a[1]), -INVERSE_OF_3); /* (X - 2) X (X - 1) */
  at[3] = scale(sub(w[3], w[1]), INVERSE_OF_3);  /* X (X^2 - 1) */
  at[4] = shift_left(sub(a[3], a[1]), 1);        /* (X - 2) X (X^2 - 1) */
}

INLINE void toom3_evaluate(vec at[5], const vec v[3]) {
  vec even = add(v[0], v[2]);
  at[0] = v[0];
  at[1] = add(even, v[1]);
  at[2] = sub(even, v[1]);
  at[3] = sub(shift_left(add(at[1], v[2]), 1), v[0]);
  at[4] = v[2];
}

INLINE void toom3_combine(vec c[3], const vec at[5]) {
  vec twice = shift_left(at[3], 1);
  vec odd = add(at[1], twice);
  vec even = add(odd, at[2]);
  c[0] = add(even, sub(at[0], at[3]));
  c[1] = sub(odd, at[2]);
  c[2] = add(even, add(at[4], twice));
}

/* Toom-4, at the points 0, 1, -1, 2, -2, 3 and infinity. */

#define TOOM4_SCALE_BITS 3 /* the denominators are -12, 12, 24, -24, -120, 120 and 1 */

INLINE void toom4_prepare(vec at[7], const vec w[7]) {
  vec a[6]; /* X - 3 */
  UNROLLED for (int k = 0; k < 6; k++) a[k] = sub(w[k + 1], add(w[k], shift_left(w[k], 1)));
  vec b[4]; /* (X - 3)(X^2 - 1) */
  UNROLLED for (int k = 0; k < 4; k++) b[k] = sub(a[k + 2], a[k]);
  vec c[2]; /* (X - 3)(X^2 - 4) X */
  UNROLLED for (int k = 0; k < 2; k++) c[k] = sub(a[k + 3], shift_left(a[k + 1], 2));
  vec d[2]; /* (X^2 - 1) X, at k = 0 and 2 */
  UNROLLED for (int k = 0; k < 2; k++) d[k] = sub(w[2 * k + 3], w[2 * k + 1]);

  at[0] = scale(sub(b[2], shift_left(b[0], 2)), -2 * INVERSE_OF_3); /* b (X^2 - 4) */
  at[1] = scale(add(c[1], c[0]), 2 * INVERSE_OF_3);                 /* c (X + 1) */
  at[2] = scale(sub(c[1], c[0]), INVERSE_OF_3);                     /* c (X - 1) */
  at[3] = scale(add(b[2], shift_left(b[1], 1)), -INVERSE_OF_3);     /* b X (X + 2) */
  at[4] = scale(sub(b[2], shift_left(b[1], 1)), -INVERSE_OF_15);    /* b X (X - 2) */
  at[5] = scale(sub(d[1], shift_left(d[0], 2)), INVERSE_OF_15);     /* d (X^2 - 4) */
  at[6] = shift_left(sub(b[3], shift_left(b[1], 2)), 3);            /* b X (X^2 - 4) */
}

INLINE void toom4_evaluate(vec at[7], const vec v[4]) {
  vec even1 = add(v[0], v[2]);
  vec odd1 = add(v[1], v[3]);
  vec even2 = add(v[0], shift_left(v[2], 2));
  vec odd2 = shift_left(add(v[1], shift_left(v[3], 2)), 1);
  at[0] = v[0];
  at[1] = add(even1, odd1);
  at[2] = sub(even1, odd1);
  at[3] = add(even2, odd2);
  at[4] = sub(even2, odd2);
  at[5] = add(add(v[0], scale(v[1], 3)), add(scale(v[2], 9), scale(v[3], 27)));
  at[6] = v[3];
}

INLINE void toom4_combine(vec c[4], const vec at[7]) {
  vec even1 = add(at[1], at[2]);
  vec odd1 = sub(at[1], at[2]);
  vec even2 = add(at[3], at[4]);
  vec odd2 = sub(at[3], at[4]);
  c[0] = add(add(even1, even2), add(at[5], at[0]));
  c[1] = add(add(odd1, shift_left(odd2, 1)), scale(at[5], 3));
  c[2] = add(add(even1, shift_left(even2, 2)), scale(at[5], 9));
  c[3] = add(add(odd1, shift_left(odd2, 3)), add(scale(at[5], 27), at[6]));
}

/* Karatsuba, at the points 0, 1 and infinity, with Toom-3 on each of the three products. */

#define TOOM6_POINTS 15

INLINE void toom6_prepare(vec at[TOOM6_POINTS], const vec w[11]) {
  vec low[5], high[5];
  UNROLLED for (int k = 0; k < 5; k++) {
    low[k] = sub(w[k], w[k + 3]);
    high[k] = sub(w[k + 6], w[k + 3]);
  }
  toom3_prepare(at, low);
  toom3_prepare(at + 5, w + 3);
  toom3_prepare(at + 10, high);
}

INLINE void toom6_evaluate(vec at[TOOM6_POINTS], const vec v[6]) {
  vec sum[3];
  UNROLLED for (int k = 0; k < 3; k++) sum[k] = add(v[k], v[k + 3]);
  toom3_evaluate(at, v);
  toom3_evaluate(at + 5, sum);
  toom3_evaluate(at + 10, v + 3);
}

INLINE void toom6_combine(vec c[6], const vec at[TOOM6_POINTS]) {
  vec shared[3];
  toom3_combine(c, at);
  toom3_combine(shared, at + 5);
  toom3_combine(c + 3, at + 10);
  UNROLLED for (int k = 0; k < 6; k++) c[k] = add(c[k], shared[k % 3]);
}

#endif
