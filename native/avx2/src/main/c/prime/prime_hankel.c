/*
 * Two levels of Toom-4 leave 49 products of k by k blocks, where a block is 16 by 16. Those are
 * exact over the integers, by Karatsuba's method for k parts. The matrix has W[i + j] in place
 * (i, j), so with P[i][j] = W[i + j]·(v[i] + v[j]), which rows i and j share,
 *
 *   c[i] = the sum of P[i][j] over j != i, plus (W[2i] - the sum of those W[i + j])·v[i].
 */
#include "prime/prime_hankel.h"

#include "prime/prime_toom.h"

#define EACH_PAIR(i, j, k) \
  UNROLLED for (int i = 0; i < (k); i++) UNROLLED for (int j = 0; j < i; j++)

/* The 31 diagonals of a block, in one cache line. */
typedef struct {
  _Alignas(64) vec halves[2];
} block;

static int pair_number(int i, int j) { return i * (i - 1) / 2 + j; }

/* The blocks of the rows, and then those of the pairs. They are below k·0.55q <= 24200. */
INLINE void split_matrix(block *blocks, const loose_vec *w, int k) {
  UNROLLED for (int half = 0; half < 2; half++) {
    vec own[PRIME_HANKEL_MAX_K];
    UNROLLED for (int i = 0; i < k; i++) own[i] = w[2 * i + half];
    EACH_PAIR(i, j, k) {
      vec shared = blocks[k + pair_number(i, j)].halves[half] = w[i + j + half];
      own[i] = sub(own[i], shared);
      own[j] = sub(own[j], shared);
    }
    UNROLLED for (int i = 0; i < k; i++) blocks[i].halves[half] = own[i];
  }
}

/* A window on the diagonals is two columns of every other row. */
INLINE sums times_block(const block *matrix, const vec *vector) {
  const int16_t *w = (const int16_t *)matrix, *v = (const int16_t *)vector;
  sums s;
  UNROLLED for (int j = 0; j < LANES; j += 2) {
    vec pair = _mm256_castps_si256(_mm256_broadcast_ss((const float *)(v + j)));
    sums terms = {_mm256_madd_epi16(pair, load(w + j)), _mm256_madd_epi16(pair, load(w + j + 1))};
    s = j == 0 ? terms : add_sums(s, terms);
    s = (sums){opaque(s.even), opaque(s.odd)};
  }
  return s;
}

/* Sums may wrap on their way, since the total does not. */
INLINE void times_blocks(vec *v, const block *blocks, int k, modulus q) {
  vec joined[PRIME_HANKEL_MAX_K * (PRIME_HANKEL_MAX_K - 1) / 2];
  EACH_PAIR(i, j, k) joined[pair_number(i, j)] = add(v[i], v[j]);
  keep_in_memory(joined);
  sums c[PRIME_HANKEL_MAX_K];
  UNROLLED for (int i = 0; i < k; i++) c[i] = times_block(blocks + i, v + i);
  EACH_PAIR(i, j, k) {
    sums shared = times_block(blocks + k + pair_number(i, j), joined + pair_number(i, j));
    c[i] = add_sums(c[i], shared);
    c[j] = add_sums(c[j], shared);
  }
  UNROLLED for (int i = 0; i < k; i++) v[i] = reduce_sums(c[i], q);
}

/* The lower level. Its matrices are split early, since no window can be read from a pending store.
 */
INLINE void times_quarter(vec *v, const loose_vec *matrices, int k, bool trits, modulus q) {
  block blocks[POINTS][k * (k + 1) / 2];
  vec at[POINTS * k];
  ROLLED for (int p = 0; p < POINTS; p++) split_matrix(blocks[p], matrices + p * 2 * k, k);
  toom_evaluate(at, v, k, trits, q);
  ROLLED for (int p = 0; p < POINTS; p++) {
    UNROLLED for (int i = 0; i < k; i++)
        __builtin_prefetch(matrices + (POINTS + p) * 2 * k + 2 * i);
    times_blocks(at + p * k, blocks[p], k, q);
  }
  toom_combine(v, at, k, q);
}

void prime_hankel_times(vec *v, const loose_vec *factor, int k, bool trits, int prime) {
  modulus q = modulus_of(prime);
  int quarter = PIECES * k;
  toom_evaluate(v, v, quarter, trits, q);
  ROLLED for (int p = 0; p < POINTS; p++) {
    /* A copy for each size keeps the sums in registers. */
    UNROLLED for (int size = 1; size <= PRIME_HANKEL_MAX_K; size++) {
      if (size == k) times_quarter(v + p * quarter, factor + p * POINTS * 2 * k, size, trits, q);
    }
  }
  toom_combine(v, v, quarter, q);
}

void prime_hankel_prepare(loose_vec *factor, const vec *w, int k, int prime) {
  modulus q = modulus_of(prime);
  multiplier scales[POINTS];
  toom_find_scales(scales, prime);
  int quarter = PIECES * k;
  vec upper[POINTS][2 * quarter];
  toom_prepare(upper[0], w, quarter, scales, q);
  for (int p = 0; p < POINTS; p++)
    toom_prepare(factor + p * POINTS * 2 * k, upper[p], k, scales, q);
}
