package org.ntrujca.kernel.portable;

import static org.ntrujca.kernel.portable.Fma.minus;
import static org.ntrujca.kernel.portable.Fma.plus;
import static org.ntrujca.kernel.portable.Radix4.spread;
import static org.ntrujca.kernel.portable.Radix4.turnedIm;
import static org.ntrujca.kernel.portable.Radix4.turnedRe;

/**
 * Splits a residue modulo x^3s - w^3 into those modulo x^s - w·exp(2πik/3), for k = 0 to 2, in the
 * manner of {@link Radix4}: 16 multiply-adds to a butterfly.
 */
final class Radix3 {
  /**
   * In units of 2^-53: 5.3 for a power of w, 2 to apply a tangent and 1 for the quotient's product.
   * Then a point reaches an output by two routes: 3 roundings on that of weight 1/2, 4 on that of
   * weight √3/2, and 1 where they meet.
   */
  static final int ERROR = 15;

  private static final double SIN_60 = Math.sqrt(3) / 2;

  private final double tan1;
  private final double tan2;
  private final double cos1;
  private final double cos2OverCos1;
  private final double cos1Cos60;
  private final double cos1Sin60;

  /** For w = ω^e. Neither w nor w^2 may be ±i. */
  Radix3(Circle circle, int e) {
    tan1 = circle.tan(e);
    tan2 = circle.tan(2 * e);
    cos1 = circle.cos(e);
    cos2OverCos1 = circle.cos(2 * e) / cos1;
    cos1Cos60 = cos1 / 2;
    cos1Sin60 = cos1 * SIN_60;
  }

  /** Splits each block of 3·stride doubles with its own w. */
  static void split(Radix3[] blocks, double[] z, int stride) {
    for (int block = 0; block < blocks.length; block++) {
      Radix3 w = blocks[block];
      int start = 3 * stride * block;
      for (int at = start; at < start + stride; at += 2) {
        w.butterfly(z, at, stride);
      }
    }
  }

  /** {@link #split} into residues of three points, where a loop would cost more than its body. */
  static void splitIntoTriples(Radix3[] blocks, double[] z) {
    for (int block = 0; block < blocks.length; block++) {
      Radix3 w = blocks[block];
      w.butterfly(z, 18 * block, 6);
      w.butterfly(z, 18 * block + 2, 6);
      w.butterfly(z, 18 * block + 4, 6);
    }
  }

  static void splitIntoPoints(Radix3[] blocks, double[] z) {
    for (int block = 0; block < blocks.length; block++) {
      blocks[block].butterfly(z, 6 * block, 2);
    }
  }

  private void butterfly(double[] z, int at0, int stride) {
    int at1 = at0 + stride;
    int at2 = at1 + stride;
    double re1 = turnedRe(z, at1, tan1);
    double im1 = turnedIm(z, at1, tan1);
    double re2 = turnedRe(z, at2, tan2);
    double im2 = turnedIm(z, at2, tan2);
    double re0 = z[at0];
    double im0 = z[at0 + 1];
    double ratio = cos2OverCos1;
    double sumRe = plus(re1, ratio, re2);
    double sumIm = plus(im1, ratio, im2);
    z[at0] = plus(re0, cos1, sumRe);
    z[at0 + 1] = plus(im0, cos1, sumIm);
    spread(z, at2, at1, minus(re0, cos1Cos60, sumRe), cos1Sin60, minus(im1, ratio, im2));
    spread(z, at1 + 1, at2 + 1, minus(im0, cos1Cos60, sumIm), cos1Sin60, minus(re1, ratio, re2));
  }
}
