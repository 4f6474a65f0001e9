/*
 * The nine levels of the transform are 1 + 4 + 4.
 *
 * The first gives two halves, modulo x^256k - 1 and x^256k + 1. It costs nothing, because inputs
 * have only 256k coefficients. A half is 16 rows of k vectors, and four levels between the rows
 * make each row a residue. Transposing moves each residue into one lane, where four more levels of
 * the same shape, with a root for each lane, finish the job.
 *
 * Bounds are magnitudes, for P0; those for P1 are lower. Roots are centred, so a product by one is
 * at most |x|·p/2R + p/2, and never over 8065.
 */
#include "prime/ntt.h"

#include <stdbool.h>

#include "wipe.h"

#define ROWS 16
#define ROOT_ORDER 512

/* Generators of the roots: the least numbers whose 256th power is -1. */
#define ROOT_OF_P0 10
#define ROOT_OF_P1 62

/* The roots of four levels, as a heap: node i splits into nodes 2i and 2i + 1. Node 0 is unused. */
typedef struct {
  multiplier node[ROWS];
} root_tree;

typedef struct {
  root_tree across_rows, within_lanes;
} half_roots;

typedef struct {
  modulus p;
  multiplier scale; /* R/512: undoes the R of residue products and the doubling of nine levels */
  half_roots forward[2], inverse[2];
} prime_tables;

static prime_tables tables[2];

/* ---- Roots ---- */

static int power(int base, int exponent, int p) {
  int result = 1;
  for (; exponent > 0; exponent >>= 1, base = base * base % p) {
    if (exponent & 1) result = result * base % p;
  }
  return result;
}

/*
 * At any level, block b is a residue modulo x^2m - w^2 and splits into blocks 2b and 2b + 1, modulo
 * x^m - w and x^m + w. The exponent of w is b with its eight bits reversed. Returns w·R, centred.
 */
static int16_t root_of_block(int block, int generator, int p) {
  int exponent = 0;
  for (int bit = 0; bit < 8; bit++) exponent |= (block >> bit & 1) << (7 - bit);
  int root = (power(generator, exponent, p) << 16) % p;
  return root > p / 2 ? root - p : root;
}

/* Lane i gets the roots below block first + i·step. */
static void fill_tree(root_tree *tree, int first, int step, int generator, int p) {
  for (int width = 1; width < ROWS; width *= 2) {
    for (int i = 0; i < width; i++) {
      int16_t roots[LANES];
      for (int lane = 0; lane < LANES; lane++) {
        roots[lane] = root_of_block((first + lane * step) * width + i, generator, p);
      }
      tree->node[width + i] = multiplier_of(load(roots), modulus_of(p));
    }
  }
}

static void fill_halves(half_roots halves[2], int generator, int p) {
  for (int half = 0; half < 2; half++) {
    fill_tree(&halves[half].across_rows, half, 0, generator, p);
    fill_tree(&halves[half].within_lanes, half * ROWS, 1, generator, p);
  }
}

void ntt_initialise(void) {
  for (int prime = 0; prime < 2; prime++) {
    int p = ntt_prime(prime);
    int generator = prime == 0 ? ROOT_OF_P0 : ROOT_OF_P1;
    tables[prime].p = modulus_of(p);
    tables[prime].scale = plain_multiplier((1 << 16) / ROOT_ORDER, p);
    fill_halves(tables[prime].forward, generator, p);
    fill_halves(tables[prime].inverse, power(generator, ROOT_ORDER - 1, p), p);
  }
}

/* ---- Levels ---- */

static inline void split(__m256i *low, __m256i *high, multiplier root, modulus p) {
  __m256i product = montgomery(*high, root, p);
  *high = _mm256_sub_epi16(*low, product);
  *low = _mm256_add_epi16(*low, product);
}

/* Undoes split, up to a factor 2. */
static inline void join(__m256i *low, __m256i *high, multiplier inverse_root, modulus p) {
  __m256i difference = _mm256_sub_epi16(*low, *high);
  *low = _mm256_add_epi16(*low, *high);
  *high = montgomery(difference, inverse_root, p);
}

/*
 * Two levels, from a node whose block is 4·quarter vectors. Without reduction, 6143 grows to 18387
 * and that to 32721. With it, any inputs give at most 20471.
 */
