package org.ntrujca.kernel.index;

import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Wipe;

/**
 * The sum c of rotations, and the inner loop that all methods share.
 *
 * <p>Sums have 16 bits, twice as many to a register as the paper's. Modulo 2048 they may wrap.
 * Modulo a prime they may not, and 140 rotations modulo 587 already could, so a bound on the lanes
 * is kept and they are reduced whenever the next addition might overflow. One addition always fits
 * after that: a reduced lane and a pattern polynomial are each below q < 2^14.
 */
final class Accumulator {
  private final Ring ring;
  private final Barrett barrett;

  /** In the order of a window of {@link Rotations}. */
  private final short[] c;

  private final short[] scratch;
  private int magnitude;
  private int additions;

  Accumulator(Ring ring) {
    this.ring = ring;
    this.barrett = new Barrett(ring.q());
    int lanes = Rotations.wholeVectors(ring.n());
    this.scratch = new short[ring.hasPrimeModulus() ? lanes : 0];
    this.c = new short[lanes];
  }

  /** c += term·v, for each of the first so many terms. */
  void add(Rotations v, short[] terms, int count) {
    for (int i = 0; i < count; i++) {
      add(v, terms[i]);
    }
  }

  /** c += term·v, for a term ±X^s. */
  void add(Rotations v, short term) {
    if (magnitude + v.magnitude > Short.MAX_VALUE) {
      reduce();
    }
    magnitude += v.magnitude;
    additions++;
    int window = Rotations.bounded(ring.n() - SparsePolynomial.position(term));
    if (term < 0) {
      subtract(c, v.lanes, window);
    } else {
      add(c, v.lanes, window);
    }
  }

  /** Writes c as an element and starts again from zero, keeping no trace. */
  void moveTo(short[] element) {
    reduce();
    int n = ring.n();
    System.arraycopy(c, 0, element, 1, n - 1);
    element[0] = c[n - 1];
    Wipe.all(c);
    Wipe.all(scratch);
    magnitude = 0;
  }

  /** How many vectors have ever been added. */
  int additions() {
    return additions;
  }

  private void reduce() {
    if (ring.hasPrimeModulus()) {
      barrett.reduce(c, scratch);
      magnitude = ring.q() - 1;
    } else {
      keepBits(c, ring.q() - 1);
    }
  }

  private static void add(short[] c, char[] v, int window) {
    for (int k = 0; k < c.length; k++) {
      c[k] = (short) (c[k] + v[k + window]);
    }
  }

  private static void subtract(short[] c, char[] v, int window) {
    for (int k = 0; k < c.length; k++) {
      c[k] = (short) (c[k] - v[k + window]);
    }
  }

  private static void keepBits(short[] c, int bits) {
    for (int k = 0; k < c.length; k++) {
      c[k] = (short) (c[k] & bits);
    }
  }
}
