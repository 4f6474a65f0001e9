/*
 * Inverts modulo 2, then lifts by Newton's iteration of higher order. If au = 1 - e, then
 * a u (1 + e + ... + e^(k-1)) = 1 - e^k: for k products, k times as many bits are right. Orders 3
 * and 4 reach 12 bits in seven products, where doubling takes eight and prepares twice as often.
 */
#include "cyclic/binary_ring.h"
#include "cyclic/cyclic.h"
#include "lanes.h"
#include "wipe.h"

/* All but the factor are padded to whole vectors. */
typedef struct {
  uint16_t *a, *u, *series, *factor;
} workspace;

static void lift(workspace w, int order, int n) {
  uint16_t *e = w.series;
  cyclic_prepare(w.factor, w.a, n);
  cyclic_times(e, w.factor, w.u, n);
  for (int i = 0; i < n; i += LANES) store(e + i, sub(splat(0), load(e + i)));
  e[0]++;
  cyclic_prepare(w.factor, e, n);

  /* Horner's rule: u + e (u + e (u + ...)). */
  const uint16_t *partial = w.u;
  for (int remaining = order - 1; remaining > 0; remaining--) {
    uint16_t *sum = remaining > 1 ? w.series : w.u;
    cyclic_times(w.series, w.factor, partial, n);
    for (int i = 0; i < n; i += LANES) store(sum + i, add(load(w.u + i), load(w.series + i)));
    partial = sum;
  }
}

static NOINLINE int invert(uint16_t *inverse, const uint16_t *a, int n, workspace w) {
  copy_bits(w.a, a, n, CYCLIC_Q - 1);
  int invertible = binary_ring_invert(w.u, w.a, n);
  lift(w, 3, n);
  lift(w, 4, n);
  copy_bits(inverse, w.u, n, CYCLIC_Q - 1);
  return invertible;
}

int cyclic_invert(uint16_t *inverse, const uint16_t *a, int n) {
  _Alignas(vec) uint16_t elements[3][(n + 31) / 32 * 32];
  _Alignas(vec) uint16_t factor[cyclic_factor_length(n)];
  workspace w = {elements[0], elements[1], elements[2], factor};
  wipe(elements, sizeof elements);
  int invertible = invert(inverse, a, n, w);
  wipe_spills();
  wipe(elements, sizeof elements);
  wipe(factor, sizeof factor);
  return invertible;
}
