package org.ntrujca.jmh.failure;

import org.ntrujca.family.sves.eess.EessSet;
import org.ntrujca.ring.Weights;

/**
 * The polynomial 3(r·g + F·m') + m' that decryption sees modulo q. It fails if a coefficient lies
 * outside [-q/2, q/2). A <i>rate</i> is N times the probability of that for one coefficient, over
 * all keys and salts.
 */
record Noise(EessSet set, int q) {
  Noise(EessSet set) {
    this(set, set.ring().q());
  }

  /** Whether a failure is possible at all. Each term of r and of F adds at most 3. */
  boolean canWrap() {
    return 3 * 2 * terms() + 1 >= q / 2;
  }

  /** log2 of the rate if the coefficients of g are independent, and those of m' uniform too. */
  double log2Rate() {
    Distribution g = Distribution.trit((double) weightOfG() / n());
    Distribution m = Distribution.trit(2.0 / 3);
    Distribution coefficient = timesSparse(g).plus(timesSparse(m)).times(3).plus(m);
    return log2(n() * coefficient.outside(q / 2));
  }

  /**
   * log2 of the rate if r·g + F·m' is normal, and m' has as few zeros as the set allows. The tail
   * is the first term of its asymptotic series, which is too large by about one part in z².
   */
  double log2NormalRate() {
    double variance = (double) terms() * (weightOfG() + n() - set.dm0()) / n();
    double z = (q / 2 - 1) / (3 * Math.sqrt(variance));
    return log2(n() * Math.sqrt(2 / Math.PI) / z * Math.exp(-z * z / 2));
  }

  /**
   * A coefficient of r or F times a dense polynomial. If flat, it is a sum of so many of the dense
   * coefficients. In P1·P2 + P3, terms fall on one another and give coefficients of 2 and more,
   * which make the tail heavier. Those N coefficients are taken as independent.
   */
  private Distribution timesSparse(Distribution dense) {
    Weights weights = set.weights();
    if (!weights.isProductForm()) {
      return dense.sumOf(weights.total());
    }
    Distribution p2 = Distribution.trit((double) weights.second() / n());
    Distribution p3 = Distribution.trit((double) weights.third() / n());
    return p2.sumOf(weights.first()).plus(p3).times(dense).sumOf(n());
  }

  /** How many terms ±x^i r and F each have, once multiplied out. */
  private int terms() {
    Weights weights = set.weights();
    return weights.first() * weights.second() + weights.third();
  }

  private int weightOfG() {
    return 2 * set.dg() + 1;
  }

  private int n() {
    return set.ring().n();
  }

  private static double log2(double x) {
    return Math.log(x) / Math.log(2);
  }
}
