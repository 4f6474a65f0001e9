package org.ntrujca.kernel.portable.inverse;

import static org.ntrujca.kernel.portable.inverse.BitPlanes.BATCH;
import static org.ntrujca.kernel.portable.inverse.BitPlanes.bit;

import org.ntrujca.kernel.Scratch;
import org.ntrujca.ring.Ring;

/**
 * {@link DivisionSteps} modulo 3. A polynomial is two {@link BitPlanes}: one marks the coefficients
 * that are not zero, and the other has their signs. The sign of a zero means nothing.
 */
public final class TernaryInversion {
  /** Whether a step cancels, whether it subtracts to do so, and whether it swaps. */
  private static final int DECISION_BITS = 3;

  private final long[] f;
  private final long[] fSigns;
  private final long[] g;
  private final long[] gSigns;

  private TernaryInversion(int n, Scratch scratch) {
    f = BitPlanes.zero(n, scratch);
    fSigns = BitPlanes.zero(n, scratch);
    g = BitPlanes.zero(n, scratch);
    gSigns = BitPlanes.zero(n, scratch);
  }

  /** Returns a mask: true if there is an inverse. */
  public static int invert(Ring ring, short[] a, short[] inverse, Scratch scratch) {
    int n = ring.n();
    TernaryInversion inversion = new TernaryInversion(n, scratch);
    inversion.load(ring, a);
    DivisionSteps steps = new DivisionSteps(n);
    for (int done = 0; done < 2 * n - 1; done += BATCH) {
      long decisions = inversion.decide(steps, Math.min(BATCH, 2 * n - 1 - done));
      inversion.takeBatch(decisions, BitPlanes.wordsInUse(n, done));
    }
    inversion.store(n, inverse, scratch.shorts(n));
    return steps.foundInverse();
  }

  private void load(Ring ring, short[] a) {
    int n = ring.n();
    BitPlanes.flip(f, 0);
    for (int i = ring.shape() == Ring.Shape.TRINOMIAL ? n - 1 : n; i <= n; i++) {
      BitPlanes.flip(f, i);
      BitPlanes.flip(fSigns, i);
    }
    BitPlanes.loadReversed(a, n, 1, g);
    BitPlanes.loadReversed(a, n, 2, gSigns);
    for (int i = 0; i < g.length; i++) {
      g[i] |= gSigns[i];
    }
    BitPlanes.flip(g, 2 * n);
  }

  /** Multiplies v by f[0], which is its own inverse. */
  private void store(int n, short[] inverse, short[] signs) {
    int sign = (int) fSigns[0] & 1;
    BitPlanes.storeReversed(f, n, inverse);
    BitPlanes.storeReversed(fSigns, n, signs);
    for (int i = 0; i < n; i++) {
      inverse[i] = (short) (inverse[i] + (inverse[i] & (signs[i] ^ sign)));
    }
  }

  /** The decisions of a batch, lowest first. Steps beyond the last leave f alone. */
  private long decide(DivisionSteps steps, int count) {
    long lowF = f[0];
    long lowFSigns = fSigns[0];
    long lowG = g[0];
    long lowGSigns = gSigns[0];
    long decisions = 0;
    for (int step = 0; step < count; step++) {
      long cancels = bit(lowG, 0);
      long subtracts = ~bit(lowFSigns ^ lowGSigns, 0);
      long swaps = steps.swaps((int) cancels);
      long term = lowF & cancels;
      long termSigns = lowFSigns ^ subtracts;
      long turned = turned(lowG, lowGSigns, term, termSigns);
      lowF ^= (lowF ^ lowG) & swaps;
      lowFSigns ^= (lowFSigns ^ lowGSigns) & swaps;
      lowG = ((lowG ^ term) | turned) >>> 1;
      lowGSigns = (termSigns ^ turned) >>> 1;
      decisions |= -(cancels + 2 * subtracts + 4 * swaps) << (DECISION_BITS * step);
    }
    return decisions;
  }

  private void takeBatch(long decisions, int words) {
    BitPlanes.copyNeighbours(f, words);
    BitPlanes.copyNeighbours(fSigns, words);
    BitPlanes.copyNeighbours(g, words);
    BitPlanes.copyNeighbours(gSigns, words);
    for (int step = 0; step < BATCH; step++) {
      takeStep(decisions >>> (DECISION_BITS * step), words);
    }
  }

  private void takeStep(long decision, int words) {
    long cancels = bit(decision, 0);
    long subtracts = bit(decision, 1);
    long swaps = bit(decision, 2);
    for (int i = 0; i < words; i++) {
      long oldF = f[i];
      long oldFSigns = fSigns[i];
      long oldG = g[i];
      long oldGSigns = gSigns[i];
      long term = oldF & cancels;
      long termSigns = oldFSigns ^ subtracts;
      long turned = turned(oldG, oldGSigns, term, termSigns);
      f[i] = oldF ^ ((oldF ^ oldG) & swaps);
      fSigns[i] = oldFSigns ^ ((oldFSigns ^ oldGSigns) & swaps);
      g[i] = ((oldG ^ term) | turned) >>> 1;
      gSigns[i] = (termSigns ^ turned) >>> 1;
    }
  }

  /**
   * Where x + y is not zero and has the opposite of y's sign. The sum is not zero there, and where
   * just one of x and y is not.
   */
  private static long turned(long x, long xSigns, long y, long ySigns) {
    return x & (xSigns ^ ySigns ^ y);
  }
}
