package org.ntrujca.kernel.portable.inverse;

import static org.ntrujca.kernel.portable.inverse.BitPlanes.BATCH;
import static org.ntrujca.kernel.portable.inverse.BitPlanes.bit;

import org.ntrujca.kernel.Scratch;

/** {@link DivisionSteps} modulo 2 and x^n - 1, on {@link BitPlanes}. */
public final class BinaryInversion {
  private BinaryInversion() {}

  /** Reads the low bit of each coefficient. Returns a mask: true if there is an inverse. */
  public static int invert(int n, short[] a, short[] inverse, Scratch scratch) {
    long[] f = BitPlanes.zero(n, scratch);
    long[] g = BitPlanes.zero(n, scratch);
    BitPlanes.flip(f, 0);
    BitPlanes.flip(f, n);
    BitPlanes.loadReversed(a, n, 1, g);
    BitPlanes.flip(g, 2 * n);

    DivisionSteps steps = new DivisionSteps(n);
    for (int done = 0; done < 2 * n - 1; done += BATCH) {
      takeBatch(steps, Math.min(BATCH, 2 * n - 1 - done), f, g, BitPlanes.wordsInUse(n, done));
    }
    BitPlanes.storeReversed(f, n, inverse);
    return steps.foundInverse();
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
    int decisions = decide(f[0], g[0], steps, count);
    BitPlanes.copyNeighbours(f, words);
    BitPlanes.copyNeighbours(g, words);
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
}
