package org.ntrujca.kernel.index;

import java.util.Arrays;
import org.ntrujca.ring.Ring;

/** The dense operand a, from which rotations and pattern polynomials are taken. */
final class DenseOperand {
  final Rotations rotations;

  /** Pattern polynomials that are kept with a key. Empty unless a method has stored some. */
  final PatternTables stored;

  private final Ring ring;

  /** The lanes of {@link #rotations} in the other type, and room to read n lanes past them. */
  private final short[] source;

  DenseOperand(Ring ring) {
    this.ring = ring;
    this.rotations = new Rotations(ring.n());
    this.stored = new PatternTables(ring.n());
    this.source = new short[rotations.lanes.length + ring.n()];
  }

  /** Takes an element as the new a. */
  void load(short[] element) {
    unroll(element);
    char[] lanes = rotations.lanes;
    if (ring.hasPrimeModulus()) {
      centre(source, lanes.length, ring.q());
      rotations.magnitude = ring.q() / 2;
    }
    copy(source, lanes);
  }

  /**
   * Writes P = a + X^-l·a, that is P[j] = a[j] + a[j + l], or the difference if the two terms have
   * opposite signs. Rotations by l or more are valid: X^s·P = X^s·a ± X^(s - l)·a.
   */
  void writePattern(int l, boolean opposite, Rotations p) {
    int n = ring.n();
    boolean periodic = ring.shape() == Ring.Shape.CYCLIC;
    int length = periodic ? Rotations.wholeVectors(n) : p.lanes.length;
    if (opposite) {
      subtractShifted(source, Rotations.bounded(l), p.lanes, length);
    } else {
      addShifted(source, Rotations.bounded(l), p.lanes, length);
    }
    if (periodic) {
      System.arraycopy(p.lanes, 0, p.lanes, n, n);
    }
    p.magnitude = 2 * rotations.magnitude;
  }

  void wipe() {
    Arrays.fill(source, 0, rotations.lanes.length, (short) 0);
    rotations.wipe();
    stored.wipe();
  }

  private void unroll(short[] element) {
    int n = ring.n();
    System.arraycopy(element, 1, source, n, n - 1);
    source[2 * n - 1] = element[0];
    if (ring.shape() == Ring.Shape.CYCLIC) {
      System.arraycopy(source, n, source, 0, n);
    } else {
      for (int i = 1; i < n; i++) {
        source[i] = (short) ring.normalise(source[i + n] + source[i + n - 1]);
      }
    }
  }

  /**
   * Maps [0, q) to [-q/2, q/2], which doubles the additions that fit between two reductions. There
   * are two loops because C2 vectorises a shift only of a lane that it has just loaded.
   */
  private static void centre(short[] a, int length, int q) {
    int half = q / 2;
    for (int i = 0; i < length; i++) {
      a[i] = (short) (a[i] - half - 1);
    }
    for (int i = 0; i < length; i++) {
      a[i] = (short) (a[i] - half + ((a[i] >> 15) & q));
    }
  }

  private static void copy(short[] a, char[] copy) {
    for (int i = 0; i < copy.length; i++) {
      copy[i] = (char) a[i];
    }
  }

  private static void addShifted(short[] a, int l, char[] p, int length) {
    for (int j = 0; j < length; j++) {
      p[j] = (char) (a[j] + a[j + l]);
    }
  }

  private static void subtractShifted(short[] a, int l, char[] p, int length) {
    for (int j = 0; j < length; j++) {
      p[j] = (char) (a[j] - a[j + l]);
    }
  }
}
