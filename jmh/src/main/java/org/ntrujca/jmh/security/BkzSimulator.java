package org.ntrujca.jmh.security;

import static org.apache.commons.math3.special.Gamma.logGamma;

import java.util.Arrays;
import java.util.OptionalInt;

/**
 * Chen and Nguyen's simulation of BKZ reduction. It follows the <i>profile</i> of a basis of volume
 * 1: the natural logarithms of the lengths of its Gram-Schmidt vectors.
 */
final class BkzSimulator {
  private static final int MAX_ROUNDS = 50;

  /** The root Hermite factor of the basis that the reduction starts from. */
  private static final double START = 1.01263;

  /** The mean profile of a fully reduced basis of dimension 50, in thousandths. */
  private static final int[] REDUCED = {
    481, 489, 463, 438, 420, 394, 379, 355, 338, 323, 310, 298, 283, 269, 247, 235, 224, 203, 183,
    164, 146, 124, 103, 81, 57, 36, 10, -13, -39, -62, -87, -116, -140, -169, -201, -227, -255,
    -285, -313, -344, -373, -404, -428, -459, -485, -507, -531, -548, -547, -520
  };

  private final int b;
  private final double[] profile;

  /** By dimension, the log length of a shortest vector at volume 1, by the Gaussian heuristic. */
  private final double[] shortest;

  private BkzSimulator(int n, int b) {
    this.b = b;
    profile = new double[n];
    Arrays.setAll(profile, i -> (n - 1 - 2 * i) * Math.log(START));
    shortest = new double[b + 1];
    Arrays.setAll(shortest, d -> logGamma(d / 2.0 + 1) / d - Math.log(Math.PI) / 2);
  }

  /** How many rounds block size b takes to reach a log root Hermite factor, if it ever does. */
  static OptionalInt rounds(int n, int b, double target) {
    BkzSimulator basis = new BkzSimulator(n, b);
    for (int round = 1; round <= MAX_ROUNDS; round++) {
      boolean changed = basis.runRound();
      if (basis.profile[0] / n <= target) {
        return OptionalInt.of(round);
      }
      if (!changed) {
        break;
      }
    }
    return OptionalInt.empty();
  }

  /** Puts a shortest vector of each block at its start. Returns whether that shortened any. */
  private boolean runRound() {
    int n = profile.length;
    int tail = n - REDUCED.length;
    double[] volumeBefore = new double[n + 1];
    for (int i = 0; i < n; i++) {
      volumeBefore[i + 1] = volumeBefore[i] + profile[i];
    }
    boolean changed = false;
    double volumeDone = 0;
    for (int k = 0; k < tail; k++) {
      int d = Math.min(b, n - k);
      double found = (volumeBefore[k + d] - volumeDone) / d + shortest[d];
      changed |= found < profile[k];
      profile[k] = changed ? found : profile[k];
      volumeDone += profile[k];
    }
    for (int j = 0; j < REDUCED.length; j++) {
      profile[tail + j] = (volumeBefore[n] - volumeDone) / REDUCED.length + REDUCED[j] / 1000.0;
    }
    return changed;
  }
}
