package org.ntrujca.avx2;

import java.util.Arrays;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.Factor;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/**
 * The arithmetic of a ring with a prime modulus, 3 included. The mathematics and its bounds are in
 * {@code src/main/c/prime}.
 */
final class PrimeArithmetic implements Arithmetic {
  private final int n;
  private final int q;
  private final boolean trinomial;

  PrimeArithmetic(Ring ring) {
    this.n = ring.n();
    this.q = ring.q();
    this.trinomial = ring.shape() == Ring.Shape.TRINOMIAL;
  }

  @Override
  public Factor<short[]> prepareElement(short[] element) {
    return new Matrices(element, /* forTrits= */ true);
  }

  @Override
  public Factor<short[]> prepareTrits(short[] trits) {
    return new Matrices(trits, /* forTrits= */ false);
  }

  @Override
  public Factor<short[]> prepareForElements(short[] element) {
    return new Matrices(element, /* forTrits= */ false);
  }

  @Override
  public Factor<SparsePolynomial> prepareDense(short[] h) {
    Matrices matrices = new Matrices(h, /* forTrits= */ false);
    return new Factor<>() {
      @Override
      public void times(SparsePolynomial r, short[] product) {
        expand(r, product);
        matrices.times(product, product);
      }

      @Override
      public void wipe() {
        matrices.wipe();
      }
    };
  }

  @Override
  public Factor<short[]> prepareSparse(SparsePolynomial f) {
    short[] expanded = new short[n];
    try {
      expand(f, expanded);
      return new Matrices(expanded, /* forTrits= */ false);
    } finally {
      Arrays.fill(expanded, (short) 0);
    }
  }

  @Override
  public void multiply(short[] a, short[] b, short[] product) {
    multiply(n, q, trinomial, a, b, /* trits= */ false, product);
  }

  @Override
  public void multiplyByTrits(short[] trits, short[] a, short[] product) {
    multiply(n, q, trinomial, a, trits, /* trits= */ true, product);
  }

  @Override
  public int invert(short[] a, short[] inverse) {
    return invert(n, q, trinomial, a, inverse);
  }

  @Override
  public void expand(SparsePolynomial sparse, short[] element) {
    Weights w = sparse.weights();
    expand(n, q, trinomial, sparse.terms(), w.first(), w.second(), w.third(), element);
  }

  /** The small Hankel matrices of one polynomial. */
  private final class Matrices extends Prepared<short[]> {
    private final boolean forTrits;

    Matrices(short[] polynomial, boolean forTrits) {
      super(factorSize(n, q, trinomial));
      this.forTrits = forTrits;
      prepare(n, q, trinomial, polynomial, bytes);
    }

    /** The product may share its array with the operand. */
    @Override
    public void times(short[] operand, short[] product) {
      PrimeArithmetic.times(n, q, trinomial, bytes, operand, forTrits, product);
    }
  }

  private static native int factorSize(int n, int q, boolean trinomial);

  private static native void prepare(int n, int q, boolean trinomial, short[] a, byte[] factor);

  private static native void times(
      int n, int q, boolean trinomial, byte[] factor, short[] b, boolean trits, short[] product);

  private static native void multiply(
      int n, int q, boolean trinomial, short[] a, short[] b, boolean trits, short[] product);

  private static native int invert(int n, int q, boolean trinomial, short[] a, short[] inverse);

  private static native void expand(
      int n,
      int q,
      boolean trinomial,
      short[] terms,
      int first,
      int second,
      int third,
      short[] element);
}
