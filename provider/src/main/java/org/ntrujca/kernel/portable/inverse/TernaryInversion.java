package org.ntrujca.kernel.portable.inverse;

import org.ntrujca.kernel.Scratch;
import org.ntrujca.ring.Modulus;
import org.ntrujca.ring.Ring;

/**
 * {@link DivisionSteps} modulo 3. Each 64 coefficients are a word that marks the ones and then a
 * word that marks the twos.
 */
public final class TernaryInversion {
  private TernaryInversion() {}

  /** Returns a mask: true if there is an inverse. */
  public static int invert(Ring ring, short[] a, short[] inverse, Scratch scratch) {
    int n = ring.n();
    int length = 2 * (n / 64 + 1);
    long[] f = scratch.longs(length);
    long[] g = scratch.longs(length);
    long[] v = scratch.longs(length);
    long[] w = scratch.longs(length);
    set(f, 0, 1);
    set(f, n - 1, ring.shape() == Ring.Shape.TRINOMIAL ? 2 : 0);
    set(f, n, 2);
    set(w, 0, 1);
    for (int i = 0; i < n; i++) {
      set(g, i, a[n - 1 - i]);
    }

    DivisionSteps steps = new DivisionSteps(n);
    while (steps.next()) {
      long add = -(((f[0] & g[1]) | (f[1] & g[0])) & 1);
      long subtract = -(((f[0] & g[0]) | (f[1] & g[1])) & 1);
      long swap = steps.swaps((int) (add | subtract));
      stepRemainders(f, g, steps.topOfRemainders() >> 6, add, subtract, swap);
      stepCofactors(v, w, steps.topOfCofactors() >> 6, add, subtract, swap);
    }

    int scale = get(f, 0); // its own inverse
    Modulus three = new Modulus(3);
    for (int i = 0; i < n; i++) {
      inverse[n - 1 - i] = three.reduce((long) scale * get(v, i));
    }
    return steps.foundInverse();
  }

  private static void stepRemainders(
      long[] f, long[] g, int top, long add, long subtract, long swap) {
    long onesAbove = 0;
    long twosAbove = 0;
    for (int i = 2 * top; i >= 0; i -= 2) {
      long termOnes = (f[i] & add) | (f[i + 1] & subtract);
      long termTwos = (f[i + 1] & add) | (f[i] & subtract);
      long ones = onesOfSum(g[i], g[i + 1], termOnes, termTwos);
      long twos = onesOfSum(g[i + 1], g[i], termTwos, termOnes);
      f[i] ^= (f[i] ^ g[i]) & swap;
      f[i + 1] ^= (f[i + 1] ^ g[i + 1]) & swap;
      g[i] = ones >>> 1 | onesAbove << 63;
      g[i + 1] = twos >>> 1 | twosAbove << 63;
      onesAbove = ones;
      twosAbove = twos;
    }
  }

  private static void stepCofactors(
      long[] v, long[] w, int top, long add, long subtract, long swap) {
    long onesBelow = 0;
    long twosBelow = 0;
    for (int i = 0; i <= 2 * top; i += 2) {
      long raisedOnes = v[i] << 1 | onesBelow >>> 63;
      long raisedTwos = v[i + 1] << 1 | twosBelow >>> 63;
      long termOnes = (raisedOnes & add) | (raisedTwos & subtract);
      long termTwos = (raisedTwos & add) | (raisedOnes & subtract);
      long ones = w[i];
      long twos = w[i + 1];
      onesBelow = v[i];
      twosBelow = v[i + 1];
      v[i] = raisedOnes ^ ((raisedOnes ^ ones) & swap);
      v[i + 1] = raisedTwos ^ ((raisedTwos ^ twos) & swap);
      w[i] = onesOfSum(ones, twos, termOnes, termTwos);
      w[i + 1] = onesOfSum(twos, ones, termTwos, termOnes);
    }
  }

  /** Where x + y is 1. With ones and twos exchanged, which negates, it tells where x + y is 2. */
  private static long onesOfSum(long xOnes, long xTwos, long yOnes, long yTwos) {
    return ((xOnes | yTwos) ^ (xTwos | yOnes)) ^ (xTwos | yTwos);
  }

  /** Sets a coefficient that was 0 to 0, 1 or 2. */
  private static void set(long[] planes, int i, int value) {
    planes[2 * (i >> 6)] |= (value & 1L) << i;
    planes[2 * (i >> 6) + 1] |= (long) (value >> 1) << i;
  }

  private static int get(long[] planes, int i) {
    long one = (planes[2 * (i >> 6)] >>> i) & 1;
    long two = (planes[2 * (i >> 6) + 1] >>> i) & 1;
    return (int) (one + 2 * two);
  }
}
