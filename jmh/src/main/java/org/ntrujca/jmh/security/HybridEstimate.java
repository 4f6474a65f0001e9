package org.ntrujca.jmh.security;

import static org.ntrujca.jmh.security.Bits.lg;
import static org.ntrujca.jmh.security.Bits.lgChoose;

import java.util.function.IntPredicate;

/**
 * Sections 4 and 5 of the NTRU Prime paper, for the field with p coefficients modulo q and a secret
 * f of weight 2t. The hybrid attack guesses k coefficients of f by meeting in the middle, and finds
 * the others by lattice reduction. The paper calls k w'.
 */
record HybridEstimate(int p, int q, int t) {
  private static final int LEAST_BLOCK = 60;

  /** A reduction with block size b, and its cost. */
  record Reduction(int b, int rounds, double bits) {
    static final Reduction IMPOSSIBLE = new Reduction(0, 0, Double.POSITIVE_INFINITY);
  }

  /** The attack with the least k at which reducing costs no more than guessing. */
  record Balance(int k, double guessing, Reduction reduction) {}

  /** The level that the paper's method assigns. */
  int level() {
    return (int) Math.min(balance().guessing(), meetInTheMiddle());
  }

  /** A search for all of f, which has 2(p - t) equivalent forms. */
  double meetInTheMiddle() {
    return (lgChoose(p, 2 * t) + 2 * t - lg(2 * (p - t))) / 2 + lg((double) p * t);
  }

  Balance balance() {
    int k = least(1, p - 1, each -> balanceAt(each).reduction().bits() <= guessing(each));
    return balanceAt(k);
  }

  /** The paper carries w over from its last probe. Tied to the guessing, it depends on no path. */
  private Balance balanceAt(int k) {
    double guessing = guessing(k);
    return new Balance(k, guessing, reduction((int) Math.max(0, guessing), k));
  }

  /** Half the entropy of k coefficients of f, less that of its equivalent forms. */
  double guessing(int k) {
    double entropy = 0;
    for (int a = Math.max(0, 2 * t - p + k); a <= Math.min(2 * t, k); a++) {
      double lgChanceOfEach = lgChoose(p - k, 2 * t - a) - lgChoose(p, 2 * t) - a;
      entropy -= Math.pow(2, a + lgChoose(k, a) + lgChanceOfEach) * lgChanceOfEach;
    }
    return (entropy - lg(2 * (p - t))) / 2;
  }

  /**
   * Reduces the basis without its first w vectors and its last k. The cost is the paper's equation
   * 5, for enumeration.
   */
  Reduction reduction(int w, int k) {
    int n = 2 * p - w - k;
    double target = (p - w) * Math.log(q) / ((double) n * n) - Math.log(2) / n;
    if (n <= LEAST_BLOCK || BkzSimulator.rounds(n, n, target).isEmpty()) {
      return Reduction.IMPOSSIBLE;
    }
    int b = least(LEAST_BLOCK, n, each -> BkzSimulator.rounds(n, each, target).isPresent());
    int rounds = BkzSimulator.rounds(n, b, target).orElseThrow();
    double nodes = 0.000784314 * b * b + 0.366078 * b - 6.125;
    return new Reduction(b, rounds, nodes + lg((double) n * rounds) + 7);
  }

  /** By bisection, the least number in (failing, passing] that passes the test. */
  private static int least(int failing, int passing, IntPredicate test) {
    if (passing - failing <= 1) {
      return passing;
    }
    int middle = (failing + passing + 1) / 2;
    return test.test(middle) ? least(failing, middle, test) : least(middle, passing, test);
  }
}
