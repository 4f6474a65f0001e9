package org.ntrujca.avx2;

import java.util.Arrays;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.Factor;
import org.ntrujca.ring.Primes;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/**
 * The ring of EESS #1, modulo 2048 and x^n - 1, on the Toom-Cook kernel of {@code cyclic/cyclic.h}.
 * There, elements and trits are alike, and a sparse polynomial is expanded to become one.
 */
final class CyclicArithmetic implements Arithmetic {
  private static final int Q = 2048;

  private final int n;

  CyclicArithmetic(Ring ring) {
    if (ring.q() != Q || ring.shape() != Ring.Shape.CYCLIC) {
      throw new IllegalArgumentException("No parameter set has the ring " + ring);
    }
    this.n = ring.n();
  }

  @Override
  public Factor<SparsePolynomial> prepareDense(short[] h) {
    return new PreparedForSparse(n, h);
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
    return new PreparedForDense(n, element);
  }

  @Override
  public Factor<short[]> prepareTrits(short[] trits) {
    return prepareElement(trits);
  }

  @Override
  public void multiply(short[] a, short[] b, short[] product) {
    product(n, a, b, product);
  }

  @Override
  public int invert(short[] a, short[] inverse) {
    if (!Primes.isPrime(n)) {
      throw new IllegalArgumentException("The native kernel inverts only for a prime n, not " + n);
    }
    return inverse(n, a, inverse);
  }

  @Override
  public void expand(SparsePolynomial sparse, short[] element) {
    Weights weights = sparse.weights();
    expansion(n, sparse.terms(), weights.first(), weights.second(), weights.third(), element);
  }

  /** The small Hankel matrices of one element. */
  private abstract static class Matrices<T> extends Prepared<T> {
    final int n;

    Matrices(int n, short[] element) {
      super(factorSize(n));
      this.n = n;
      prepare(n, element, bytes);
    }
  }

  private static final class PreparedForDense extends Matrices<short[]> {
    PreparedForDense(int n, short[] element) {
      super(n, element);
    }

    @Override
    public void times(short[] operand, short[] product) {
      timesDense(n, bytes, operand, product);
    }
  }

  private static final class PreparedForSparse extends Matrices<SparsePolynomial> {
    PreparedForSparse(int n, short[] element) {
      super(n, element);
    }

    @Override
    public void times(SparsePolynomial operand, short[] product) {
      Weights weights = operand.weights();
      timesSparse(
          n, bytes, operand.terms(), weights.first(), weights.second(), weights.third(), product);
    }
  }

  private static native int factorSize(int n);

  private static native void prepare(int n, short[] a, byte[] factor);

  private static native void timesDense(int n, byte[] factor, short[] b, short[] product);

  private static native void timesSparse(
      int n, byte[] factor, short[] terms, int first, int second, int third, short[] product);

  private static native void product(int n, short[] a, short[] b, short[] product);

  private static native int inverse(int n, short[] a, short[] inverse);

  private static native void expansion(
      int n, short[] terms, int first, int second, int third, short[] element);
}
