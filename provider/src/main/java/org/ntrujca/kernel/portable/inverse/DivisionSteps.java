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
 * <p>Dividing w by x, in place of multiplying v by it, treats v and w just like f and g. So they
 * ride above them in the same two polynomials: g starts with the extra term x^2n, which is too high
 * ever to sway a step, and f ends as f[0] + x^2·v.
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

  /** A mask, after the last step: true if the element has an inverse. */
  int foundInverse() {
    return Masks.isZero(delta);
  }
}
