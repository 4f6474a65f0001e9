package org.ntrujca.kernel.portable;

/**
 * The powers of ω = exp(2πi / 4m), each within 3.3u of the truth, where u = 2^-53.
 *
 * <p>Only angles up to π/4 are evaluated. Such an angle has a relative error of 2.4u (that of π, a
 * product and a quotient), which moves the point by 1.9u; {@link Math} then errs by at most u in
 * each coordinate.
 */
final class Circle {
  private final int m;
  private final double[] quadrant;

  Circle(int m) {
    this.m = m;
    this.quadrant = new double[m + 1];
    for (int e = 0; 2 * e <= m; e++) {
      double angle = Math.PI * e / (2 * m);
      quadrant[e] = Math.cos(angle);
      quadrant[m - e] = Math.sin(angle);
    }
  }

  /** The real part of ω^e, for e >= 0. */
  double cos(int e) {
    int distance = Math.abs(e % (4 * m) - 2 * m); // from the half turn
    return distance <= m ? -quadrant[distance] : quadrant[2 * m - distance];
  }

  double sin(int e) {
    return cos(e + 3 * m);
  }

  double tan(int e) {
    return sin(e) / cos(e);
  }
}
