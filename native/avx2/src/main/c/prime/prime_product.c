/*
 * Multiplies centred polynomials over the integers, by their products modulo the transform's
 * primes, and only then reduces modulo q. So one transform serves every q.
 *
 * After reduction by the ring's polynomial, a coefficient of a·b is a sum of under 2n terms a_i·b_j
 * in which each a_i occurs at most twice. Two primes recover it up to 2^25 in magnitude. Modulo 3
 * it is below 2n <= 3070, and one prime is enough.
 */
#include "prime/prime_product.h"

#include "prime/ntt.h"
#include "wipe.h"

#define EXACT_LIMIT (1 << 25)
#define P0_INVERSE 3838
#define DIGIT_BITS 7

#define MAX_VECTORS (256 * NTT_MAX_DEGREE / LANES) /* of an operand */
#define MAX_FACTOR_LENGTH (2 * 512 * NTT_MAX_DEGREE)

_Static_assert(PRIME_MAX_N <= MAX_VECTORS * LANES, "operands fit the longest transform");
_Static_assert(PRIME_MAX_Q / 2 <= NTT_MAX_INPUT, "centred coefficients fit the transform");
_Static_assert((P0_INVERSE * NTT_P0) % NTT_P1 == 1, "P0_INVERSE is 1/P0 modulo P1");

static int primes_needed(prime_ring ring) { return ring.q == 3 ? 1 : 2; }

static int operand_vectors(prime_ring ring) { return ntt_vectors(ntt_degree(ring.n)) / 2; }

static int spectrum_length(prime_ring ring) { return ntt_vectors(ntt_degree(ring.n)) * LANES; }

int prime_factor_length(prime_ring ring) { return primes_needed(ring) * spectrum_length(ring); }

int prime_small_norm(prime_ring ring) { return EXACT_LIMIT / ring.q; }

/* ---- Between the caller's arrays and whole vectors. The last access overlaps the others. ---- */

static void read_centred(__m256i *to, const int16_t *from, prime_ring ring) {
  modulus q = modulus_of(ring.q);
  int whole = ring.n / LANES, last = ring.n - LANES;
  wipe(to + whole, (operand_vectors(ring) - whole) * sizeof(__m256i));
  for (int i = 0; i < whole; i++) to[i] = centred(load(from + LANES * i), q);
  store((int16_t *)to + last, centred(load(from + last), q));
}

static void write_canonical(int16_t *to, const __m256i *from, prime_ring ring) {
  modulus q = modulus_of(ring.q);
  int whole = ring.n / LANES, last = ring.n - LANES;
  for (int i = 0; i < whole; i++) store(to + LANES * i, canonical(from[i], q));
  store(to + last, canonical(load((const int16_t *)from + last), q));
}

/* ---- Products of centred polynomials ---- */

/* Reduces by the ring's polynomial: x^(n+i) is x^i, or x^i + x^(i+1). Outputs are 3·5885 at most.
 */
static void fold(__m256i *to, const __m256i *product, prime_ring ring) {
  const int16_t *high = (const int16_t *)product + ring.n;
  __m256i every_lane = _mm256_set1_epi16(ring.trinomial ? -1 : 0);
  __m256i carried = _mm256_insert_epi16(every_lane, 0, 0); /* nothing is carried into x^0 */
  for (int i = 0; i < vectors_for(ring.n); i++, high += LANES, carried = every_lane) {
    __m256i wrapped = _mm256_add_epi16(load(high), _mm256_and_si256(carried, load(high - 1)));
    to[i] = _mm256_add_epi16(product[i], wrapped);
  }
}

/*
 * Garner's method: the integer is r + t·P0, with r its reduced residue modulo P0. An integer up to
 * 2^25 has |t| <= 3121, and the reduced t is at most 4096. They differ by less than P1, so they are
 * equal. Outputs are congruent to the integers modulo q, and at most 5885 + 5440.
 */
static void combine_residues(__m256i *modulo_p0, const __m256i *modulo_p1, prime_ring ring) {
  modulus p0 = modulus_of(NTT_P0), p1 = modulus_of(NTT_P1), q = modulus_of(ring.q);
  multiplier over_p0 = plain_multiplier(P0_INVERSE, NTT_P1);
  multiplier times_p0 = plain_multiplier(NTT_P0, ring.q);
  for (int i = 0; i < vectors_for(ring.n); i++) {
    __m256i r = ntt_reduce(modulo_p0[i], p0);
    __m256i t = ntt_reduce(montgomery(_mm256_sub_epi16(modulo_p1[i], r), over_p0, p1), p1);
    modulo_p0[i] = _mm256_add_epi16(r, montgomery(t, times_p0, q));
  }
}

/* An integer below P0 - 5885 in magnitude equals its reduced residue. */
static void lift_residues(__m256i *modulo_p0, prime_ring ring) {
  modulus p0 = modulus_of(NTT_P0);
  for (int i = 0; i < vectors_for(ring.n); i++) modulo_p0[i] = ntt_reduce(modulo_p0[i], p0);
}

