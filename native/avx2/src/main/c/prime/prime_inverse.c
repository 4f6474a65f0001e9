/*
 * Division steps on 16-bit coefficients. No step reduces them: with centred multipliers, each of
 * its two Montgomery products is at most 3q/4 in magnitude, whatever the lanes held.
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

typedef struct {
  multiplier f0, g0;
  __m256i exchange;
} step;

/*
 * (f, g) becomes (f or g, f0·g - g0·f). Exchanging first would only negate the second, and a factor
 * common to g and r changes nothing: nor does the 1/R of these products.
 */
static inline void eliminate(int16_t *f_out, int16_t *g_out, __m256i f, __m256i g, step s,
                             modulus q) {
  store(f_out, _mm256_blendv_epi8(f, g, s.exchange));
  store(g_out, _mm256_sub_epi16(montgomery(g, s.f0, q), montgomery(f, s.g0, q)));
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
  modulus q = modulus_of(ring.q);
  int32_t delta = 1;
  for (int done = 0; done < 2 * n - 1; done++) {
    __m256i f0 = centred(canonical(_mm256_set1_epi16(s->f[0]), q), q);
    __m256i g0 = centred(canonical(_mm256_set1_epi16(s->g[1]), q), q);
    int32_t exchange = advance_delta(&delta, _mm256_extract_epi32(g0, 0) & 0xffff);
    step next = {multiplier_of(f0, q), multiplier_of(g0, q), _mm256_set1_epi32(exchange)};

    /* Only as many terms of f and g matter as there are steps left. */
    int left = 2 * n - 1 - done, end = left < n + 1 ? left : n + 1;
    for (int i = 0; i < end; i += LANES) {
      eliminate(s->f + i, s->g + i, load(s->f + i), load(s->g + i + 1), next, q);
    }
    /* v and r have gained at most one term in each step. */
    int first = done < n ? n - 1 - done : 0;
    for (int i = first & -LANES; i < n; i += LANES) {
      eliminate(s->v + i, s->r + i, load(s->v + i + 1), load(s->r + i), next, q);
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
