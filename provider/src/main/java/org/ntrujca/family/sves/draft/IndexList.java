package org.ntrujca.family.sves.draft;

import org.ntrujca.family.sves.TermOrder;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Workspace;

/**
 * A binary polynomial as the positions of each part's ones, in descending order (the paper's
 * section 4.6). Both ways are constant time.
 */
final class IndexList {
  private IndexList() {}

  /** Sorts the polynomial's terms, and writes them. */
  static byte[] write(DraftSet set, SparsePolynomial polynomial, Workspace work) {
    TermOrder.descending(polynomial, work);
    byte[] bytes = work.bytes(polynomial.terms().length * set.positionBytes());
    Octets.writeNumbers(polynomial.terms(), set.positionBytes(), bytes);
    return bytes;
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
