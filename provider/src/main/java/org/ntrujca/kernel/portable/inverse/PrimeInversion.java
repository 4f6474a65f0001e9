package org.ntrujca.kernel.portable.inverse;

import org.ntrujca.kernel.Scratch;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Modulus;
import org.ntrujca.ring.Ring;

/** {@link DivisionSteps} modulo an odd prime q below 2^14, with coefficients in (-q, q). */
public final class PrimeInversion {
  private PrimeInversion() {}

  /** Returns a mask: true if there is an inverse. */
  public static int invert(Ring ring, short[] a, short[] inverse, Scratch scratch) {
    int n = ring.n();
    int q = ring.q();
    int[] f = scratch.ints(n + 1);
    int[] g = scratch.ints(n + 1);
    int[] v = scratch.ints(n + 1);
    int[] w = scratch.ints(n + 1);
    f[0] = 1;
    f[n - 1] = ring.shape() == Ring.Shape.TRINOMIAL ? -1 : 0;
    f[n] = -1;
    w[0] = 1;
    for (int i = 0; i < n; i++) {
      g[i] = a[n - 1 - i];
    }

    int qInverse = inverseModuloWord(q);
    DivisionSteps steps = new DivisionSteps(n);
    while (steps.next()) {
      int swap = steps.swaps(~Masks.isZero(g[0]));
      int keep = f[0] * qInverse;
      int cancel = -g[0] * qInverse;
      int remainders = steps.topOfRemainders();
      combine(f, g, remainders + 1, keep, cancel, swap, q);
      System.arraycopy(g, 1, g, 0, remainders);
      g[remainders] = 0;
      int cofactors = steps.topOfCofactors();
      System.arraycopy(v, 0, v, 1, cofactors);
      v[0] = 0;
      combine(v, w, cofactors + 1, keep, cancel, swap, q);
    }

    Modulus modulus = new Modulus(q);
    long scale = power(f[0], q - 2, modulus);
    for (int i = 0; i < n; i++) {
      inverse[n - 1 - i] = modulus.reduce(scale * v[i]);
    }
    return steps.foundInverse();
  }

  /**
   * Replaces y with -(s·y - e·x) / 2^32 modulo q, given keep = s/q and cancel = -e/q modulo 2^32.
   *
   * <p>This is Plantard's reduction. The wrapping sum t has t·q = s·y - e·x + 2^32·k, and k is the
   * result. Dropping the low half of t moves t·q / 2^32 by less than 1/4, and s·y - e·x, being
   * below 2^29, by less than 1/8: so rounding finds k. The loop has the shape that C2 vectorises.
   */
  private static void combine(int[] x, int[] y, int length, int keep, int cancel, int swap, int q) {
    for (int i = 0; i < length; i++) {
      int oldX = x[i];
      int oldY = y[i];
      x[i] = oldX ^ ((oldX ^ oldY) & swap);
      y[i] = (((keep * oldY + cancel * oldX) >> 16) * q + (1 << 15)) >> 16;
    }
  }

  /** Newton's iteration: an odd q is its own inverse modulo 8, and each step doubles the bits. */
  private static int inverseModuloWord(int q) {
    int inverse = q;
    for (int bits = 3; bits < Integer.SIZE; bits *= 2) {
      inverse *= 2 - q * inverse;
    }
    return inverse;
  }

  private static long power(long base, int publicExponent, Modulus modulus) {
    long power = 1;
    for (int bit = Integer.highestOneBit(publicExponent); bit > 0; bit >>= 1) {
      power = modulus.reduce(power * power * ((publicExponent & bit) == 0 ? 1 : base));
    }
    return power;
  }
}
