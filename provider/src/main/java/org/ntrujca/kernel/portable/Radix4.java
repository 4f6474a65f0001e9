package org.ntrujca.kernel.portable;

import static org.ntrujca.kernel.portable.Fma.minus;
import static org.ntrujca.kernel.portable.Fma.plus;

/**
 * Splits a residue modulo x^4s - w^4 into those modulo x^s - w·i^k, for k = 0 to 3.
 *
 * <p>Each power of w is written as cos·(1 + i·tan), and the cosine is put off until the next
 * addition. A butterfly is then 22 multiply-adds and nothing else (Goedecker's kernel).
 */
final class Radix4 {
  /**
   * In units of 2^-53: 3.3 for a power of w and 2 for the quotients that stand for it, 2 to apply a
   * tangent, and 2 for each of the two layers.
   */
  static final int ERROR = 12;

  private final double tan1;
  private final double tan2;
  private final double tan3;
  private final double cos1;
  private final double cos2;
  private final double cos3OverCos1;

  /** For w = ω^e. None of w, w^2 and w^3 may be ±i. */
  Radix4(Circle circle, int e) {
    tan1 = circle.tan(e);
    tan2 = circle.tan(2 * e);
    tan3 = circle.tan(3 * e);
    cos1 = circle.cos(e);
    cos2 = circle.cos(2 * e);
    cos3OverCos1 = circle.cos(3 * e) / cos1;
  }

  /** Splits each block of 4·stride doubles with its own w. */
  static void split(Radix4[] blocks, double[] z, int stride) {
    for (int block = 0; block < blocks.length; block++) {
      Radix4 w = blocks[block];
      int start = 4 * stride * block;
      for (int at = start; at < start + stride; at += 2) {
        w.butterfly(z, at, stride);
      }
    }
  }

  /** {@link #split} into residues of three points, where a loop would cost more than its body. */
  static void splitIntoTriples(Radix4[] blocks, double[] z) {
    for (int block = 0; block < blocks.length; block++) {
      Radix4 w = blocks[block];
      w.butterfly(z, 24 * block, 6);
      w.butterfly(z, 24 * block + 2, 6);
      w.butterfly(z, 24 * block + 4, 6);
    }
  }

  // HotSpot inlines a hot method of at most 325 bytes, and the speed depends on that.
  private void butterfly(double[] z, int at0, int stride) {
    int at1 = at0 + stride;
    int at2 = at1 + stride;
    int at3 = at2 + stride;
    double re1 = turnedRe(z, at1, tan1);
    double im1 = turnedIm(z, at1, tan1);
    double re3 = turnedRe(z, at3, tan3);
    double im3 = turnedIm(z, at3, tan3);
    double re2 = turnedRe(z, at2, tan2);
    double im2 = turnedIm(z, at2, tan2);
    double re0 = z[at0];
    double im0 = z[at0 + 1];
    double ratio = cos3OverCos1;
    double c2 = cos2;
    double c1 = cos1;
    spread(z, at0, at2, plus(re0, c2, re2), c1, plus(re1, ratio, re3));
    spread(z, at0 + 1, at2 + 1, plus(im0, c2, im2), c1, plus(im1, ratio, im3));
    spread(z, at3, at1, minus(re0, c2, re2), c1, minus(im1, ratio, im3));
    spread(z, at1 + 1, at3 + 1, minus(im0, c2, im2), c1, minus(re1, ratio, re3));
  }

  /** The real part of a point times 1 + i·tan. */
  static double turnedRe(double[] z, int at, double tan) {
    return minus(z[at], tan, z[at + 1]);
  }

  static double turnedIm(double[] z, int at, double tan) {
    return plus(z[at + 1], tan, z[at]);
  }

  /** Stores a + b·c and a - b·c. */
  static void spread(double[] z, int sumAt, int differenceAt, double a, double b, double c) {
    z[sumAt] = plus(a, b, c);
    z[differenceAt] = minus(a, b, c);
  }
}
