package org.ntrujca.kernel.portable;

/** {@link DivisionSteps} modulo 2 and x^n - 1, with 64 coefficients to a word. */
final class BinaryInversion {
  private BinaryInversion() {}

  /** Reads the low bit of each coefficient. Returns a mask: true if there is an inverse. */
  static int invert(int n, short[] a, short[] inverse, Scratch scratch) {
    int words = n / 64 + 1;
    long[] f = scratch.longs(0, words);
    long[] g = scratch.longs(1, words);
    long[] v = scratch.longs(2, words);
    long[] w = scratch.longs(3, words);
    f[0] = 1;
    f[n >> 6] |= 1L << n;
    w[0] = 1;
    for (int i = 0; i < n; i++) {
      g[i >> 6] |= (a[n - 1 - i] & 1L) << i;
    }

    DivisionSteps steps = new DivisionSteps(n);
    while (steps.next()) {
      int cancels = -((int) g[0] & 1);
      int swap = steps.swaps(cancels);
      stepRemainders(f, g, steps.topOfRemainders() >> 6, cancels, swap);
      stepCofactors(v, w, steps.topOfCofactors() >> 6, cancels, swap);
    }

    for (int i = 0; i < n; i++) {
      inverse[n - 1 - i] = (short) ((v[i >> 6] >>> i) & 1);
    }
    return steps.foundInverse();
  }

  private static void stepRemainders(long[] f, long[] g, int top, long cancels, long swap) {
    long above = 0;
    for (int i = top; i >= 0; i--) {
      long sum = g[i] ^ (f[i] & cancels);
      f[i] ^= sum & swap;
      g[i] = sum >>> 1 | above << 63;
      above = sum;
    }
  }

  private static void stepCofactors(long[] v, long[] w, int top, long cancels, long swap) {
    long below = 0;
    for (int i = 0; i <= top; i++) {
      long raised = v[i] << 1 | below >>> 63;
      long sum = w[i] ^ (raised & cancels);
      below = v[i];
      v[i] = raised ^ (sum & swap);
      w[i] = sum;
    }
  }
}
