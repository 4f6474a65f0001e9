package org.ntrujca.kat;

import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/** Ring arithmetic by the definitions: the oracle for every multiplier. */
public final class Schoolbook {
  private Schoolbook() {}

  /** The product, as an element, of polynomials with any coefficients. */
  public static short[] multiply(Ring ring, short[] a, short[] b) {
    int n = ring.n();
    long[] sums = new long[2 * n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        sums[i + j] += (long) a[i] * b[j];
      }
    }
    short[] product = new short[n];
    for (int i = 0; i < n; i++) {
      long folded = sums[i] + sums[n + i];
      if (ring.shape() == Ring.Shape.TRINOMIAL && i > 0) {
        folded += sums[n + i - 1];
      }
      product[i] = (short) Math.floorMod(folded, ring.q());
    }
    return product;
  }

  /** P1·P2 + P3 as an element. */
  public static short[] expand(Ring ring, SparsePolynomial sparse) {
    Weights weights = sparse.weights();
    short[] p1 = part(ring, sparse, 0, weights.first());
    short[] p2 = part(ring, sparse, weights.first(), weights.second());
    short[] p3 = part(ring, sparse, weights.first() + weights.second(), weights.third());
    short[] element = multiply(ring, p1, p2);
    for (int i = 0; i < ring.n(); i++) {
      element[i] = (short) Math.floorMod(element[i] + p3[i], ring.q());
    }
    return element;
  }

  private static short[] part(Ring ring, SparsePolynomial sparse, int from, int weight) {
    short[] trits = new short[ring.n()];
    for (int i = from; i < from + weight; i++) {
      short term = sparse.terms()[i];
      trits[SparsePolynomial.position(term)] = (short) (term < 0 ? -1 : 1);
    }
    return trits;
  }
}
