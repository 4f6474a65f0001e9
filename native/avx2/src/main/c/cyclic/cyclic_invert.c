/*
 * Inverts modulo 2, then lifts by Newton's iteration of higher order. If au = 1 - e, then
 * a u (1 + e + ... + e^(k-1)) = 1 - e^k, so k times as many bits are right. Orders 3 and 4 reach 12
 * bits in six products, where doubling takes eight. A larger q takes order 5.
 */
#include "cyclic/binary_ring.h"
#include "cyclic/cyclic.h"
#include "lanes.h"
#include "wipe.h"

/* All but the factor are padded to whole vectors, and one more. */
typedef struct {
  uint16_t *u, *series, *factor;
} workspace;

/* e = 1 - factor * b. */
static void find_defect(uint16_t *e, const uint16_t *factor, const uint16_t *b, int n, int q) {
  cyclic_times(e, factor, b, n, q);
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
static void lift_to_3_bits(workspace w, const uint16_t *a, int n) {
  const int q = 8;
  cyclic_prepare(w.factor, w.u, n, q);
  uint16_t *e = w.u; /* the factor stands for u from here on */
  find_defect(e, w.factor, a, n, q);
  for (int i = 0; i < n; i += LANES) {
    store(w.series + i, add(load(e + i), shift_left(at_square(e, i, n), 1)));
  }
  w.series[0]++;
  cyclic_times(w.u, w.factor, w.series, n, q);
}

static void lift_to_q(workspace w, const uint16_t *a, int n, int q) {
  cyclic_prepare(w.factor, a, n, q);
  find_defect(w.series, w.factor, w.u, n, q);
  cyclic_prepare(w.factor, w.series, n, q);

  /* Horner's rule: u + e (u + e (u + ...)). Each term makes three more bits right. */
  const uint16_t *partial = w.u;
  for (int right = 8; right < q; right *= 8) {
    uint16_t *sum = 8 * right < q ? w.series : w.u;
    cyclic_times(w.series, w.factor, partial, n, q);
    for (int i = 0; i < n; i += LANES) store(sum + i, add(load(w.u + i), load(w.series + i)));
    partial = sum;
  }
}

static NOINLINE int invert(uint16_t *inverse, const uint16_t *a, int n, int q, workspace w) {
  copy_bits(w.series, a, n, 1);
  int invertible = binary_ring_invert(w.u, w.series, n);
  lift_to_3_bits(w, a, n);
  lift_to_q(w, a, n, q);
  copy_bits(inverse, w.u, n, q - 1);
  return invertible;
}

int cyclic_invert(uint16_t *inverse, const uint16_t *a, int n, int q) {
  _Alignas(vec) uint16_t elements[2][(n + 31) / 32 * 32 + LANES];
  _Alignas(vec) uint16_t factor[cyclic_factor_length(n)];
  workspace w = {elements[0], elements[1], factor};
  wipe(elements, sizeof elements);
  int invertible = invert(inverse, a, n, q, w);
  wipe_spills();
  wipe(elements, sizeof elements);
  wipe(factor, sizeof factor);
  return invertible;
}
