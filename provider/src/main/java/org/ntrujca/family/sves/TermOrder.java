package org.ntrujca.family.sves;

import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Workspace;

/** Puts secret terms into the orders that key formats ask for, in constant time. */
public final class TermOrder {
  private TermOrder() {}

  /** In each part the positive terms and then the negative ones, each by rising position. */
  public static void ascending(SparsePolynomial polynomial, Workspace work) {
    sortParts(polynomial, 1, work);
  }

  /** The reverse of {@link #ascending}. */
  public static void descending(SparsePolynomial polynomial, Workspace work) {
    sortParts(polynomial, -1, work);
  }

  /** Writes the positions of the 1s, then of the -1s, then of zeros while there is room. */
  public static void listPositions(short[] trits, short[] positions, Workspace work) {
    int[] words = work.ints(trits.length);
    for (int i = 0; i < words.length; i++) {
      int rank = (trits[i] + 3) & 3; // 0 for 1, 2 for -1 and 3 for 0
      words[i] = rank << Short.SIZE | i;
    }
    work.kernel().sort(words);
    for (int i = 0; i < positions.length; i++) {
      positions[i] = (short) words[i];
    }
  }

  /** The sign is a term's top bit, so it leads. */
  private static void sortParts(SparsePolynomial polynomial, int direction, Workspace work) {
    short[] terms = polynomial.terms();
    int start = 0;
    for (int weight : polynomial.weights().parts()) {
      int[] part = work.ints(weight);
      for (int i = 0; i < weight; i++) {
        part[i] = direction * Short.toUnsignedInt(terms[start + i]);
      }
      work.kernel().sort(part);
      for (int i = 0; i < weight; i++) {
        terms[start + i] = (short) (direction * part[i]);
      }
      start += weight;
    }
  }
}
