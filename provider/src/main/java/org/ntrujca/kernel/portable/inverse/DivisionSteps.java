package org.ntrujca.kernel.portable.inverse;

import org.ntrujca.ring.Masks;

/**
 * The schedule of inversion by division steps (Bernstein and Yang), common to every field.
 *
 * <p>f starts as the ring's polynomial and g as the element, both with their coefficients reversed;
 * v = 0 and w = 1. Each of 2n - 1 steps multiplies v by x, cancels the constant term of g with a
 * multiple of f, does the same to w with v, and divides g by x. If the step <i>swaps</i>, f and v
 * take the old values of g and w. At the end the inverse is v / f[0], reversed.
 *
 * <p>The paper exchanges before it cancels. That changes only the common scale of g and w.
 */
final class DivisionSteps {
  private final int n;
  private int step = -1;
  private int delta = 1;

  DivisionSteps(int n) {
    this.n = n;
  }

  /** Moves to the next step, if there is one. */
  boolean next() {
    return ++step < 2 * n - 1;
  }

  /** Decides this step. Takes a mask, true if g[0] is not zero; returns one, true to swap. */
  int swaps(int cancels) {
    int swap = cancels & Masks.less(0, delta);
    delta = (delta ^ swap) - swap + 1;
    return swap;
  }

  /** The highest coefficient of f and g that can still reach the constant term. */
  int topOfRemainders() {
    return Math.min(n, 2 * n - 1 - step);
  }

  /** The highest coefficient of v and w that can be in use. */
  int topOfCofactors() {
    return Math.min(n - 1, step);
  }

  /** A mask, after the last step: true if the element has an inverse. */
  int foundInverse() {
    return Masks.isZero(delta);
  }
}
