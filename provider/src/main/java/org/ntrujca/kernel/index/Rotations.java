package org.ntrujca.kernel.index;

import org.ntrujca.ring.Wipe;

/**
 * A polynomial v unrolled over 2n lanes, so that X^s·v is the n lanes from n - s, for 0 <= s < n.
 *
 * <p>Such a window holds the coefficients in the order 1, 2, ..., n - 1, 0. In that order a product
 * with X only slides the window, in both rings: the lane that enters is lane[i] = lane[i + n]
 * modulo X^n - 1, and lane[i] = lane[i + n] + lane[i + n - 1] modulo X^n - X - 1.
 */
final class Rotations {
  /** The 16-bit lanes in the widest vector register. */
  private static final int VECTOR = 32;

  /**
   * Signed numbers despite their type. C2 vectorises a loop with a variable offset only if it can
   * tell that the target is not the source, so every such loop runs between char[] and short[].
   */
  final char[] lanes;

  /** No lane is further than this from zero. It is 0 for q = 2048, where overflow does no harm. */
  int magnitude;

  Rotations(int n) {
    lanes = new char[wholeVectors(n + wholeVectors(n))];
  }

  /**
   * Rounds the length of a loop up, so that its number of scalar steps does not depend on where the
   * array happens to lie. What the extra lanes hold never reaches a result.
   */
  static int wholeVectors(int length) {
    return (length + VECTOR - 1) & -VECTOR;
  }

  /**
   * Returns an offset below 2^12 unchanged. JDK 17 vectorises {@code v[i + offset]} only when it
   * sees such a bound.
   */
  static int bounded(int offset) {
    return offset & 0xfff;
  }

  void wipe() {
    Wipe.all(lanes);
  }
}
