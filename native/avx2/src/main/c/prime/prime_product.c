/*
 * Multiplying by a is applying a Toeplitz matrix: coefficient j of b gives t[i - j]·b[j] to row i.
 * For d > 0, t[d] is a[d]. What wraps around comes back as x^i, or as x^i + x^(i+1), so
 *
 *   t[d] = a[n + d]  or  a[n + d] + a[n + d - 1]    for d <= 0, where a[n] stands for a[0].
 *
 * Nothing is carried into x^0, so the trinomial's row 0 does not fit that pattern. But in both
 * rings it is what a row n would be, with t[n] = a[0]. With b reversed, the matrix is a Hankel
 * matrix.
 */
#include "prime/prime_product.h"

#include "cyclic/cyclic.h"
#include "prime/modular.h"
#include "prime/prime_hankel.h"
#include "wipe.h"

/*
 * Toom-Cook cannot divide modulo 3. But a product of trits is at most n, so the kernel for powers
 * of two can find it over the integers.
 */
_Static_assert(CYCLIC_MIN_N <= PRIME_MIN_N && 2 * PRIME_MAX_N < CYCLIC_MAX_FAST_Q,
               "trits do not wrap");

/* The k of a matrix with n + 1 rows. */
static int size_of(prime_ring ring) { return ring.n / 256 + 1; }

bool prime_ring_is_supported(prime_ring ring) {
  return PRIME_MIN_N <= ring.n && ring.n <= PRIME_MAX_N &&
         (ring.q == 3 || prime_hankel_is_supported(size_of(ring), ring.q));
}

int prime_factor_size(prime_ring ring) {
  if (ring.q == 3) return cyclic_factor_size(ring.n + 1);
  return prime_hankel_factor_vectors(size_of(ring)) * (int)sizeof(vec);
}

int prime_stack_size(prime_ring ring) {
  return (ring.q == 3 ? 1024 : 3328) * size_of(ring) + SPILL_BYTES;
}

/* Writes t[1 - n] to t[n]. Each is below q in magnitude. */
static void find_diagonals(int16_t *t, const int16_t *a, prime_ring ring) {
  int n = ring.n;
  modulus q = modulus_of(ring.q);
  for (int i = 0; i < vectors_for(n); i++) {
    int at = offset_of_vector(i, n);
    store(t + at, centred(load(a + at), q));
  }
  t[n] = t[0];
  for (int i = 0; i < vectors_for(n); i++) {
    int at = offset_of_vector(i, n);
    vec carried = ring.trinomial ? centred(load(a + at), q) : splat(0);
    store(t + 1 - n + at, add(load(t + 1 + at), carried));
  }
}

void prime_prepare(int16_t *factor, const int16_t *a, prime_ring ring) {
  int k = size_of(ring), vectors = prime_hankel_vectors(k);
  modulus q = modulus_of(ring.q);
  vec w[2 * vectors];
  int16_t *t = (int16_t *)(w + vectors) - 1;
  wipe(w, sizeof w);
  find_diagonals(t, a, ring);
  if (ring.q == 3) {
    for (int i = 0; i < 2 * vectors; i++) w[i] = centred(raised(w[i], q), q);
    cyclic_prepare_diagonals((uint16_t *)factor, (const uint16_t *)t, ring.n + 1);
  } else {
    multiplier times_r = plain_multiplier((1 << 16) % ring.q, ring.q);
    for (int i = 0; i < 2 * vectors; i++) w[i] = montgomery(w[i], times_r, q);
    prime_hankel_prepare((loose_vec *)factor, w, k, ring.q);
  }
}

static void times_modulo_3(int16_t *product, const int16_t *factor, const int16_t *b, int n) {
  modulus three = modulus_of(3), power_of_two = {.m = splat(CYCLIC_MAX_FAST_Q)};
  uint16_t c[n + 1];
  for (int i = 0; i < vectors_for(n); i++) {
    int at = offset_of_vector(i, n);
    store(c + at, centred(load(b + at), three));
  }
  c[n] = 0;
  cyclic_times(c, (const uint16_t *)factor, c, n + 1, CYCLIC_MAX_FAST_Q);
  c[0] = c[n];
  for (int i = 0; i < vectors_for(n); i++) {
    int at = offset_of_vector(i, n);
    store(product + at, canonical(centred(load(c + at), power_of_two), three));
  }
}

static inline vec reversed(vec x) {
  const vec within_halves = _mm256_broadcastsi128_si256(
      _mm_setr_epi8(14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1));
  return _mm256_permute4x64_epi64(_mm256_shuffle_epi8(x, within_halves), _MM_SHUFFLE(1, 0, 3, 2));
}

static void times_modulo_q(int16_t *product, const int16_t *factor, const int16_t *b, bool trits,
                           prime_ring ring) {
  int n = ring.n, k = size_of(ring), vectors = prime_hankel_vectors(k), r = (1 << 16) % ring.q;
  modulus q = modulus_of(ring.q);
  multiplier times_r_squared = plain_multiplier(r * r % ring.q, ring.q);
  vec v[prime_hankel_work_vectors(k)];
  wipe(v, (vectors - n / LANES) * sizeof(vec));
  for (int i = 0; i < vectors_for(n); i++) {
    int at = offset_of_vector(i, n);
    vec x = trits ? centred(load(b + at), q) : montgomery(load(b + at), times_r_squared, q);
    store((int16_t *)(v + vectors - 1) - at, reversed(x));
  }

  prime_hankel_times(v, (const loose_vec *)factor, k, trits, ring.q);

  int16_t *c = (int16_t *)v;
  c[0] = c[n];
  for (int i = 0; i < vectors_for(n); i++) {
    int at = offset_of_vector(i, n);
    store(product + at, raised(load(c + at), q));
  }
}

void prime_times(int16_t *product, const int16_t *factor, const int16_t *b, bool trits,
                 prime_ring ring) {
  if (ring.q == 3) {
    times_modulo_3(product, factor, b, ring.n);
  } else {
    times_modulo_q(product, factor, b, trits, ring);
  }
}

void prime_multiply(int16_t *product, const int16_t *a, const int16_t *b, bool trits,
                    prime_ring ring) {
  vec factor[prime_factor_size(ring) / sizeof(vec)];
  prime_prepare((int16_t *)factor, a, ring);
  prime_times(product, (const int16_t *)factor, b, trits, ring);
}
