/*
 * The hierarchy of Dai, Whyte and Zhang, "Optimizing polynomial convolution for NTRUEncrypt".
 *
 * Pad b to L = 24m coefficients and reverse it, as v. Then a * b is the Hankel product of v and
 * w[i] = a[(i + 1 - L) mod n], which needs no reduction afterwards. For n = 743, m is 32:
 *
 *   Karatsuba, Toom-3    1 product of size 24m -> 15 of size 4m     16 coefficients to a vector
 *   transposition        each of the 15 takes a lane
 *   Toom-4               15 of size 4m -> 105 of size m             one coefficient to a vector
 *   hankel.c             seven times, 15 products of size m at once
 *
 * The paper has Toom-4 before Toom-3. This order gives the same 105 products, fills the lanes one
 * level sooner, and so transposes 4/7 as much.
 *
 * Toom-3 costs one of a lane's 16 bits, and Toom-4 three. So for q above 2^12, two levels of
 * Karatsuba take the place of Toom-4. They need nine products where it needs seven.
 */
#include "cyclic/cyclic.h"
#include "cyclic/hankel.h"
#include "cyclic/toom.h"
#include "wipe.h"

#define PIECES 24 /* 2 * 3 * 4 */
#define TOOM4_POINTS 7

_Static_assert(CYCLIC_MAX_FAST_Q << (TOOM3_SCALE_BITS + TOOM4_SCALE_BITS) <= 1 << 16 &&
                   CYCLIC_MAX_Q << TOOM3_SCALE_BITS <= 1 << 16,
               "too much Toom-Cook for 16-bit lanes");
_Static_assert(HANKEL_SPLIT_QUARTERS == 2 * TOOM4_POINTS, "a factor has one size either way");

static bool allows_toom4(int q) { return q <= CYCLIC_MAX_FAST_Q; }

static hankel_method method_for(int n) { return hankel_method_for((n + PIECES - 1) / PIECES); }

/*
 * A factor is seven matrices of 2m rows. Each product splits them again: kept split they would be
 * 7/4 as large, and copying that across JNI costs more than splitting does.
 */
size_t cyclic_factor_length(int n) { return (size_t)TOOM4_POINTS * 2 * method_for(n).size * LANES; }

/* Writes w[0 .. 2L), and up to 2n coefficients more. */
static void repeat_cyclically(uint16_t *w, const uint16_t *a, int n, int padded) {
  int start = padded - 1;
  while (start > 0) start -= n;
  for (; start < 2 * padded; start += n) copy_bits(w + start, a, n, -1);
}

/* From the 48m entries of w to 8m rows. */
static void prepare_lanes(loose_vec *rows, const uint16_t *w, int m) {
  for (int i = 0; i < 8 * m; i += LANES) {
    vec blocks[11], at[LANES] = {0};
    UNROLLED for (int k = 0; k < 11; k++) blocks[k] = load(w + k * 4 * m + i);
    toom6_prepare(at, blocks);
    columns_to_rows(rows + i, 1, at);
  }
}

/* From 8m rows to seven matrices of 2m rows, in place. */
static void prepare_rows(loose_vec *rows, int m) {
  for (loose_vec *row = rows; row < rows + m; row++) {
    vec blocks[8], at[TOOM4_POINTS];
    UNROLLED for (int k = 0; k < 8; k++) blocks[k] = row[k * m];
    UNROLLED for (int half = 0; half < 2; half++) {
      toom4_prepare(at, blocks + half);
      UNROLLED for (int p = 0; p < TOOM4_POINTS; p++) row[(2 * p + half) * m] = at[p];
    }
  }
}

/* Until prepare_rows, vectors 8m to 14m of a factor are free: room for w, and L on either side. */
static uint16_t *entries_in(uint16_t *factor, int m) { return factor + (8 * LANES + PIECES) * m; }

static NOINLINE void prepare(uint16_t *factor, int m, int q) {
  loose_vec *rows = (loose_vec *)factor;
  prepare_lanes(rows, entries_in(factor, m), m);
  if (allows_toom4(q)) {
    prepare_rows(rows, m);
  } else {
    hankel_split_fourfold(rows, m);
  }
}

/* Writes zeros from b[n] to b[length - 1], and up to 15 more. */
static void pad(uint16_t *b, int n, int length) {
  for (int i = n; i < length; i += LANES) store(b + i, opaque(splat(0)));
}

/* From 24m coefficients to 4m rows. Taking blocks and rows backwards reverses b for nothing. */
static void evaluate_lanes(vec *rows, const uint16_t *b, int m) {
  for (int i = 0; i < 4 * m; i += LANES) {
    vec blocks[6], at[LANES] = {0};
    UNROLLED for (int k = 0; k < 6; k++) blocks[5 - k] = load(b + k * 4 * m + i);
    toom6_evaluate(at, blocks);
    columns_to_rows(rows + 4 * m - 1 - i, -1, at);
  }
}

