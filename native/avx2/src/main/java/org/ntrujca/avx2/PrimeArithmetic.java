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
    return new Spectrum(element);
  }

  @Override
  public Factor<short[]> prepareTrits(short[] trits) {
    return new Spectrum(trits);
  }

  @Override
  public Factor<SparsePolynomial> prepareDense(short[] h) {
    Spectrum spectrum = new Spectrum(h);
    return new Factor<>() {
      @Override
      public void times(SparsePolynomial r, short[] product) {
        expand(r, product);
        spectrum.times(product, product);
      }

      @Override
      public void wipe() {
        spectrum.wipe();
      }
    };
  }

  @Override
  public Factor<short[]> prepareSparse(SparsePolynomial f) {
    short[] expanded = new short[n];
    try {
      expand(f, expanded);
      return new Spectrum(expanded);
    } finally {
      Arrays.fill(expanded, (short) 0);
    }
  }

  @Override
  public void multiply(short[] a, short[] b, short[] product) {
    multiply(n, q, trinomial, a, b, product);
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

  /** A transformed polynomial. Either it or the operand must be trits or an expanded sparse one. */
  private final class Spectrum implements Factor<short[]> {
    private final byte[] residues = new byte[factorSize(n, q, trinomial)];

    Spectrum(short[] polynomial) {
      prepare(n, q, trinomial, polynomial, residues);
    }

    /** The product may share its array with the operand. */
    @Override
    public void times(short[] operand, short[] product) {
      PrimeArithmetic.times(n, q, trinomial, residues, operand, product);
    }

    @Override
    public void wipe() {
      Arrays.fill(residues, (byte) 0);
    }
  }

  /** Fills the tables of the transform. It must run before any product. */
  static native void initialise();

  private static native int factorSize(int n, int q, boolean trinomial);

  private static native void prepare(int n, int q, boolean trinomial, short[] a, byte[] factor);

  private static native void times(
      int n, int q, boolean trinomial, byte[] factor, short[] b, short[] product);

  private static native void multiply(
      int n, int q, boolean trinomial, short[] a, short[] b, short[] product);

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
