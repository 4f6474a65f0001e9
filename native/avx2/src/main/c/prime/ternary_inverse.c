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

/* Steps that f and g take before v and r follow, as the registers hold only one pair. */
#define BATCH 64

#define MAX_VECTORS ((PRIME_MAX_N + BITS) / BITS)

/* 256 trits. The sign of a zero is arbitrary. */
typedef struct {
  __m256i nonzero, negative;
} trits;

/* GCC 8 and 9 refuse the result of a vector operator between the braces. */
static inline trits trits_of(__m256i nonzero, __m256i negative) {
  return (trits){nonzero, negative};
}

/* Masks, the same in every bit. */
typedef struct {
  trits quotient; /* -g0/f0 */
  __m256i exchange;
} step;

/* v and r are stored reversed, so that multiplying v by x moves it down, as dividing moves g. */
typedef struct {
  trits f[MAX_VECTORS], g[MAX_VECTORS], v[MAX_VECTORS], r[MAX_VECTORS];
  step steps[BATCH];
  int16_t coefficients[MAX_VECTORS * BITS]; /* on their way in or out */
} state;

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

/*
 * (f, g) becomes (f or ±g, g - f·g0/f0). Exchanging first would at most negate the second, and a
 * factor common to g and r, or to f and v, changes nothing.
 *
 * The sum of g and a term is not zero where just one of them is not, or where they are alike. It
 * has the sign of the term, except where it is turned: by two like signs, or by g alone.
 */
INLINE void eliminate(trits *f_out, trits *g_out, step s) {
  trits f = *f_out, g = *g_out;
  trits term = trits_of(f.nonzero & s.quotient.nonzero, f.negative ^ s.quotient.negative);
  trits differ = trits_of(g.nonzero ^ term.nonzero, g.negative ^ term.negative);
  __m256i turned = g.nonzero & (differ.negative ^ term.nonzero);
  *f_out = trits_of(f.nonzero ^ (s.exchange & differ.nonzero),
                    f.negative ^ (s.exchange & differ.negative));
  *g_out = trits_of(differ.nonzero | turned, term.negative ^ turned);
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

INLINE void copy(trits *to, const trits *from, int vectors) {
  UNROLLED for (int i = 0; i < vectors; i++) to[i] = from[i];
}

INLINE void move_down(trits *a, int vectors) {
  trits last = wrapped(a[0]);
  copy(a, a + 1, vectors - 1);
  a[vectors - 1] = last;
}

/* Decides so many steps, and takes them on f and g. Every lane of delta is the same. */
INLINE void lead(state *s, int count, __m256i *delta, int vectors) {
  trits f[MAX_VECTORS], g[MAX_VECTORS];
  copy(f, s->f, vectors), copy(g, s->g, vectors);
  for (step *next = s->steps; next < s->steps + count; next++) {
    move_down(g, vectors);
    __m256i cancels = spread(g[0].nonzero), zero = _mm256_setzero_si256();
    __m256i exchange = cancels & _mm256_cmpgt_epi32(*delta, zero);
    *delta = _mm256_sub_epi32(*delta ^ exchange, _mm256_add_epi32(exchange, ~zero));
    *next = (step){trits_of(cancels, spread(~(f[0].negative ^ g[0].negative))), exchange};
    UNROLLED for (int i = 0; i < vectors; i++) eliminate(&f[i], &g[i], *next);
  }
  copy(s->f, f, vectors), copy(s->g, g, vectors);
}

INLINE void follow(state *s, int count, int vectors) {
  trits v[MAX_VECTORS], r[MAX_VECTORS];
  copy(v, s->v, vectors), copy(r, s->r, vectors);
  for (const step *next = s->steps; next < s->steps + count; next++) {
    move_down(v, vectors);
    UNROLLED for (int i = 0; i < vectors; i++) eliminate(&v[i], &r[i], *next);
  }
  copy(s->v, v, vectors), copy(s->r, r, vectors);
}

/* Returns the final delta. Each number of vectors gets code of its own. */
static int32_t run_steps(state *s, int n, int vectors) {
  __m256i delta = _mm256_set1_epi32(1);
  for (int left = 2 * n - 1; left > 0; left -= BATCH) {
    int count = left < BATCH ? left : BATCH;
    UNROLLED for (int k = 1; k <= MAX_VECTORS; k++) {
      if (k == vectors) lead(s, count, &delta, k), follow(s, count, k);
    }
  }
  return _mm256_extract_epi32(delta, 0);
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
