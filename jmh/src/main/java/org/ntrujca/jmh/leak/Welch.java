package org.ntrujca.jmh.leak;

import java.util.Arrays;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.math3.util.MathArrays;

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
  static Welch worst(double[] first, double[] second) {
    double[] a = Arrays.stream(first).sorted().toArray();
    double[] b = Arrays.stream(second).sorted().toArray();
    double[] pooled = Arrays.stream(MathArrays.concatenate(a, b)).sorted().toArray();
    SummaryStatistics keptA = new SummaryStatistics();
    SummaryStatistics keptB = new SummaryStatistics();
    Welch worst = new Welch(0, 1);
    for (int k = 1; k <= CROPS + 1; k++) {
      double quantile = k <= CROPS ? 1 - Math.pow(2, -k / 10.0) : 1;
      double limit = pooled[(int) (quantile * (pooled.length - 1))];
      if (extend(keptA, a, limit) && extend(keptB, b, limit)) {
        double variance = keptA.getVariance() / keptA.getN() + keptB.getVariance() / keptB.getN();
        Welch cropped = new Welch(keptA.getMean() - keptB.getMean(), Math.sqrt(variance));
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

  /** Adds the timings up to a new limit, and says whether enough are kept. */
  private static boolean extend(SummaryStatistics kept, double[] sorted, double limit) {
    for (int i = (int) kept.getN(); i < sorted.length && sorted[i] <= limit; i++) {
      kept.addValue(sorted[i]);
    }
    return kept.getN() > 1 && kept.getN() >= LEAST_SHARE * sorted.length;
  }
}
