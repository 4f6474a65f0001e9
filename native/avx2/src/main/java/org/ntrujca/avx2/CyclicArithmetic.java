package org.ntrujca.avx2;

import java.util.Arrays;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.Factor;
import org.ntrujca.ring.Primes;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/**
 * A ring modulo a power of two and x^n - 1, on the Toom-Cook kernel of {@code cyclic/cyclic.h}.
 * There, elements and trits are alike, and a sparse polynomial is expanded to become one.
 */
final class CyclicArithmetic implements Arithmetic {
  private final int n;
  private final int q;

  CyclicArithmetic(Ring ring) {
    if (ring.shape() != Ring.Shape.CYCLIC) {
      throw new IllegalArgumentException("No parameter set has the ring " + ring);
    }
    this.n = ring.n();
    this.q = ring.q();
  }

  @Override
  public Factor<SparsePolynomial> prepareDense(short[] h) {
    return new PreparedForSparse(h);
  }

  @Override
  public Factor<short[]> prepareSparse(SparsePolynomial f) {
    short[] element = new short[n];
    try {
      expand(f, element);
      return prepareElement(element);
    } finally {
      Arrays.fill(element, (short) 0);
    }
  }

  @Override
  public Factor<short[]> prepareElement(short[] element) {
    return new PreparedForDense(element);
  }

  @Override
  public Factor<short[]> prepareTrits(short[] trits) {
    return prepareElement(trits);
  }

  @Override
  public Factor<short[]> prepareForElements(short[] element) {
    return prepareElement(element);
  }

  @Override
  public void multiply(short[] a, short[] b, short[] product) {
    product(n, q, a, b, product);
  }

  @Override
  public int invert(short[] a, short[] inverse) {
    if (!Primes.isPrime(n)) {
      throw new IllegalArgumentException("The native kernel inverts only for a prime n, not " + n);
    }
    return inverse(n, q, a, inverse);
  }

  @Override
  public void expand(SparsePolynomial sparse, short[] element) {
    Weights weights = sparse.weights();
    expansion(n, q, sparse.terms(), weights.first(), weights.second(), weights.third(), element);
  }

  /** The small Hankel matrices of one element. */
  private abstract class Matrices<T> extends Prepared<T> {
    Matrices(short[] element) {
      super(factorSize(n, q));
      prepare(n, q, element, bytes);
    }
  }

  private final class PreparedForDense extends Matrices<short[]> {
    PreparedForDense(short[] element) {
      super(element);
    }

    @Override
    public void times(short[] operand, short[] product) {
      timesDense(n, q, bytes, operand, product);
    }
  }

  private final class PreparedForSparse extends Matrices<SparsePolynomial> {
    PreparedForSparse(short[] element) {
      super(element);
    }

    @Override
    public void times(SparsePolynomial operand, short[] product) {
      Weights weights = operand.weights();
      timesSparse(
          n,
          q,
          bytes,
          operand.terms(),
          weights.first(),
          weights.second(),
          weights.third(),
          product);
    }
  }

  private static native int factorSize(int n, int q);

  private static native void prepare(int n, int q, short[] a, byte[] factor);

  private static native void timesDense(int n, int q, byte[] factor, short[] b, short[] product);

  private static native void timesSparse(
      int n,
      int q,
      byte[] factor,
      short[] terms,
      int first,
      int second,
      int third,
      short[] product);

  private static native void product(int n, int q, short[] a, short[] b, short[] product);

  private static native int inverse(int n, int q, short[] a, short[] inverse);

  private static native void expansion(
      int n, int q, short[] terms, int first, int second, int third, short[] element);
}