static inline void split_twice(__m256i *to, const __m256i *from, int quarter, const root_tree *tree,
                               int node, bool reducing, modulus p) {
  multiplier root = tree->node[node], left = tree->node[2 * node], right = tree->node[2 * node + 1];
  for (int i = 0; i < quarter; i++) {
    __m256i a = from[i], b = from[i + quarter], c = from[i + 2 * quarter],
            d = from[i + 3 * quarter];
    if (reducing) {
      a = ntt_reduce(a, p);
      b = ntt_reduce(b, p);
    }
    split(&a, &c, root, p);
    split(&b, &d, root, p);
    split(&a, &b, left, p);
    split(&c, &d, right, p);
    to[i] = a, to[i + quarter] = b, to[i + 2 * quarter] = c, to[i + 3 * quarter] = d;
  }
}

/* Undoes split_twice, up to a factor 4. Inputs and outputs are at most 8065. */
static inline void join_twice(__m256i *x, int quarter, const root_tree *tree, int node, modulus p) {
  multiplier root = tree->node[node], left = tree->node[2 * node], right = tree->node[2 * node + 1];
  for (int i = 0; i < quarter; i++) {
    __m256i a = x[i], b = x[i + quarter], c = x[i + 2 * quarter], d = x[i + 3 * quarter];
    join(&a, &b, left, p);
    join(&c, &d, right, p);
    join(&a, &c, root, p);
    join(&b, &d, root, p);
    x[i] = ntt_reduce(a, p), x[i + quarter] = ntt_reduce(b, p);
    x[i + 2 * quarter] = c, x[i + 3 * quarter] = d;
  }
}

static inline void split_rows(__m256i *to, const __m256i *from, int degree, const root_tree *tree,
                              bool reducing, modulus p) {
  split_twice(to, from, 4 * degree, tree, 1, reducing, p);
  for (int i = 0; i < 4; i++) {
    __m256i *block = to + 4 * degree * i;
    split_twice(block, block, degree, tree, 4 + i, reducing, p);
  }
}

static inline void join_rows(__m256i *x, int degree, const root_tree *tree, modulus p) {
  for (int i = 0; i < 4; i++) join_twice(x + 4 * degree * i, degree, tree, 4 + i, p);
  join_twice(x, 4 * degree, tree, 1, p);
}

/* ---- Transposition ---- */

/* Rotates the three bits of the vector's index with the three of the lane's within 128 bits. */
static inline void interleave(__m256i x[8]) {
  __m256i mixed[8];
  for (int i = 0; i < 4; i++) {
    mixed[2 * i] = _mm256_unpacklo_epi16(x[i], x[i + 4]);
    mixed[2 * i + 1] = _mm256_unpackhi_epi16(x[i], x[i + 4]);
  }
  for (int i = 0; i < 8; i++) x[i] = mixed[i];
}

/* Transposes 16 by 16 numbers, as two pairs of 8 by 8. Strides are in vectors. */
static inline void transpose(__m256i *to, int to_stride, const __m256i *from, int from_stride) {
  for (int side = 0; side < 2; side++) {
    __m256i x[8];
    for (int i = 0; i < 8; i++) {
      x[i] = _mm256_set_m128i(_mm_loadu_si128((const __m128i *)&from[(i + 8) * from_stride] + side),
                              _mm_loadu_si128((const __m128i *)&from[i * from_stride] + side));
    }
    for (int bit = 0; bit < 3; bit++) interleave(x);
    for (int i = 0; i < 8; i++) to[(8 * side + i) * to_stride] = x[i];
  }
}

/* ---- Halves ---- */

/* Outputs are at most 20471. */
static inline void transform_half(__m256i *spectrum, const __m256i *polynomial, __m256i *scratch,
                                  int degree, const half_roots *roots, modulus p) {
  split_rows(scratch, polynomial, degree, &roots->across_rows, false, p);
  for (int i = 0; i < degree; i++) transpose(spectrum + ROWS * i, 1, scratch + i, degree);
  split_rows(spectrum, spectrum, degree, &roots->within_lanes, true, p);
}

/* Undoes transform_half up to a factor 256, destroying the spectrum. Bounds as in join_twice. */
static inline void restore_half(__m256i *polynomial, __m256i *spectrum, int degree,
                                const half_roots *roots, modulus p) {
  join_rows(spectrum, degree, &roots->within_lanes, p);
  for (int i = 0; i < degree; i++) transpose(polynomial + i, degree, spectrum + ROWS * i, 1);
  join_rows(polynomial, degree, &roots->across_rows, p);
}

/*
 * a = a·b/R modulo x^k - root, in each lane. With a at most 20471 and b at most 7056, a term is at
 * most 7581, so a lane holds four terms, or three and a reduced sum.
 */
