package org.ntrujca.kernel;

import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/** Products and inverses in one ring, in constant time, exact for all operands. */
public interface Arithmetic extends SparseProducts {
  /** Prepares an element for products with trits. */
  Factor<short[]> prepareElement(short[] element);

  /** Prepares trits for products with any element. */
  Factor<short[]> prepareTrits(short[] trits);

  /** Prepares an element for products with any element. */
  Factor<short[]> prepareForElements(short[] element);

  /** Multiplies any two elements, with nothing prepared. */
  void multiply(short[] a, short[] b, short[] product);

  /**
   * The same for trits, or an element that is trits once centred. A kernel may find that easier.
   */
  default void multiplyByTrits(short[] trits, short[] a, short[] product) {
    multiply(trits, a, product);
  }

  /**
   * Inverts an element.
   *
   * @return a mask: true if it has an inverse. If not, {@code inverse} holds no meaningful value
   */
  int invert(short[] a, short[] inverse);

  /** The same for f = 1 + 3F, where F has these weights. A kernel may find that easier. */
  default int invertFast(short[] f, Weights weights, short[] inverse) {
    return invert(f, inverse);
  }

  /** Writes P1·P2 + P3 as an element. */
  void expand(SparsePolynomial sparse, short[] element);
}
