package org.ntrujca.kernel.portable.fft;

/**
 * The steps of a transform on a <i>block</i>: an array that holds up to {@link #IM} real parts, and
 * from there on their imaginary parts. Its numbers are read as 8 rows of 6 or 9 groups of 8.
 *
 * <p>There are only two sizes because C2 on JDK 17 vectorises a loop only if its body is small and
 * its indices differ by constant multiples of 8. Nothing uses {@link Math#fma}, which falls back on
 * {@code BigDecimal} where the CPU has no instruction.
 *
 * <p>Errors are relative, to first order, and in units of u = 2^-53.
 */
final class Block {
  static final int GROUP = 8;
  static final int ROWS = 8;
  static final int SHORT_ROW = 6 * GROUP;
  static final int LONG_ROW = 9 * GROUP;

  /** From a real part to its imaginary part. */
  static final int IM = ROWS * LONG_ROW;

  /** A complex product errs by at most √5 (Brent, Percival and Zimmermann). */
  static final double PRODUCT_ERROR = 2.24;

  /** Of a product by a root of unity. */
  static final double TURN_ERROR = RootsOfUnity.ERROR + PRODUCT_ERROR;

  static final double FLUSH_ERROR = 2;

  private static final double FLUSH = 0x1p-30;

  private Block() {}

  /** Multiplies each number by its like among the roots. */
  static void turn(double[] x, double[] roots, int size) {
    for (int i = 0; i < size; i++) {
      double re = x[i];
      double im = x[i + IM];
      x[i] = re * roots[i] - im * roots[i + IM];
      x[i + IM] = re * roots[i + IM] + im * roots[i];
    }
  }

  /** Replaces each number by the conjugate of its product with its like, flushed. */
  static void multiplyAndConjugate(double[] x, double[] factors, int size) {
    for (int i = 0; i < size; i++) {
      double re = x[i] * factors[i] - x[i + IM] * factors[i + IM];
      double im = x[i] * factors[i + IM] + x[i + IM] * factors[i];
      x[i] = (re + FLUSH) - FLUSH;
      x[i + IM] = FLUSH - (im + FLUSH);
    }
  }

  /** Multiplies each number by a real one, and <i>flushes</i> it to a multiple of 2^-83. */
  static void scale(double[] x, double factor) {
    for (int i = 0; i < x.length; i++) {
      x[i] = (x[i] * factor + FLUSH) - FLUSH;
    }
  }
}
