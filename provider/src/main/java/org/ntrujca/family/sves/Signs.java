package org.ntrujca.family.sves;

import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/** Gives signs to terms that so far have only positions. */
public final class Signs {
  private Signs() {}

  /** In each part the later half of the terms become negative; an odd one out stays positive. */
  public static void positiveFirst(SparsePolynomial polynomial) {
    Weights weights = polynomial.weights();
    short[] terms = polynomial.terms();
    negateBefore(terms, weights.first(), weights.first() / 2);
    negateBefore(terms, weights.first() + weights.second(), weights.second() / 2);
    negateBefore(terms, weights.total(), weights.third() / 2);
  }

  public static void negate(SparsePolynomial polynomial) {
    negateBefore(polynomial.terms(), polynomial.terms().length, polynomial.terms().length);
  }

  private static void negateBefore(short[] terms, int end, int count) {
    for (int i = end - count; i < end; i++) {
      terms[i] = (short) (terms[i] ^ SparsePolynomial.NEGATIVE);
    }
  }
}
