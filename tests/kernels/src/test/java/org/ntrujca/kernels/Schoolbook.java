package org.ntrujca.kernels;

import java.math.BigInteger;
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

  /**
   * Whether an element has an inverse: by Euclid's algorithm, whether it is coprime to the ring's
   * polynomial modulo the prime that divides q.
   */
  public static boolean isInvertible(Ring ring, short[] element) {
    int prime = ring.hasPrimeModulus() ? ring.q() : 2;
    int n = ring.n();
    int[] a = new int[n + 1];
    a[n] = 1;
    a[1] = ring.shape() == Ring.Shape.TRINOMIAL ? prime - 1 : 0;
    a[0] = prime - 1;
    int[] b = new int[n + 1];
    for (int i = 0; i < n; i++) {
      b[i] = element[i] % prime;
    }
    while (degree(b) >= 0) {
      int[] remainder = remainder(a, b, prime);
      a = b;
      b = remainder;
    }
    return degree(a) == 0;
  }

  private static int[] remainder(int[] dividend, int[] divisor, int prime) {
    int degree = degree(divisor);
    int scale =
        BigInteger.valueOf(divisor[degree]).modInverse(BigInteger.valueOf(prime)).intValue();
    int[] rest = dividend.clone();
    for (int shift = degree(rest) - degree; shift >= 0; shift--) {
      int multiple = prime - rest[shift + degree] * scale % prime;
      for (int i = 0; i <= degree; i++) {
        rest[shift + i] = (rest[shift + i] + multiple * divisor[i]) % prime;
      }
    }
    return rest;
  }

  private static int degree(int[] polynomial) {
    int degree = polynomial.length - 1;
    while (degree >= 0 && polynomial[degree] == 0) {
      degree--;
    }
    return degree;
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
