package org.ntrujca.kernel.index;

import org.ntrujca.ring.Ring;

/** What one product writes to: the sum c, and pattern polynomials. */
final class ProductBuffers {
  final Accumulator c;
  final PatternTables tables;
  private int patternsBuilt;

  ProductBuffers(Ring ring) {
    c = new Accumulator(ring);
    tables = new PatternTables(ring.n());
  }

  /** Writes a ± X^-l·a to the numbered table, and returns it. */
  Rotations buildPattern(DenseOperand a, int l, boolean opposite, int number) {
    Rotations p = tables.get(number);
    a.writePattern(l, opposite, p);
    patternsBuilt++;
    return p;
  }

  /** The vector additions made here so far. As in the paper, a pattern polynomial costs one. */
  int additions() {
    return c.additions() + patternsBuilt;
  }
}
