/*
 * Division steps on 16-bit coefficients. The two products of a step share one Barrett reduction:
 * each has an estimate of its quotient by q, and the lanes hold what is left of their difference.
 *
 * For an x in a lane, an estimate errs by at most 1/2 + 0.6·|x|/2^15. So what is left is at most
 * 2.2q, whatever the lanes held.
 */
#include "prime/prime_inverse.h"

#include "prime/modular.h"
#include "wipe.h"

/* n + 1 coefficients in whole vectors, and a vector of zeros for the reads one place beyond. */
#define CAPACITY (PRIME_MAX_N + 1 + LANES)

/* v and r are stored reversed, so that multiplying v by x moves it down, as dividing moves g. */
typedef struct {
  _Alignas(__m256i) int16_t f[CAPACITY], g[CAPACITY], v[CAPACITY], r[CAPACITY];
} state;

/* A number of at most q/2 + 1 in magnitude, and its fraction of q times 2^15. */
typedef struct {
  __m256i value, fraction;
} coefficient;

/* The reciprocal is 2^40/q. */
static inline int32_t rounded_quotient(int32_t x, int64_t reciprocal, int bits) {
  return (int32_t)((x * reciprocal + (INT64_C(1) << (39 - bits))) >> (40 - bits));
}

static inline int32_t centred_remainder(int32_t x, int q, int64_t reciprocal) {
  return x - q * rounded_quotient(x, reciprocal, 0);
}

static inline coefficient coefficient_of(int32_t x, int64_t reciprocal) {
  return (coefficient){splat(x), splat(rounded_quotient(x, reciprocal, 15))};
}

typedef struct {
  coefficient f0, g0;
  __m256i exchange, q;
} step;

/*
 * (f, g) becomes (f or g, f0·g - g0·f). Exchanging first would only negate the second, and a factor
 * common to g and r changes nothing.
 */
static inline void eliminate(int16_t *f_out, int16_t *g_out, __m256i f, __m256i g, step s) {
  f = opaque(f), g = opaque(g);
  __m256i quotient =
      sub(_mm256_mulhrs_epi16(g, s.f0.fraction), _mm256_mulhrs_epi16(f, s.g0.fraction));
  store(f_out, _mm256_blendv_epi8(f, g, s.exchange));
  store(g_out, sub(sub(mul(g, s.f0.value), mul(f, s.g0.value)), mul(quotient, s.q)));
}

/* g is stored before its division by x, so its constant term is g[1]. */
static void start(state *s, const int16_t *a, prime_ring ring) {
  int n = ring.n;
  wipe(s, sizeof *s);
  s->f[0] = 1;
  s->f[n - 1] = ring.trinomial ? -1 : 0;
  s->f[n] = -1;
  for (int i = 0; i < n; i++) s->g[n - i] = a[i];
  s->r[n - 1] = 1;
}

/* Returns the final delta. */
static NOINLINE int32_t run_steps(state *s, prime_ring ring) {
  int n = ring.n;
  int64_t reciprocal = (INT64_C(1) << 40) / ring.q;
  int32_t delta = 1;
  for (int done = 0; done < 2 * n - 1; done++) {
    int32_t f0 = centred_remainder(s->f[0], ring.q, reciprocal);
    int32_t g0 = centred_remainder(s->g[1], ring.q, reciprocal);
    step next = {coefficient_of(f0, reciprocal), coefficient_of(g0, reciprocal),
                 _mm256_set1_epi32(advance_delta(&delta, g0)), splat(ring.q)};

    /* Only as many terms of f and g matter as there are steps left. */
    int left = 2 * n - 1 - done, end = left < n + 1 ? left : n + 1;
#pragma GCC unroll 2
    for (int i = 0; i < end; i += LANES) {
      eliminate(s->f + i, s->g + i, load(s->f + i), load(s->g + i + 1), next);
    }
    /* v and r have gained at most one term in each step. */
    int first = done < n ? n - 1 - done : 0;
#pragma GCC unroll 2
    for (int i = first & -LANES; i < n; i += LANES) {
      eliminate(s->v + i, s->r + i, load(s->v + i + 1), load(s->r + i), next);
    }
  }
  return delta;
}

/* R/x as x^(q-2), on Montgomery forms. The exponent is public. */
static multiplier reciprocal_of(__m256i x, int prime) {
  modulus q = modulus_of(prime);
  multiplier r = plain_multiplier((1 << 16) % prime, prime);
  multiplier square = multiplier_of(montgomery(x, r, q), q);
  __m256i power = plain_multiplier(1, prime).value;
  for (int exponent = prime - 2; exponent > 0; exponent >>= 1) {
    if (exponent & 1) power = montgomery(power, square, q);
    square = multiplier_of(montgomery(square.value, square, q), q);
  }
  return multiplier_of(power, q);
}

int prime_invert(int16_t *inverse, const int16_t *a, prime_ring ring) {
  modulus q = modulus_of(ring.q);
  state s;
  start(&s, a, ring);
  int32_t delta = run_steps(&s, ring);
  multiplier over_f0 = reciprocal_of(_mm256_set1_epi16(s.f[0]), ring.q);
  for (int i = 0; i < vectors_for(ring.n); i++) {
    int at = offset_of_vector(i, ring.n);
    store(inverse + at, canonical(montgomery(load(s.v + at), over_f0, q), q));
  }
  wipe(&s, sizeof s);
  wipe_spills();
  return zero_mask(delta);
}