/* From 4m rows to 7m, in place. */
static void evaluate_rows(vec *rows, int m) {
  for (vec *row = rows; row < rows + m; row++) {
    vec blocks[4], at[TOOM4_POINTS];
    UNROLLED for (int k = 0; k < 4; k++) blocks[k] = row[k * m];
    toom4_evaluate(at, blocks);
    UNROLLED for (int p = 0; p < TOOM4_POINTS; p++) row[p * m] = at[p];
  }
}

/* From 7m rows to 4m, in place. */
static void combine_rows(vec *rows, int m) {
  for (vec *row = rows; row < rows + m; row++) {
    vec at[TOOM4_POINTS], blocks[4];
    UNROLLED for (int p = 0; p < TOOM4_POINTS; p++) at[p] = row[p * m];
    toom4_combine(blocks, at);
    UNROLLED for (int k = 0; k < 4; k++) row[k * m] = blocks[k];
  }
}

/* From 4m rows to 24m coefficients, no longer scaled. */
static void combine_lanes(uint16_t *c, const vec *rows, int m, int scale_bits) {
  for (int i = 0; i < 4 * m; i += LANES) {
    vec at[LANES], blocks[6];
    rows_to_columns(at, rows + i);
    toom6_combine(blocks, at);
    UNROLLED for (int k = 0; k < 6; k++)
        store(c + k * 4 * m + i, shift_right(blocks[k], scale_bits));
  }
}

/* 7m or 9m rows, and the work of one small product. */
static int work_vectors(int m, int q) {
  return (allows_toom4(q) ? TOOM4_POINTS : 4 + HANKEL_SCRATCH_QUARTERS) * m +
         hankel_work_vectors(m);
}

static void multiply_by_toom4(vec *rows, const loose_vec *factor, hankel_method method) {
  int m = method.size;
  evaluate_rows(rows, m);
  for (int p = 0; p < TOOM4_POINTS; p++) {
    hankel_multiply(rows + p * m, factor + p * 2 * m, rows + TOOM4_POINTS * m, method);
  }
  combine_rows(rows, m);
}

/* Coefficients go in and come out at this vector, from which on there is room while there are 4m
 * rows. */
static int coefficients_at(int m) { return 4 * m; }

/* Multiplies by the coefficients that the work space has. */
static NOINLINE void times(uint16_t *product, const loose_vec *factor, int n, int q,
                           hankel_method method, vec *rows) {
  int m = method.size;
  uint16_t *coefficients = (uint16_t *)(rows + coefficients_at(m));

  pad(coefficients, n, PIECES * m);
  evaluate_lanes(rows, coefficients, m);
  if (allows_toom4(q)) {
    multiply_by_toom4(rows, factor, method);
  } else {
    hankel_multiply_fourfold(rows, factor, rows + 4 * m, method);
  }
  combine_lanes(coefficients, rows, m, TOOM3_SCALE_BITS + (allows_toom4(q) ? TOOM4_SCALE_BITS : 0));
  copy_bits(product, coefficients, n, q - 1);
}

void cyclic_prepare(uint16_t *factor, const uint16_t *a, int n, int q) {
  int m = method_for(n).size;
  repeat_cyclically(entries_in(factor, m), a, n, PIECES * m);
  prepare(factor, m, q);
  wipe_spills();
}

void cyclic_prepare_diagonals(uint16_t *factor, const uint16_t *t, int n) {
  int m = method_for(n).size;
  uint16_t *w = entries_in(factor, m);
  wipe(w, 2 * PIECES * m * sizeof *w);
  copy_bits(w + PIECES * m - n, t + 1 - n, 2 * n - 1, -1);
  prepare(factor, m, CYCLIC_MAX_FAST_Q);
  wipe_spills();
}

void cyclic_times(uint16_t *product, const uint16_t *factor, const uint16_t *b, int n, int q) {
  hankel_method method = method_for(n);
  _Alignas(64) vec work[work_vectors(method.size, q)];
  copy_bits((uint16_t *)(work + coefficients_at(method.size)), b, n, -1);
  times(product, (const loose_vec *)factor, n, q, method, work);
  wipe_spills();
  wipe(work, sizeof work);
}

/* The expansion borrows the work space of the product, which saves a copy and a wipe. */
void cyclic_times_sparse(uint16_t *product, const uint16_t *factor, const uint16_t *terms,
                         sparse_weights weights, int n, int q) {
  hankel_method method = method_for(n);
  int to_expand = coefficients_at(method.size) + sparse_work_vectors(weights, n);
  int to_multiply = work_vectors(method.size, q);
  _Alignas(64) vec work[to_expand > to_multiply ? to_expand : to_multiply];
  sparse_expand_in(work + coefficients_at(method.size), terms, weights, n);
  times(product, (const loose_vec *)factor, n, q, method, work);
  wipe_spills();
  wipe(work, sizeof work);
}

void cyclic_multiply(uint16_t *product, const uint16_t *a, const uint16_t *b, int n, int q) {
  _Alignas(vec) uint16_t factor[cyclic_factor_length(n)];
  cyclic_prepare(factor, a, n, q);
  cyclic_times(product, factor, b, n, q);
  wipe(factor, sizeof factor);
}

void cyclic_reduce(uint16_t *element, int n, int q) { copy_bits(element, element, n, q - 1); }