static inline void multiply_residues(__m256i *a, const int16_t *b, int degree, multiplier root,
                                     modulus p) {
  __m256i shifted[2 * NTT_MAX_DEGREE]; /* from degree - j on, the coefficients of a·x^j */
  for (int i = 0; i < degree; i++) {
    shifted[i] = montgomery(a[i], root, p);
    shifted[degree + i] = a[i];
  }
  __m256i sums[NTT_MAX_DEGREE] = {0};
#pragma GCC unroll 6
  for (int j = 0; j < degree; j++) {
    multiplier coefficient = multiplier_of(load(b + LANES * j), p);
    for (int i = 0; i < degree; i++) {
      if (j == 4) sums[i] = ntt_reduce(sums[i], p);
      sums[i] = _mm256_add_epi16(sums[i], montgomery(shifted[degree - j + i], coefficient, p));
    }
  }
  for (int i = 0; i < degree; i++) a[i] = ntt_reduce(sums[i], p);
}

static inline multiplier negated(multiplier x) {
  __m256i zero = _mm256_setzero_si256();
  return (multiplier){_mm256_sub_epi16(zero, x.value), _mm256_sub_epi16(zero, x.over_m)};
}

INLINE void multiply_rows(__m256i *a, const int16_t *b, int degree, const root_tree *tree,
                          modulus p) {
  for (int row = 0; row < ROWS; row++) {
    multiplier root = tree->node[(ROWS + row) / 2];
    multiply_residues(a + row * degree, b + row * degree * LANES, degree,
                      row % 2 ? negated(root) : root, p);
  }
}

/* A constant degree lets the compiler keep a residue in registers. */
static inline void multiply_spectra(__m256i *a, const int16_t *b, int degree, const root_tree *tree,
                                    modulus p) {
  /* clang-format off */
  switch (degree) {
    case 1: multiply_rows(a, b, 1, tree, p); break;
    case 2: multiply_rows(a, b, 2, tree, p); break;
    case 3: multiply_rows(a, b, 3, tree, p); break;
    case 4: multiply_rows(a, b, 4, tree, p); break;
    case 5: multiply_rows(a, b, 5, tree, p); break;
    case 6: multiply_rows(a, b, 6, tree, p); break;
  }
  /* clang-format on */
}

/* ---- Whole polynomials ---- */

static NOINLINE void prepare_half(int16_t *factor, const __m256i *polynomial, __m256i *spectrum,
                                  __m256i *scratch, int degree, const prime_tables *t, int half) {
  modulus p = t->p;
  transform_half(spectrum, polynomial, scratch, degree, &t->forward[half], p);
  for (int i = 0; i < ROWS * degree; i++) {
    store(factor + LANES * i, montgomery(spectrum[i], t->scale, p));
  }
}

static NOINLINE void multiply_half(__m256i *product, const int16_t *factor,
                                   const __m256i *polynomial, __m256i *spectrum, int degree,
                                   const prime_tables *t, int half) {
  modulus p = t->p;
  transform_half(spectrum, polynomial, product, degree, &t->forward[half], p);
  multiply_spectra(spectrum, factor, degree, &t->forward[half].within_lanes, p);
  restore_half(product, spectrum, degree, &t->inverse[half], p);
}

void ntt_prepare(int16_t *factor, const __m256i *polynomial, int degree, int prime) {
  int length = ROWS * degree;
  __m256i spectrum[ROWS * NTT_MAX_DEGREE], scratch[ROWS * NTT_MAX_DEGREE];
  for (int half = 0; half < 2; half++) {
    prepare_half(factor + LANES * half * length, polynomial, spectrum, scratch, degree,
                 &tables[prime], half);
  }
  wipe_spills();
  wipe(spectrum, length * sizeof(__m256i));
  wipe(scratch, length * sizeof(__m256i));
}

void ntt_multiply(__m256i *product, const int16_t *factor, const __m256i *polynomial, int degree,
                  int prime) {
  int length = ROWS * degree;
  __m256i spectrum[ROWS * NTT_MAX_DEGREE];
  for (int half = 0; half < 2; half++) {
    multiply_half(product + half * length, factor + LANES * half * length, polynomial, spectrum,
                  degree, &tables[prime], half);
  }
  wipe_spills();
  wipe(spectrum, length * sizeof(__m256i));

  modulus p = tables[prime].p;
  for (int i = 0; i < length; i++) {
    __m256i low = product[i], high = product[length + i];
    product[i] = ntt_reduce(_mm256_add_epi16(low, high), p);
    product[length + i] = ntt_reduce(_mm256_sub_epi16(low, high), p);
  }
}
