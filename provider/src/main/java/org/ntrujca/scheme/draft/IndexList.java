package org.ntrujca.scheme.draft;

import org.ntrujca.kernel.Kernel;
import org.ntrujca.params.DraftSet;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.sves.TermOrder;

/**
 * A binary polynomial as the positions of each part's ones, in descending order (the paper's
 * section 4.6). Both ways are constant time.
 */
final class IndexList {
  private IndexList() {}

  /** Sorts the polynomial's terms, and writes them. */
  static void write(
      DraftSet set, Kernel kernel, SparsePolynomial polynomial, byte[] bytes, int offset) {
    TermOrder.descending(kernel, polynomial);
    Octets.writeNumbers(polynomial.terms(), set.positionBytes(), bytes, offset);
  }

  /** Returns a mask: true if each part descends strictly from below N. */
  static int read(DraftSet set, byte[] bytes, int offset, SparsePolynomial polynomial) {
    short[] terms = polynomial.terms();
    Octets.readNumbers(bytes, offset, set.positionBytes(), terms);
    int valid = Masks.TRUE;
    int from = 0;
    for (int weight : polynomial.weights().parts()) {
      int bound = set.ring().n();
      for (int i = from; i < from + weight; i++) {
        int position = Short.toUnsignedInt(terms[i]);
        valid &= Masks.less(position, bound);
        bound = position;
      }
      from += weight;
    }
    return valid;
  }
}
