package org.ntrujca.jmh.kernel;

import java.util.Arrays;
import org.ntrujca.kernel.Factor;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;

/** The IIT paper's baseline A1: all n² products of coefficients, modulo x^n - x - 1. */
final class Schoolbook implements Factor<SparsePolynomial> {
  private final Ring ring;
  private final short[] h;

  Schoolbook(Ring ring, short[] h) {
    this.ring = ring;
    this.h = h.clone();
  }

  @Override
  public void times(SparsePolynomial sparse, short[] product) {
    int n = ring.n();
    int[] r = new int[n];
    for (short term : sparse.terms()) {
      r[SparsePolynomial.position(term)] = SparsePolynomial.isNegative(term) | 1;
    }
    int[] sum = new int[2 * n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        sum[i + j] += r[i] * h[j];
      }
    }
    for (int i = 0; i < n; i++) {
      int wrapped = sum[n + i] + (i > 0 ? sum[n + i - 1] : 0);
      product[i] = (short) Math.floorMod(sum[i] + wrapped, ring.q());
    }
  }

  @Override
  public void wipe() {
    Arrays.fill(h, (short) 0);
  }
}
