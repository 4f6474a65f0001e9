package org.ntrujca.kernel.portable.fft;

/** The powers of ω = exp(2πi / 4m). Those on the axes are exact. */
final class RootsOfUnity {
  /**
   * In units of u = 2^-53. Only angles up to π/4 are evaluated. Such an angle has a relative error
   * of 2.4u (that of π, a product and a quotient), which moves the point by 1.9u; {@link Math} then
   * errs by at most u in each coordinate.
   */
  static final double ERROR = 3.32;

  private final int m;
  private final double[] quadrant;

  RootsOfUnity(int m) {
    this.m = m;
    this.quadrant = new double[m + 1];
    for (int e = 0; 2 * e <= m; e++) {
      double angle = Math.PI * e / (2 * m);
      quadrant[e] = Math.cos(angle);
      quadrant[m - e] = Math.sin(angle);
    }
  }

  /** Makes ω^e number i of a {@link Block}. */
  void write(int e, double[] block, int i) {
    block[i] = cos(e);
    block[i + Block.IM] = sin(e);
  }

  int order() {
    return 4 * m;
  }

  /** The real part of ω^e, for e >= 0. */
  double cos(int e) {
    int distance = Math.abs(e % (4 * m) - 2 * m); // from the half turn
    return distance <= m ? -quadrant[distance] : quadrant[2 * m - distance];
  }

  double sin(int e) {
    return cos(e + 3 * m);
  }
}
