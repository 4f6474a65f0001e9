package org.ntrujca.kernel.index;

import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.SparseProducts;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;

/**
 * The hybrid that the paper proposes at the end of its section 3.3, without an algorithm. Our
 * reading gives each product to the method that can prepare the side which the key fixes.
 */
public final class Hybrid implements SparseProducts {
  private final Ring ring;

  public Hybrid(Ring ring) {
    this.ring = ring;
  }

  /** In r·h the dense side is fixed, so Lee's tables are built once. */
  @Override
  public Factor<SparsePolynomial> prepareDense(short[] h) {
    return Lee.withStoredTables(ring).prepareDense(h);
  }

  /** In F·e the sparse side is fixed, so its patterns are found once. */
  @Override
  public Factor<short[]> prepareSparse(SparsePolynomial f) {
    return new PatternMultiplication(ring).prepareSparse(f);
  }
}
