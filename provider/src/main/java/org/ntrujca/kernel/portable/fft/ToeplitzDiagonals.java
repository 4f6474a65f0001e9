package org.ntrujca.kernel.portable.fft;

import org.ntrujca.ring.Modulus;
import org.ntrujca.ring.Ring;

/** Multiplication by one polynomial as a matrix that is constant along each diagonal. */
final class ToeplitzDiagonals {
  private ToeplitzDiagonals() {}

  /**
   * Fills t from the centred coefficients a, and returns it. Entry n - 1 + d is what coefficient j
   * of an operand gives to coefficient j + d, for d <= n.
   */
  static short[] of(Ring ring, short[] a, short[] t) {
    int n = ring.n();
    System.arraycopy(a, 0, t, n - 1, n);
    t[2 * n - 1] = 0;
    if (ring.shape() == Ring.Shape.CYCLIC) {
      System.arraycopy(a, 1, t, 0, n - 1);
      return t;
    }
    // x^(n+i) = x^i + x^(i+1): what wraps around arrives in two places.
    for (int i = 0; i < n - 1; i++) {
      t[i] = centredSum(ring, a[i], a[i + 1]);
    }
    t[n - 1] = centredSum(ring, a[0], a[n - 1]);
    return t;
  }

  /**
   * Modulo x^n - x - 1, the diagonals treat the term in x^(n-1) of the unreduced product as if it
   * too wrapped around, into row 0. That term is the last row less the term in x^(2n-2).
   *
   * @param top the term in x^(2n-2): the product of the operands' last coefficients
   */
  static void correctFirstRow(Ring ring, Modulus modulus, int top, short[] product) {
    if (ring.shape() == Ring.Shape.TRINOMIAL) {
      product[0] = modulus.reduce(product[0] - product[ring.n() - 1] + top);
    }
  }

  private static short centredSum(Ring ring, int a, int b) {
    return (short) ring.centre(ring.normalise(a + b));
  }
}
