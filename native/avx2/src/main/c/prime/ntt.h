/*
 * Products in (Z/p)[x]/(x^512k - 1) by number-theoretic transforms, for two primes p.
 *
 * Both primes have 512th roots of unity w, so x^512k - 1 splits into 512 factors x^k - w. The
 * spectrum of a polynomial is its 512 residues. One set of roots serves every k, the "degree".
 * Polynomials and spectra are 32k vectors long.
 */
#ifndef NTRU_PRIME_NTT_H
#define NTRU_PRIME_NTT_H

#include "prime/modular.h"

#define NTT_MAX_DEGREE 6
#define NTT_MAX_INPUT 6143 /* keeps the first four levels free of reductions */

/* The only two primes 512j + 1 for which four Montgomery products, 3p/4 each, add up in a lane. */
#define NTT_P0 10753
#define NTT_P1 7681

static inline int ntt_prime(int index) { return index == 0 ? NTT_P0 : NTT_P1; }

/* The least degree that holds the product of two polynomials of n coefficients. */
static inline int ntt_degree(int n) { return (n + 255) / 256; }

static inline int ntt_vectors(int degree) { return 512 * degree / LANES; }

/*
 * Reduces any x to at most 5885 in magnitude: p/2, plus 2^15 - round(2^15/p)·p for the error of the
 * reciprocal. Modulo P1, an x up to 11777 comes out at most 4096.
 */
static inline __m256i ntt_reduce(__m256i x, modulus p) {
  __m256i rounded_reciprocal = _mm256_avg_epu16(p.reciprocal, _mm256_setzero_si256());
  return _mm256_sub_epi16(x, _mm256_mullo_epi16(_mm256_mulhrs_epi16(x, rounded_reciprocal), p.m));
}

/* Computes the roots. Call it once, before anything below and before other threads do. */
void ntt_initialise(void);

/*
 * Transforms a polynomial of 256k coefficients, each at most NTT_MAX_INPUT in magnitude, into the
 * form that ntt_multiply takes. The factor is 512k numbers and need not be aligned.
 */
void ntt_prepare(int16_t *factor, const __m256i *polynomial, int degree, int prime);

/* Writes the 512k coefficients of factor·polynomial, as ntt_reduce leaves them. Input as above. */
void ntt_multiply(__m256i *product, const int16_t *factor, const __m256i *polynomial, int degree,
                  int prime);

#endif
