package org.ntrujca.kernel.portable.inverse;

import org.ntrujca.kernel.Scratch;

/**
 * One bit of every coefficient of f or g, for {@link DivisionSteps} in batches.
 *
 * <p>Each word holds {@link #OWN_BITS} coefficients, and above them a copy of the next {@link
 * #BATCH}. So the lowest word alone decides that many steps, and every word can then take them
 * without its neighbours, in a loop that is vectorised.
 */
final class BitPlanes {
  static final int BATCH = 16;
  static final int OWN_BITS = Long.SIZE - BATCH;

  private static final long OWN = (1L << OWN_BITS) - 1;

  private BitPlanes() {}

  static long[] zero(int n, Scratch scratch) {
    return scratch.longs(wordsInUse(n, 0) + 1);
  }

  /** Only n coefficients of v and w matter, and they have sunk to start at 2n - steps. */
  static int wordsInUse(int n, int steps) {
    return Math.min(2 * n, 3 * n - steps) / OWN_BITS + 1;
  }

  static void flip(long[] plane, int exponent) {
    plane[exponent / OWN_BITS] ^= 1L << (exponent % OWN_BITS);
  }

  /** Takes the bit of weight 1 or 2 from each of the n coefficients. */
  static void loadReversed(short[] a, int n, int bit, long[] g) {
    for (int word = 0, end = n; end > 0; word++, end -= OWN_BITS) {
      long bits = 0;
      for (int i = Math.max(0, end - OWN_BITS); i < end; i++) {
        bits = 2 * bits + (a[i] & bit);
      }
      g[word] = bits >>> (bit - 1);
    }
  }

  /** Takes v from f[0] + x^2·v. */
  static void storeReversed(long[] f, int n, short[] v) {
    copyNeighbours(f, n / OWN_BITS + 1);
    for (int word = 0, end = n; end > 0; word++, end -= OWN_BITS) {
      long bits = f[word] >>> 2;
      for (int i = end - 1; i >= Math.max(0, end - OWN_BITS); i--, bits >>>= 1) {
        v[i] = (short) (bits & 1);
      }
    }
  }

  static void copyNeighbours(long[] plane, int words) {
    for (int i = 0; i < words; i++) {
      plane[i] = (plane[i] & OWN) | plane[i + 1] << OWN_BITS;
    }
  }

  /** One bit, as a mask. */
  static long bit(long bits, int index) {
    return bits << (63 - index) >> 63;
  }
}