static void prepare(int16_t *factor, const __m256i *a, prime_ring ring) {
  for (int prime = 0; prime < primes_needed(ring); prime++) {
    ntt_prepare(factor + prime * spectrum_length(ring), a, ntt_degree(ring.n), prime);
  }
}

/* Replaces b by a polynomial congruent to factor·b modulo q, with coefficients at most 11325. */
static void multiply_by(__m256i *b, const int16_t *factor, prime_ring ring) {
  int degree = ntt_degree(ring.n);
  __m256i product[2 * MAX_VECTORS], modulo_p1[MAX_VECTORS];
  if (primes_needed(ring) == 2) {
    ntt_multiply(product, factor + spectrum_length(ring), b, degree, 1);
    fold(modulo_p1, product, ring);
  }
  ntt_multiply(product, factor, b, degree, 0);
  fold(b, product, ring);
  if (primes_needed(ring) == 2) {
    combine_residues(b, modulo_p1, ring);
    wipe(modulo_p1, vectors_for(ring.n) * sizeof(__m256i));
  } else {
    lift_residues(b, ring);
  }
  wipe(product, ntt_vectors(degree) * sizeof(__m256i));
}

static void multiply_unprepared(__m256i *b, const __m256i *a, prime_ring ring) {
  _Alignas(__m256i) int16_t factor[MAX_FACTOR_LENGTH];
  prepare(factor, a, ring);
  multiply_by(b, factor, ring);
  wipe(factor, prime_factor_length(ring) * sizeof(int16_t));
}

void prime_prepare(int16_t *factor, const int16_t *a, prime_ring ring) {
  __m256i x[MAX_VECTORS];
  read_centred(x, a, ring);
  prepare(factor, x, ring);
  wipe(x, operand_vectors(ring) * sizeof(__m256i));
}

void prime_times(int16_t *product, const int16_t *factor, const int16_t *b, prime_ring ring) {
  __m256i x[MAX_VECTORS];
  read_centred(x, b, ring);
  multiply_by(x, factor, ring);
  write_canonical(product, x, ring);
  wipe(x, operand_vectors(ring) * sizeof(__m256i));
}

static void multiply_small(int16_t *product, const int16_t *a, const int16_t *b, prime_ring ring) {
  __m256i x[MAX_VECTORS], y[MAX_VECTORS];
  read_centred(x, a, ring);
  read_centred(y, b, ring);
  multiply_unprepared(y, x, ring);
  write_canonical(product, y, ring);
  wipe(x, operand_vectors(ring) * sizeof(__m256i));
  wipe(y, operand_vectors(ring) * sizeof(__m256i));
}

/* ---- Two large operands: Karatsuba on the digits of their coefficients ---- */

/*
 * A centred coefficient is low + 128·high, with |low| <= 64 and |high| <= 40. The largest of the
 * three products then has coefficients below 2n·104^2 < 2^25.
 */
enum { LOW, HIGH, SUM, DIGIT_FORMS };

static void read_digits(__m256i digits[DIGIT_FORMS][MAX_VECTORS], const int16_t *a,
                        prime_ring ring) {
  read_centred(digits[LOW], a, ring);
  for (int i = 0; i < operand_vectors(ring); i++) {
    __m256i high = _mm256_mulhrs_epi16(digits[LOW][i], _mm256_set1_epi16(1 << (15 - DIGIT_BITS)));
    __m256i low = _mm256_sub_epi16(digits[LOW][i], _mm256_slli_epi16(high, DIGIT_BITS));
    digits[LOW][i] = low, digits[HIGH][i] = high, digits[SUM][i] = _mm256_add_epi16(low, high);
  }
}

/* low + B·(sum - low - high) + B^2·high, into products[LOW], as three terms of at most 6005. */
static void recombine_digits(__m256i products[DIGIT_FORMS][MAX_VECTORS], prime_ring ring) {
  const int base = 1 << DIGIT_BITS;
  modulus q = modulus_of(ring.q);
  multiplier of_low = plain_multiplier(base - 1, ring.q), of_sum = plain_multiplier(base, ring.q),
             of_high = plain_multiplier(base * (base - 1), ring.q);
  for (int i = 0; i < vectors_for(ring.n); i++) {
    __m256i added = _mm256_add_epi16(montgomery(products[SUM][i], of_sum, q),
                                     montgomery(products[HIGH][i], of_high, q));
    products[LOW][i] = _mm256_sub_epi16(added, montgomery(products[LOW][i], of_low, q));
  }
}

void prime_multiply(int16_t *product, const int16_t *a, const int16_t *b, prime_ring ring) {
  if (ring.n * (ring.q / 2) <= prime_small_norm(ring)) {
    multiply_small(product, a, b, ring);
    return;
  }
  __m256i x[DIGIT_FORMS][MAX_VECTORS], y[DIGIT_FORMS][MAX_VECTORS];
  read_digits(x, a, ring);
  read_digits(y, b, ring);
  for (int form = 0; form < DIGIT_FORMS; form++) multiply_unprepared(y[form], x[form], ring);
  recombine_digits(y, ring);
  write_canonical(product, y[LOW], ring);
  wipe(x, sizeof x);
  wipe(y, sizeof y);
}
