package org.ntrujca.scheme.sves;

import org.ntrujca.kernel.Kernel;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Wipe;

/** Puts secret terms into the orders that key formats ask for, in constant time. */
public final class TermOrder {
  private TermOrder() {}

  /** In each part the positive terms and then the negative ones, each by rising position. */
  public static void ascending(Kernel kernel, SparsePolynomial polynomial) {
    sortParts(kernel, polynomial, 1);
  }

  /** The reverse of {@link #ascending}. */
  public static void descending(Kernel kernel, SparsePolynomial polynomial) {
    sortParts(kernel, polynomial, -1);
  }

  /** Writes the positions of the 1s, then of the -1s, then of zeros while there is room. */
  public static void listPositions(Kernel kernel, short[] trits, short[] positions) {
    int[] words = new int[trits.length];
    for (int i = 0; i < words.length; i++) {
      int rank = (trits[i] + 3) & 3; // 0 for 1, 2 for -1 and 3 for 0
      words[i] = rank << Short.SIZE | i;
    }
    kernel.sort(words);
    for (int i = 0; i < positions.length; i++) {
      positions[i] = (short) words[i];
    }
    Wipe.all(words);
  }

  /** The sign is a term's top bit, so it leads. */
  private static void sortParts(Kernel kernel, SparsePolynomial polynomial, int direction) {
    short[] terms = polynomial.terms();
    int start = 0;
    for (int weight : polynomial.weights().parts()) {
      int[] part = new int[weight];
      for (int i = 0; i < weight; i++) {
        part[i] = direction * Short.toUnsignedInt(terms[start + i]);
      }
      kernel.sort(part);
      for (int i = 0; i < weight; i++) {
        terms[start + i] = (short) (direction * part[i]);
      }
      Wipe.all(part);
      start += weight;
    }
  }
}
