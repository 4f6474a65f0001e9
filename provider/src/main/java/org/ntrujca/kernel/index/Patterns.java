package org.ntrujca.kernel.index;

import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Wipe;

/**
 * Algorithm 1, pattern finding: the terms of b, paired from the top and grouped into lists.
 *
 * <p>The paper has a list L_l for each length l. A ternary b has two, for a + X^l·a and a - X^l·a,
 * so a list's <i>shape</i> is 2l, plus 1 if the signs are opposite. Lists are linked, and name a
 * pair by the index of its upper term. A pattern that occurs once gets no list, since building it
 * would save nothing: its terms are <i>loose</i>, and so is that of L_0.
 *
 * <p>No step of the search branches on a term, since such a branch would often be mispredicted.
 */
final class Patterns extends SortedTerms {
  /** Ends a list. Term 0 is never the upper one of a pair. */
  private static final int END = 0;

  final short[] loose;
  private int looseTerms;

  /** The shapes of all pairs, then the distinct ones, and at last those of the lists. */
  private final short[] shapes;

  /** By shape, the first pair of each list so far. All END between calls. */
  private final short[] heads;

  private final short[] firstPairs;
  private final short[] nextPairs;
  private int lists;

  Patterns(int n, int weight) {
    super(n, weight);
    loose = new short[weight];
    shapes = new short[weight / 2];
    heads = new short[2 * n];
    firstPairs = new short[weight / 2];
    nextPairs = new short[weight];
  }

  @Override
  void read(short[] terms, int from) {
    super.read(terms, from);
    linkPairs();
    separateLooseTerms(dropRepeatedShapes());
  }

  private void linkPairs() {
    for (int i = 0; i < shapes.length; i++) {
      int pair = d.length - 1 - 2 * i;
      int shape = 2 * gap(pair - 1) + opposite(pair - 1);
      shapes[i] = (short) shape;
      nextPairs[pair] = heads[shape];
      heads[shape] = (short) pair;
    }
  }

  /** Keeps the shape of each pair that ends a list, and returns how many those are. */
  private int dropRepeatedShapes() {
    int distinct = 0;
    for (int i = 0; i < shapes.length; i++) {
      shapes[distinct] = shapes[i];
      distinct -= endsList(d.length - 1 - 2 * i);
    }
    return distinct;
  }

  /** Writes each shape both as a list and as loose terms, and lets one of the two stay. */
  private void separateLooseTerms(int distinct) {
    int kept = 0;
    int terms = d.length % 2;
    System.arraycopy(d, 0, loose, 0, terms);
    for (int i = 0; i < distinct; i++) {
      short shape = shapes[i];
      short pair = heads[shape];
      heads[shape] = END;
      shapes[kept] = shape;
      firstPairs[kept] = pair;
      loose[terms] = d[pair - 1];
      loose[terms + 1] = d[pair];
      int occursOnce = endsList(pair);
      kept += 1 & ~occursOnce;
      terms += 2 & occursOnce;
    }
    lists = kept;
    looseTerms = terms;
  }

  /** A mask. */
  private int endsList(int pair) {
    return Masks.less(nextPairs[pair], END + 1);
  }

  int lists() {
    return lists;
  }

  int looseTerms() {
    return looseTerms;
  }

  int length(int list) {
    return shapes[list] >> 1;
  }

  boolean hasOppositeSigns(int list) {
    return (shapes[list] & 1) == 1;
  }

  /** Writes the upper term of each pair in a list, and returns how many they are. */
  int copyList(int list, short[] terms) {
    int size = 0;
    for (int pair = firstPairs[list]; pair != END; pair = nextPairs[pair]) {
      terms[size++] = d[pair];
    }
    return size;
  }

  @Override
  void wipe() {
    super.wipe();
    Wipe.all(loose);
    Wipe.all(shapes);
    Wipe.all(firstPairs);
    Wipe.all(nextPairs);
    lists = 0;
    looseTerms = 0;
  }
}
