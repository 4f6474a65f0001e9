package org.ntrujca.kernel.portable.inverse;

import org.ntrujca.kernel.Scratch;

/**
 * {@link DivisionSteps} modulo 2 and x^n - 1.
 *
 * <p>Dividing w by x, in place of multiplying v by it, treats v and w just like f and g. So they
 * ride above them in the same two polynomials: g starts with the extra term x^2n, which is too high
 * ever to sway a step, and f ends as 1 + x^2·v.
 *
 * <p>Each word holds {@link #OWN_BITS} coefficients, and above them a copy of the next {@link
 * #BATCH}. So the lowest word alone decides that many steps, and every word can then take them
 * without its neighbours, in a loop that is vectorised.
 */
public final class BinaryInversion {
  private static final int BATCH = 16;
  private static final int OWN_BITS = Long.SIZE - BATCH;
  private static final long OWN = (1L << OWN_BITS) - 1;

  private BinaryInversion() {}

  /** Reads the low bit of each coefficient. Returns a mask: true if there is an inverse. */
  public static int invert(int n, short[] a, short[] inverse, Scratch scratch) {
    int words = 2 * n / OWN_BITS + 1;
    long[] f = scratch.longs(words + 1);
    long[] g = scratch.longs(words + 1);
    addTerm(f, 0);
    addTerm(f, n);
    loadReversed(a, n, g);
    addTerm(g, 2 * n);

    DivisionSteps steps = new DivisionSteps(n);
    for (int done = 0; done < 2 * n - 1; done += BATCH) {
      // Only n coefficients of v and w matter, and they have sunk to start at 2n - done.
      words = Math.min(2 * n, 3 * n - done) / OWN_BITS + 1;
      takeBatch(steps, Math.min(BATCH, 2 * n - 1 - done), f, g, words);
    }

    copyNeighbours(f, g, words);
    storeReversed(f, n, inverse);
    return steps.foundInverse();
  }

  private static void addTerm(long[] polynomial, int exponent) {
    polynomial[exponent / OWN_BITS] ^= 1L << (exponent % OWN_BITS);
  }

  private static void loadReversed(short[] a, int n, long[] g) {
    for (int word = 0, end = n; end > 0; word++, end -= OWN_BITS) {
      long bits = 0;
      for (int i = Math.max(0, end - OWN_BITS); i < end; i++) {
        bits = 2 * bits + (a[i] & 1);
      }
      g[word] = bits;
    }
  }

  /** Takes v from 1 + x^2·v. */
  private static void storeReversed(long[] f, int n, short[] inverse) {
    for (int word = 0, end = n; end > 0; word++, end -= OWN_BITS) {
      long bits = f[word] >>> 2;
      for (int i = end - 1; i >= Math.max(0, end - OWN_BITS); i--, bits >>>= 1) {
        inverse[i] = (short) (bits & 1);
      }
    }
  }

  private static void copyNeighbours(long[] f, long[] g, int words) {
    for (int i = 0; i < words; i++) {
      f[i] = (f[i] & OWN) | f[i + 1] << OWN_BITS;
      g[i] = (g[i] & OWN) | g[i + 1] << OWN_BITS;
    }
  }

  /**
   * Two bits for each step of a batch, lowest first: whether it cancels, and whether it swaps.
   * Steps beyond the last do neither, and so leave f alone.
   */
  private static int decide(long lowF, long lowG, DivisionSteps steps, int count) {
    long f = lowF;
    long g = lowG;
    int decisions = 0;
    for (int step = 0; step < count; step++) {
      int cancels = -((int) g & 1);
      int swaps = steps.swaps(cancels);
      long sum = g ^ (f & cancels);
      f ^= sum & swaps;
      g = sum >>> 1;
      decisions |= -(cancels + 2 * swaps) << (2 * step);
    }
    return decisions;
  }

  /** Deciding comes first: in the other order, JDK 17 often fails to vectorise the steps. */
  private static void takeBatch(DivisionSteps steps, int count, long[] f, long[] g, int words) {
    int decisions = decide(f[0] & OWN, g[0] & OWN, steps, count);
    copyNeighbours(f, g, words);
    for (int step = 0; step < BATCH; step += 2) {
      takeTwoSteps(decisions >>> (2 * step), f, g, words);
    }
  }

  private static void takeTwoSteps(int decisions, long[] f, long[] g, int words) {
    long firstCancels = bit(decisions, 0);
    long firstSwaps = bit(decisions, 1);
    long secondCancels = bit(decisions, 2);
    long secondSwaps = bit(decisions, 3);
    for (int i = 0; i < words; i++) {
      long firstSum = g[i] ^ (f[i] & firstCancels);
      long nextF = f[i] ^ (firstSum & firstSwaps);
      long secondSum = (firstSum >>> 1) ^ (nextF & secondCancels);
      f[i] = nextF ^ (secondSum & secondSwaps);
      g[i] = secondSum >>> 1;
    }
  }

  /** One bit, as a mask. */
  private static long bit(long bits, int index) {
    return bits << (63 - index) >> 63;
  }
}
