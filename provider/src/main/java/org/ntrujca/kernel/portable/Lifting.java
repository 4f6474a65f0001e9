package org.ntrujca.kernel.portable;

import org.ntrujca.ring.Ring;

/**
 * Newton's iteration, from an inverse u of a modulo 2 to one modulo 2048, in a cyclic ring.
 *
 * <p>If a·u = 1 - d, then u·(1 + d) is an inverse modulo d^2 and u·(1 + d + d^2) is one modulo d^3.
 * The first step takes the longer series, because its d^2 needs no product. So three steps suffice,
 * for 3, 6 and 11 bits, each with one prepared u.
 */
final class Lifting {
  private Lifting() {}

  static void lift(Ring ring, short[] a, short[] u, Scratch scratch) {
    step(ring.modulo(8), 2, a, u, scratch);
    step(ring.modulo(64), 8, a, u, scratch);
    step(ring, 64, a, u, scratch);
  }

  /** The plan of a step into this ring, for coefficients of u in [0, known). */
  static ProductPlan plan(Ring ring, int known) {
    return ProductPlan.of(ring, Norms.dense(ring.n(), 2 * known), Norms.dense(ring.n(), ring.q()));
  }

  private static void step(Ring ring, int known, short[] a, short[] u, Scratch scratch) {
    int n = ring.n();
    int lowBits = ring.q() - 1;
    ProductPlan plan = plan(ring, known);
    Toeplitz timesU = Toeplitz.inScratch(plan, u, scratch);
    short[] d = scratch.operand(n);
    for (int i = 0; i < n; i++) {
      d[i] = (short) (-a[i] & lowBits);
    }
    timesU.times(d, d, scratch);
    d[0] = (short) ((d[0] + 1) & lowBits);

    // The spectrum stands for u from here on, so its array can take the series.
    System.arraycopy(d, 0, u, 0, n);
    if (known == 2) {
      addSquareModulo8(d, u, n);
    }
    u[0] = (short) ((u[0] + 1) & lowBits);
    timesU.times(u, u, scratch);
    timesU.wipe();
  }

  /** For d = 2e: d^2 = 4e^2, and e(x)^2 = e(x^2) modulo 2. */
  private static void addSquareModulo8(short[] d, short[] sum, int n) {
    for (int i = 0; i < n; i++) {
      int twice = 2 * i < n ? 2 * i : 2 * i - n;
      sum[twice] = (short) ((sum[twice] + 2 * d[i]) & 7);
    }
  }
}
