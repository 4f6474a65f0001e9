package org.ntrujca.jmh.leak;

import java.util.Arrays;

/**
 * Welch's t between two sets of timings.
 *
 * @param difference of the means, in the unit of the timings
 * @param error the standard error of that difference
 */
record Welch(double difference, double error) {
  /** dudect's line between noise and a leak. */
  static final double THRESHOLD = 4.5;

  private static final int CROPS = 100;

  /** A crop that leaves a class fewer timings than this share of it says nothing reliable. */
  private static final double LEAST_SHARE = 0.01;

  /**
   * The comparison with the largest |t|, among the whole sets and dudect's hundred crops. Crop k
   * keeps the timings up to the 1 - 2^(-k/10) quantile of both sets together.
   */
  static Welch worst(int[] first, int[] second) {
    Moments a = new Moments(first);
    Moments b = new Moments(second);
    int[] pooled = Arrays.copyOf(first, first.length + second.length);
    System.arraycopy(second, 0, pooled, first.length, second.length);
    Arrays.sort(pooled);

    Welch worst = new Welch(0, 1);
    for (int k = 1; k <= CROPS + 1; k++) {
      double quantile = k <= CROPS ? 1 - Math.pow(2, -k / 10.0) : 1;
      int limit = pooled[(int) (quantile * (pooled.length - 1))];
      a.extendTo(limit);
      b.extendTo(limit);
      if (a.isSubstantial() && b.isSubstantial()) {
        Welch cropped = new Welch(a.mean - b.mean, Math.sqrt(a.meanVariance() + b.meanVariance()));
        worst = cropped.magnitude() > worst.magnitude() ? cropped : worst;
      }
    }
    return worst;
  }

  /** |t|. */
  double magnitude() {
    return difference == 0 ? 0 : Math.abs(difference / error);
  }

  boolean leaks() {
    return magnitude() >= THRESHOLD;
  }

  /** Welford's running mean and variance of the timings up to a growing limit. */
  private static final class Moments {
    private final int[] sorted;
    private int count;
    private double mean;
    private double squares;

    Moments(int[] timings) {
      sorted = timings.clone();
      Arrays.sort(sorted);
    }

    void extendTo(int limit) {
      while (count < sorted.length && sorted[count] <= limit) {
        int timing = sorted[count++];
        double step = timing - mean;
        mean += step / count;
        squares += step * (timing - mean);
      }
    }

    boolean isSubstantial() {
      return count > 1 && count >= LEAST_SHARE * sorted.length;
    }

    double meanVariance() {
      return squares / (count - 1) / count;
    }
  }
}
