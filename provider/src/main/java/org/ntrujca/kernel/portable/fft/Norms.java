package org.ntrujca.kernel.portable.fft;

import org.ntrujca.ring.Weights;

/**
 * Public upper bounds on the centred coefficients of an operand.
 *
 * @param max on their magnitudes
 * @param sum on the sum of their magnitudes
 * @param length on the root of the sum of their squares
 */
public record Norms(double max, double sum, double length) {
  /** Any n coefficients modulo q. */
  public static Norms dense(int n, int q) {
    int max = q / 2;
    return new Norms(max, (double) max * n, max * Math.sqrt(n));
  }

  public static Norms trits(int n) {
    return dense(n, 3);
  }

  /** By Young's inequality: a norm of P1·P2 is at most that of one part times the other's sum. */
  public static Norms sparse(Weights weights) {
    int lighter = Math.min(weights.first(), weights.second());
    int heavier = Math.max(weights.first(), weights.second());
    return new Norms(
        lighter + 1,
        lighter * heavier + weights.third(),
        lighter * Math.sqrt(heavier) + Math.sqrt(weights.third()));
  }

  /** Those of 1 + 3F, if these are the norms of F. */
  public Norms tripledPlusOne() {
    return new Norms(3 * max + 1, 3 * sum + 1, 3 * length + 1);
  }

  /** Bounds that hold for either kind of operand. */
  public Norms or(Norms other) {
    return new Norms(
        Math.max(max, other.max), Math.max(sum, other.sum), Math.max(length, other.length));
  }

  public boolean covers(Norms other) {
    return max >= other.max && sum >= other.sum && length >= other.length;
  }
}
