package org.ntrujca.kernel.index;

import org.ntrujca.ring.Ring;

/**
 * The sliding window of Lee et al. (the paper's section 3.1): the pattern polynomials of all
 * lengths up to w are built in advance, and two terms that are that close cost one addition.
 */
public final class Lee extends IndexMultiplier<SortedTerms> {
  private static final int W = 5;

  private final boolean storesTables;

  private Lee(Ring ring, boolean storesTables) {
    super(ring);
    this.storesTables = storesTables;
  }

  /** Builds the tables for every product, as the paper's Table 1 does. */
  public static Lee withoutStoredTables(Ring ring) {
    return new Lee(ring, false);
  }

  /** Builds the tables of h once for each key. Other operands still need theirs built. */
  public static Lee withStoredTables(Ring ring) {
    return new Lee(ring, true);
  }

  @Override
  SortedTerms newPart(int n, int weight) {
    return new SortedTerms(n, weight);
  }

  @Override
  void precompute(DenseOperand h) {
    if (storesTables) {
      for (int table = 0; table < 2 * W; table++) {
        h.writePattern(table % W + 1, table >= W, h.stored.get(table));
      }
    }
  }

  @Override
  void accumulate(DenseOperand a, SortedTerms b, ProductBuffers work) {
    PatternTables tables = a.stored.isEmpty() ? buildTables(a, b, work) : a.stored;
    int i = b.d.length - 1;
    while (i >= 0) {
      int l = i > 0 ? b.gap(i - 1) : 0;
      if (1 <= l && l <= W) {
        work.c.add(tables.get(W * b.opposite(i - 1) + l - 1), b.d[i]);
        i -= 2;
      } else {
        work.c.add(a.rotations, b.d[i]);
        i -= 1;
      }
    }
  }

  /** The w sums, then the w differences unless b is binary. */
  private static PatternTables buildTables(DenseOperand a, SortedTerms b, ProductBuffers work) {
    int count = b.isBinary() ? W : 2 * W;
    for (int table = 0; table < count; table++) {
      work.buildPattern(a, table % W + 1, table >= W, table);
    }
    return work.tables;
  }
}
