/*
 * Inverts modulo 2, then lifts by Newton's iteration of higher order. If au = 1 - e, then
 * a u (1 + e + ... + e^(k-1)) = 1 - e^k, so k times as many bits are right. Orders 3 and 4 reach 12
 * bits in six products, where doubling takes eight.
 */
#include "cyclic/binary_ring.h"
#include "cyclic/cyclic.h"
#include "lanes.h"
#include "wipe.h"

/* All but the factor are padded to whole vectors, and one more. */
typedef struct {
  uint16_t *a, *u, *series, *factor;
} workspace;

/* e = 1 - factor * b. */
static void find_defect(uint16_t *e, const uint16_t *factor, const uint16_t *b, int n) {
  cyclic_times(e, factor, b, n, CYCLIC_Q);
  for (int i = 0; i < n; i += LANES) store(e + i, sub(splat(0), load(e + i)));
  e[0]++;
}

/* Sixteen coefficients of e(x^2) from the even index i on: the two halves of e, interleaved. */
INLINE vec at_square(const uint16_t *e, int i, int n) {
  const uint16_t *front = e + (i >> 1), *back = front + ((n + 1) >> 1);
  vec even = _mm256_cvtepu16_epi32(_mm_loadu_si128((const __m128i *)front));
  vec odd = _mm256_cvtepu16_epi32(_mm_loadu_si128((const __m128i *)back));
  return even | _mm256_slli_epi32(odd, 16);
}

/* Here e is even, so its square needs no product: it is 2 e(x^2) modulo 8. */
static void lift_to_3_bits(workspace w, int n) {
  cyclic_prepare(w.factor, w.u, n);
  uint16_t *e = w.u; /* the factor stands for u from here on */
  find_defect(e, w.factor, w.a, n);
  for (int i = 0; i < n; i += LANES) {
    store(w.series + i, add(load(e + i), shift_left(at_square(e, i, n), 1)));
  }
  w.series[0]++;
  cyclic_times(w.u, w.factor, w.series, n, CYCLIC_Q);
}

static void lift_to_12_bits(workspace w, int n) {
  cyclic_prepare(w.factor, w.a, n);
  find_defect(w.series, w.factor, w.u, n);
  cyclic_prepare(w.factor, w.series, n);

  /* Horner's rule: u + e (u + e (u + e u)). */
  const uint16_t *partial = w.u;
  for (int remaining = 3; remaining > 0; remaining--) {
    uint16_t *sum = remaining > 1 ? w.series : w.u;
    cyclic_times(w.series, w.factor, partial, n, CYCLIC_Q);
    for (int i = 0; i < n; i += LANES) store(sum + i, add(load(w.u + i), load(w.series + i)));
    partial = sum;
  }
}

static NOINLINE int invert(uint16_t *inverse, const uint16_t *a, int n, workspace w) {
  copy_bits(w.a, a, n, CYCLIC_Q - 1);
  int invertible = binary_ring_invert(w.u, w.a, n);
  lift_to_3_bits(w, n);
  lift_to_12_bits(w, n);
  copy_bits(inverse, w.u, n, CYCLIC_Q - 1);
  return invertible;
}

int cyclic_invert(uint16_t *inverse, const uint16_t *a, int n) {
  _Alignas(vec) uint16_t elements[3][(n + 31) / 32 * 32 + LANES];
  _Alignas(vec) uint16_t factor[cyclic_factor_length(n)];
  workspace w = {elements[0], elements[1], elements[2], factor};
  wipe(elements, sizeof elements);
  int invertible = invert(inverse, a, n, w);
  wipe_spills();
  wipe(elements, sizeof elements);
  wipe(factor, sizeof factor);
  return invertible;
}
