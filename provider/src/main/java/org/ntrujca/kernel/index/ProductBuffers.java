package org.ntrujca.kernel.index;

import org.ntrujca.ring.Ring;
import org.ntrujca.ring.Wipe;

/** What one product writes to: the sum c, and pattern polynomials. */
final class ProductBuffers {
  final Accumulator c;
  final PatternTables tables;

  /** Room for one list of {@link Patterns}. */
  final short[] list;

  private int patternsBuilt;

  ProductBuffers(Ring ring) {
    c = new Accumulator(ring);
    tables = new PatternTables(ring.n());
    list = new short[ring.n() / 2];
  }

  /** Writes a ± X^-l·a to the numbered table, and returns it. */
  Rotations buildPattern(DenseOperand a, int l, boolean opposite, int number) {
    Rotations p = tables.get(number);
    a.writePattern(l, opposite, p);
    patternsBuilt++;
    return p;
  }

  /** The sum wipes itself when it is taken. */
  void wipe() {
    tables.wipe();
    Wipe.all(list);
  }

  /** The vector additions made here so far. As in the paper, a pattern polynomial costs one. */
  int additions() {
    return c.additions() + patternsBuilt;
  }
}
