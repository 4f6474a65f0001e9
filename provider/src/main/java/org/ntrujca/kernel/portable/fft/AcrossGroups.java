package org.ntrujca.kernel.portable.fft;

import static org.ntrujca.kernel.portable.fft.Block.GROUP;
import static org.ntrujca.kernel.portable.fft.Block.IM;
import static org.ntrujca.kernel.portable.fft.Block.LONG_ROW;
import static org.ntrujca.kernel.portable.fft.Block.SHORT_ROW;

/**
 * The one step of a transform that is not vectorised: it exchanges the rows of a {@link Block} with
 * the places in its groups, and on the way evaluates across the groups at the roots of unity. As a
 * matrix it is its own transpose.
 */
final class AcrossGroups {
  /** Of three points: 1.4 for s and d together, 1 for a - s/2, 2 for d·sin 60°, and 1 to add. */
  private static final double THREE_POINT_ERROR = 5.4;

  /** Of nine points. That of six is less. */
  static final double ERROR = 2 * THREE_POINT_ERROR + Block.TURN_ERROR;

  /** Three groups. */
  private static final int THIRD = 3 * GROUP;

  private static final double SIN_60 = Math.sqrt(3) / 2;

  private static final RootsOfUnity CIRCLE = new RootsOfUnity(9);
  private static final double COS_40 = CIRCLE.cos(4);
  private static final double SIN_40 = CIRCLE.sin(4);
  private static final double COS_80 = CIRCLE.cos(8);
  private static final double SIN_80 = CIRCLE.sin(8);
  private static final double COS_160 = CIRCLE.cos(16);
  private static final double SIN_160 = CIRCLE.sin(16);

  private AcrossGroups() {}

  /**
   * Cooley and Tukey's 3 × 3. First, each of the groups a, b and c and those three and six after it
   * give their values at the cube roots of unity, which are numbered 0 to 2 here.
   */
  static void ninePoints(double[] x, double[] y) {
    for (int t = 0; t < GROUP * GROUP; t++) {
      int a = LONG_ROW * (t / GROUP) + t % GROUP;
      int b = a + GROUP;
      int c = b + GROUP;
      double a1Re = along(x, a) - across(x, a + IM);
      double a2Re = along(x, a) + across(x, a + IM);
      double a1Im = along(x, a + IM) + across(x, a);
      double a2Im = along(x, a + IM) - across(x, a);
      double b1Re = along(x, b) - across(x, b + IM);
      double b2Re = along(x, b) + across(x, b + IM);
      double b1Im = along(x, b + IM) + across(x, b);
      double b2Im = along(x, b + IM) - across(x, b);
      double c1Re = along(x, c) - across(x, c + IM);
      double c2Re = along(x, c) + across(x, c + IM);
      double c1Im = along(x, c + IM) + across(x, c);
      double c2Im = along(x, c + IM) - across(x, c);

      int j = LONG_ROW * (t % GROUP) + t / GROUP;
      write(
          sum(x, a),
          sum(x, a + IM),
          sum(x, b),
          sum(x, b + IM),
          sum(x, c),
          sum(x, c + IM),
          y,
          j,
          j + THIRD,
          j + 2 * THIRD);
      write(
          a1Re,
          a1Im,
          b1Re * COS_40 - b1Im * SIN_40,
          b1Re * SIN_40 + b1Im * COS_40,
          c1Re * COS_80 - c1Im * SIN_80,
          c1Re * SIN_80 + c1Im * COS_80,
          y,
          j + GROUP,
          j + 4 * GROUP,
          j + 7 * GROUP);
      write(
          a2Re,
          a2Im,
          b2Re * COS_80 - b2Im * SIN_80,
          b2Re * SIN_80 + b2Im * COS_80,
          c2Re * COS_160 - c2Im * SIN_160,
          c2Re * SIN_160 + c2Im * COS_160,
          y,
          j + 2 * GROUP,
          j + 5 * GROUP,
          j + 8 * GROUP);
    }
  }

  /**
   * Good and Thomas's 2 × 3. The sums of opposite groups give the values at the cube roots of
   * unity, and their differences those at the negated roots.
   */
  static void sixPoints(double[] x, double[] y) {
    for (int t = 0; t < GROUP * GROUP; t++) {
      int a = SHORT_ROW * (t / GROUP) + t % GROUP;
      int b = a + GROUP;
      int c = b + GROUP;
      double aRe = x[a] - x[a + THIRD];
      double aIm = x[a + IM] - x[a + THIRD + IM];
      double bRe = x[b + THIRD] - x[b];
      double bIm = x[b + THIRD + IM] - x[b + IM];
      double cRe = x[c] - x[c + THIRD];
      double cIm = x[c + IM] - x[c + THIRD + IM];

      int j = SHORT_ROW * (t % GROUP) + t / GROUP;
      write(
          pair(x, a),
          pair(x, a + IM),
          pair(x, b),
          pair(x, b + IM),
          pair(x, c),
          pair(x, c + IM),
          y,
          j,
          j + 2 * GROUP,
          j + 4 * GROUP);
      write(aRe, aIm, bRe, bIm, cRe, cIm, y, j + 3 * GROUP, j + 5 * GROUP, j + GROUP);
    }
  }

  private static double pair(double[] x, int i) {
    return x[i] + x[i + THIRD];
  }

  // With s = b + c and d = b - c, the values of a + b·x + c·x^2 at the cube roots of unity are the
  // sum a + s, and along ± i·across = a - s/2 ± i·d·sin 60°.

  private static double sum(double[] x, int i) {
    return x[i] + (x[i + THIRD] + x[i + 2 * THIRD]);
  }

  private static double along(double[] x, int i) {
    return x[i] - 0.5 * (x[i + THIRD] + x[i + 2 * THIRD]);
  }

  private static double across(double[] x, int i) {
    return SIN_60 * (x[i + THIRD] - x[i + 2 * THIRD]);
  }

  /** Writes those three values to places j, k and l. */
  private static void write(
      double aRe,
      double aIm,
      double bRe,
      double bIm,
      double cRe,
      double cIm,
      double[] y,
      int j,
      int k,
      int l) {
    double alongRe = aRe - 0.5 * (bRe + cRe);
    double alongIm = aIm - 0.5 * (bIm + cIm);
    double acrossRe = SIN_60 * (bRe - cRe);
    double acrossIm = SIN_60 * (bIm - cIm);
    y[j] = aRe + (bRe + cRe);
    y[l + IM] = alongIm - acrossRe;
    y[l] = alongRe + acrossIm;
    y[k] = alongRe - acrossIm;
    y[k + IM] = alongIm + acrossRe;
    y[j + IM] = aIm + (bIm + cIm);
  }
}
