package org.ntrujca.kernel.portable.fft;

/**
 * A vector of complex numbers, and the operations of a transform on whole vectors.
 *
 * <p>Each loop reads and writes a few arrays at one index and has a small body. That is the shape
 * that C2 vectorises on JDK 17: a whole radix-3 or radix-4 butterfly would be too large. No loop
 * uses {@link Math#fma}, which falls back on {@code BigDecimal} where the CPU has no instruction.
 *
 * <p>Errors are relative, to first order, and in units of u = 2^-53.
 */
public final class ComplexVector {
  /** A complex product errs by at most √5 (Brent, Percival and Zimmermann). */
  private static final double PRODUCT_ERROR = 2.24;

  /** Of a product by a root of unity. */
  private static final double TURN_ERROR = RootsOfUnity.ERROR + PRODUCT_ERROR;

  static final double RADIX_2_ERROR = TURN_ERROR + 1;

  /** After the turn: 1.4 for s and d together, 1 for a - s/2, 2 for d·sin 60°, and 1 to add. */
  static final double RADIX_3_ERROR = TURN_ERROR + 5.4;

  /** The product, and 2 to flush. */
  static final double MULTIPLY_ERROR = PRODUCT_ERROR + 2;

  private static final double SIN_60 = Math.sqrt(3) / 2;
  private static final double FLUSH = 0x1p-30;

  private static final double[] ZEROS = new double[Fourier.MAX_LENGTH];

  final double[] re;
  final double[] im;

  ComplexVector(int length) {
    re = new double[length];
    im = new double[length];
  }

  static ComplexVector[] zeros(int count, int length) {
    ComplexVector[] rows = new ComplexVector[count];
    for (int i = 0; i < count; i++) {
      rows[i] = new ComplexVector(length);
    }
    return rows;
  }

  static void wipe(ComplexVector[] rows) {
    for (ComplexVector row : rows) {
      clear(row.re, 0, row.re.length);
      clear(row.im, 0, row.im.length);
    }
  }

  /** By copying, since the JVM has no fast way to fill so few doubles. */
  static void clear(double[] entries, int from, int to) {
    System.arraycopy(ZEROS, from, entries, from, to - from);
  }

  /** Replaces a and b with the values of a + b·x at w and -w. */
  static void radix2(ComplexVector a, ComplexVector b, ComplexVector w) {
    for (int i = 0; i < w.re.length; i++) {
      double re = a.re[i];
      double im = a.im[i];
      double turnedRe = b.re[i] * w.re[i] - b.im[i] * w.im[i];
      double turnedIm = b.re[i] * w.im[i] + b.im[i] * w.re[i];
      a.re[i] = re + turnedRe;
      a.im[i] = im + turnedIm;
      b.re[i] = re - turnedRe;
      b.im[i] = im - turnedIm;
    }
  }

  /**
   * Replaces a, b and c with the values of a + b·x + c·x^2 at w·exp(2πik/3), for k = 0 to 2. With s
   * = w·b + w^2·c and d = w·b - w^2·c, these are a + s and a - s/2 ± i·d·sin 60°.
   */
  static void radix3(
      ComplexVector a, ComplexVector b, ComplexVector c, ComplexVector w, ComplexVector wSquared) {
    turn(b, w);
    pair(b, c, wSquared);
    spread(a.re, b.re, c.re, w.re.length);
    spread(a.im, b.im, c.im, w.re.length);
  }

  private static void turn(ComplexVector b, ComplexVector w) {
    for (int i = 0; i < w.re.length; i++) {
      double turnedRe = b.re[i] * w.re[i] - b.im[i] * w.im[i];
      double turnedIm = b.re[i] * w.im[i] + b.im[i] * w.re[i];
      b.re[i] = turnedRe;
      b.im[i] = turnedIm;
    }
  }

  /** Replaces b and c with b + w·c and i·(b - w·c). */
  private static void pair(ComplexVector b, ComplexVector c, ComplexVector w) {
    for (int i = 0; i < w.re.length; i++) {
      double re = b.re[i];
      double im = b.im[i];
      double turnedRe = c.re[i] * w.re[i] - c.im[i] * w.im[i];
      double turnedIm = c.re[i] * w.im[i] + c.im[i] * w.re[i];
      b.re[i] = re + turnedRe;
      b.im[i] = im + turnedIm;
      c.re[i] = turnedIm - im;
      c.im[i] = re - turnedRe;
    }
  }

  private static void spread(double[] a, double[] s, double[] d, int length) {
    for (int i = 0; i < length; i++) {
      double along = a[i] - 0.5 * s[i];
      double across = SIN_60 * d[i];
      a[i] += s[i];
      s[i] = along + across;
      d[i] = along - across;
    }
  }

  /**
   * Writes the conjugate of each number times that of the factor, <i>flushed</i> to a multiple of
   * 2^-83. The product may be either operand.
   */
  static void conjugateTimes(
      ComplexVector a, ComplexVector factor, ComplexVector product, int length) {
    for (int i = 0; i < length; i++) {
      double productRe = a.re[i] * factor.re[i] + a.im[i] * factor.im[i];
      double productIm = a.re[i] * factor.im[i] - a.im[i] * factor.re[i];
      product.re[i] = (productRe + FLUSH) - FLUSH;
      product.im[i] = (productIm + FLUSH) - FLUSH;
    }
  }
}
