package org.ntrujca.jmh.security;

import static org.apache.commons.math3.special.Gamma.logGamma;

/** Logarithms to base 2, in which counts of any size fit a double. */
final class Bits {
  private static final double LN_2 = Math.log(2);

  private Bits() {}

  static double lg(double x) {
    return Math.log(x) / LN_2;
  }

  /** The logarithm of the binomial coefficient C(n, k), for 0 <= k <= n. */
  static double lgChoose(int n, int k) {
    return (logGamma(n + 1) - logGamma(k + 1) - logGamma(n - k + 1)) / LN_2;
  }
}
