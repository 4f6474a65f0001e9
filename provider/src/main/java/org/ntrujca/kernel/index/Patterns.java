package org.ntrujca.kernel.index;

import java.util.Arrays;

/**
 * Algorithm 1, pattern finding: the terms of b, paired from the top and grouped into lists.
 *
 * <p>The paper has a list L_l for each length l. A ternary b has two, for a + X^l·a and a - X^l·a,
 * so a list's <i>shape</i> is 2l, plus 1 if the signs are opposite. Only lists that are not empty
 * are kept. They are linked, and name a pair of terms (i, i + 1) by i. L_0 is term 0 if the weight
 * is odd.
 */
final class Patterns extends SortedTerms {
  /** Ends a list. Pair 0 is found last and so is never the successor of another. */
  static final int END = 0;

  /** By shape, the first pair of each list so far. All END between calls. */
  private final short[] heads;

  private final short[] shapes;
  private final short[] firstPairs;
  private final short[] nextPairs;
  private int lists;

  Patterns(int n, int weight) {
    super(n, weight);
    heads = new short[2 * n];
    shapes = new short[weight / 2];
    firstPairs = new short[weight / 2];
    nextPairs = new short[weight];
  }

  @Override
  void read(short[] terms, int from) {
    super.read(terms, from);
    int found = 0;
    for (int i = d.length - 2; i >= 0; i -= 2) {
      int shape = 2 * gap(i) + opposite(i);
      short head = heads[shape];
      nextPairs[i] = head;
      heads[shape] = (short) i;
      // The shape stays only if its list was empty; a branch here would often be mispredicted.
      shapes[found] = (short) shape;
      found += (head - 1) >>> 31;
    }
    for (int list = 0; list < found; list++) {
      firstPairs[list] = heads[shapes[list]];
      heads[shapes[list]] = END;
    }
    lists = found;
  }

  int lists() {
    return lists;
  }

  int length(int list) {
    return shapes[list] >> 1;
  }

  boolean hasOppositeSigns(int list) {
    return (shapes[list] & 1) == 1;
  }

  int firstPair(int list) {
    return firstPairs[list];
  }

  int nextPair(int pair) {
    return nextPairs[pair];
  }

  @Override
  void wipe() {
    super.wipe();
    Arrays.fill(shapes, (short) 0);
    Arrays.fill(firstPairs, (short) 0);
    Arrays.fill(nextPairs, (short) END);
    lists = 0;
  }
}
