/*
 * Division steps modulo 3, on two bit planes.
 *
 * With k vectors in a plane, coefficient i is in vector i mod k, in its 64-bit lane (i div k) mod
 * 4, at bit i div 4k. Dividing by x then renames the vectors and changes only one of them.
 */
#include <immintrin.h>

#include "prime/prime_inverse.h"
#include "wipe.h"

#define BITS 256 /* in a vector */
#define WORDS 4  /* in a vector */
#define MAX_VECTORS ((PRIME_MAX_N + BITS) / BITS)

/* 256 trits. The sign of a zero is arbitrary. */
typedef struct {
  __m256i nonzero, negative;
} trits;

/* GCC 8 and 9 refuse the result of a vector operator between the braces. */
static inline trits trits_of(__m256i nonzero, __m256i negative) {
  return (trits){nonzero, negative};
}

/* v and r are stored reversed, so that multiplying v by x moves it down, as dividing moves g. */
typedef struct {
  trits f[MAX_VECTORS], r[MAX_VECTORS];
  trits g[MAX_VECTORS + 1], v[MAX_VECTORS + 1]; /* with room for the wrapped vector */
  int16_t coefficients[MAX_VECTORS * BITS];     /* on their way in or out */
} state;

/* Masks, the same in every bit. */
typedef struct {
  trits quotient; /* -g0/f0 */
  __m256i exchange;
} step;

/* ---- Planes ---- */

/* Takes 256k coefficients in {0, 1, 2}. */
static void slice(trits *to, const int16_t *from, int vectors) {
  int word_stride = vectors, bit_stride = WORDS * vectors;
  for (int i = 0; i < vectors; i++) {
    __m256i ones = _mm256_setzero_si256(), twos = ones;
    for (int bit = 63; bit >= 0; bit--) {
      const int16_t *at = from + i + bit * bit_stride;
      __m256i four =
          _mm256_setr_epi64x(at[0], at[word_stride], at[2 * word_stride], at[3 * word_stride]);
      ones = _mm256_slli_epi64(ones, 1) | (four & _mm256_set1_epi64x(1));
      twos = _mm256_slli_epi64(twos, 1) | _mm256_srli_epi64(four, 1);
    }
    to[i] = trits_of(ones | twos, twos);
  }
}

/* Undoes slice, and negates if the low bit of the sign is set. */
static void unslice(int16_t *to, const trits *from, int vectors, uint64_t sign) {
  for (int i = 0; i < vectors; i++) {
    for (int word = 0; word < WORDS; word++) {
      uint64_t nonzero = from[i].nonzero[word], negative = from[i].negative[word] ^ -(sign & 1);
      for (int bit = 0; bit < 64; bit++) {
        to[i + vectors * (word + WORDS * bit)] =
            (nonzero >> bit & 1) + ((nonzero & negative) >> bit & 1);
      }
    }
  }
}

static inline __m256i next_bits(__m256i plane) {
  __m256i shifted = _mm256_srlv_epi64(plane, _mm256_setr_epi64x(1, 0, 0, 0));
  return _mm256_permute4x64_epi64(shifted, _MM_SHUFFLE(0, 3, 2, 1));
}

/* What the first vector becomes when everything moves down one place: the last. */
static inline trits wrapped(trits first) {
  return (trits){next_bits(first.nonzero), next_bits(first.negative)};
}

/* The low bit, in every bit. */
static inline __m256i spread(__m256i plane) {
  __m256i low = _mm256_broadcastd_epi32(_mm256_castsi256_si128(plane));
  return _mm256_srai_epi32(_mm256_slli_epi32(low, 31), 31);
}

/* ---- Arithmetic ---- */

static inline trits times(trits a, trits b) {
  return trits_of(a.nonzero & b.nonzero, a.negative ^ b.negative);
}

/* Where both are non-zero, unlike signs cancel and like signs give the opposite one. */
static inline trits plus(trits a, trits b) {
  __m256i both = a.nonzero & b.nonzero, unlike = a.negative ^ b.negative;
  return trits_of((a.nonzero | b.nonzero) ^ (both & unlike),
                  b.negative ^ (a.nonzero & unlike) ^ both);
}

static inline trits choose(__m256i mask, trits if_true, trits if_false) {
  return trits_of(if_false.nonzero ^ (mask & (if_true.nonzero ^ if_false.nonzero)),
                  if_false.negative ^ (mask & (if_true.negative ^ if_false.negative)));
}

/*
 * (f, g) becomes (f or g, g - f·g0/f0). Exchanging first would at most negate the second, and a
 * factor common to g and r changes nothing.
 */
static inline void eliminate(trits *f_out, trits *g_out, trits f, trits g, step s) {
  *f_out = choose(s.exchange, g, f);
  *g_out = plus(g, times(f, s.quotient));
}

/* ---- Steps ---- */

/* g is stored before its division by x. */
static void start(state *s, const int16_t *a, int vectors, prime_ring ring) {
  int n = ring.n;
  int16_t *c = s->coefficients;
  wipe(s, sizeof *s);
  c[n - 1] = 1;
  slice(s->r, c, vectors);
  c[0] = 1, c[n - 1] = ring.trinomial ? 2 : 0, c[n] = 2;
  slice(s->f, c, vectors);
  c[0] = 0;
  for (int i = 0; i < n; i++) c[n - i] = a[i];
  slice(s->g, c, vectors);
}

/* Returns the final delta. */
static int32_t run_steps(state *s, int n, int vectors) {
  int32_t delta = 1;
  for (int done = 0; done < 2 * n - 1; done++) {
    s->g[vectors] = wrapped(s->g[0]);
    s->v[vectors] = wrapped(s->v[0]);
    trits f0 = s->f[0], g0 = s->g[1];
    int32_t exchange = advance_delta(&delta, _mm256_extract_epi32(g0.nonzero, 0) & 1);
    step next = {{spread(g0.nonzero), spread(~(f0.negative ^ g0.negative))},
                 _mm256_set1_epi32(exchange)};
    for (int i = 0; i < vectors; i++) {
      eliminate(&s->f[i], &s->g[i], s->f[i], s->g[i + 1], next);
      eliminate(&s->v[i], &s->r[i], s->v[i + 1], s->r[i], next);
    }
  }
  return delta;
}

static NOINLINE int invert(state *s, int16_t *inverse, const int16_t *a, prime_ring ring) {
  int vectors = (ring.n + BITS) / BITS;
  start(s, a, vectors, ring);
  int32_t delta = run_steps(s, ring.n, vectors);
  unslice(s->coefficients, s->v, vectors, s->f[0].negative[0]);
  for (int i = 0; i < ring.n; i++) inverse[i] = s->coefficients[i];
  return zero_mask(delta);
}

int ternary_invert(int16_t *inverse, const int16_t *a, prime_ring ring) {
  state s;
  int invertible = invert(&s, inverse, a, ring);
  wipe_spills();
  wipe(&s, sizeof s);
  return invertible;
}
