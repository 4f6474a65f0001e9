package org.ntrujca.kernel.portable;

import static org.ntrujca.kernel.portable.Fma.minus;
import static org.ntrujca.kernel.portable.Fma.plus;

import java.util.Arrays;
import org.ntrujca.kernel.Factor;
import org.ntrujca.ring.Ring;

/**
 * The matrix of multiplication by one polynomial, held as the spectrum of its diagonals. {@link
 * ProductPlan} gives the layout and the error bound.
 *
 * <p>A real polynomial modulo x^2m + 1 is a complex one modulo x^m - i, with its upper half as the
 * imaginary parts. One transform serves in both directions: if value k is first twisted by ω^-k,
 * transforming the values gives m·ω^j times coefficient j, at root -j. The twist and the 1/m are
 * part of the stored spectrum.
 *
 * <p><b>Timing.</b> Sums and products of doubles take constant time unless a number is subnormal,
 * and none is. If all numbers are multiples of a power of two g, so are their rounded sums. Every
 * constant of a transform is a multiple of 2^-63, being at least 2^-11, and a number meets at most
 * three in each of six passes: a transform lowers g by at most 2^1134. Operands start at g = {@link
 * #SCALE} = 2^512, and {@link #flush} restores g to 2^428 between the transforms. The other steps
 * lower it by less than 2^150, so g stays above 2^-860.
 */
final class Toeplitz implements Factor<short[]> {
  private static final double SCALE = 0x1p512;
  private static final double FLUSH = 0x1p-30 * SCALE;

  /** Adding this leaves the nearest integer, in two's complement, in the low bits of a double. */
  private static final double ROUND = 0x1.8p52 * SCALE;

  private final ProductPlan plan;
  private final Ring ring;
  private final Fourier fourier;
  private final Modulus modulus;
  private final double[] spectrum;

  /** The coefficient of x^(n-1), which {@link #correctFirstRow} needs. */
  private int leading;

  /**
   * Prepares a: an element, or small signed numbers. Once centred, it is within the plan's norms.
   *
   * @param spectrum 2m doubles, which become this factor's storage
   */
  Toeplitz(ProductPlan plan, short[] a, double[] spectrum, Scratch scratch) {
    this.plan = plan;
    this.ring = plan.ring();
    this.fourier = Fourier.ofSize(plan.m());
    this.modulus = new Modulus(ring.q());
    this.spectrum = spectrum;
    this.leading = a[ring.n() - 1];
    loadDiagonals(diagonals(a, scratch.diagonals(2 * ring.n())));
    fourier.transform(spectrum);
    twistSpectrum();
  }

  @Override
  public void times(short[] operand, short[] product) {
    try (Scratch scratch = Scratch.borrow()) {
      times(operand, product, scratch);
    }
  }

  /** The product may share its array with the operand. */
  void times(short[] operand, short[] product, Scratch scratch) {
    double[] values = scratch.values(2 * fourier.m);
    double[] products = scratch.products(2 * fourier.m);
    int operandLeading = operand[ring.n() - 1];
    load(operand, values);
    fourier.transform(values);
    multiplyBySpectrum(values, products);
    fourier.transform(products);
    untwist(products, values);
    if (ring.hasPrimeModulus()) {
      storeModuloPrime(values, product);
    } else {
      storeLowBits(values, product);
    }
    if (ring.shape() == Ring.Shape.TRINOMIAL) {
      correctFirstRow(operandLeading, product);
    }
  }

  @Override
  public void wipe() {
    Arrays.fill(spectrum, 0);
    leading = 0;
  }

  /** Entry n - 1 + d is what coefficient j of an operand gives to coefficient j + d, for d <= n. */
  private short[] diagonals(short[] a, short[] t) {
    int n = ring.n();
    for (int i = 0; i < n; i++) {
      t[n - 1 + i] = (short) ring.centre(a[i]);
    }
    t[2 * n - 1] = 0;
    if (ring.shape() == Ring.Shape.CYCLIC) {
      System.arraycopy(t, n, t, 0, n - 1);
      return t;
    }
    // x^(n+i) = x^i + x^(i+1): what wraps around arrives in two places.
    for (int i = 0; i < n - 1; i++) {
      t[i] = centredSum(t[n - 1 + i], t[n + i]);
    }
    t[n - 1] = centredSum(t[n - 1], t[2 * n - 2]);
    return t;
  }

  private short centredSum(int a, int b) {
    return (short) ring.centre(ring.normalise(a + b));
  }

  /** Diagonal d is the coefficient of x^d, which for d < 0 is -x^(2m+d). */
  private void loadDiagonals(short[] t) {
    int m = fourier.m;
    int main = ring.n() - 1;
    int below = plan.isPacked() ? plan.rows() : 0;
    Arrays.fill(spectrum, 0, 2 * m, 0);
    for (int d = -main; d < plan.rows(); d++) {
      double entry = plus(t[main + d], plan.base(), t[main + d + below]) * SCALE;
      int power = d < 0 ? 2 * m + d : d;
      spectrum[power < m ? 2 * power : 2 * (power - m) + 1] = d < 0 ? -entry : entry;
    }
  }

  private void twistSpectrum() {
    double share = 1.0 / fourier.m;
    for (int p = 0; p < fourier.m; p++) {
      double cos = fourier.powers[2 * fourier.rootAt[p]];
      double sin = fourier.powers[2 * fourier.rootAt[p] + 1];
      double re = spectrum[2 * p];
      double im = spectrum[2 * p + 1];
      spectrum[2 * p] = flush(plus(re * cos, im, sin) * share) * (1 / SCALE);
      spectrum[2 * p + 1] = flush(minus(im * cos, re, sin) * share) * (1 / SCALE);
    }
  }

  private void load(short[] operand, double[] z) {
    int m = fourier.m;
    int n = ring.n();
    Arrays.fill(z, 0, 2 * m, 0);
    for (int i = 0; i < Math.min(n, m); i++) {
      z[2 * i] = ring.centre(operand[i]) * SCALE;
    }
    for (int i = 0; i < n - m; i++) {
      z[2 * i + 1] = ring.centre(operand[m + i]) * SCALE;
    }
  }

  /** Also puts the products in the order of their roots. */
  private void multiplyBySpectrum(double[] values, double[] products) {
    char[] rootAt = fourier.rootAt;
    for (int p = 0; p < rootAt.length; p++) {
      double re = values[2 * p];
      double im = values[2 * p + 1];
      double factorRe = spectrum[2 * p];
      double factorIm = spectrum[2 * p + 1];
      int at = 2 * rootAt[p];
      products[at] = flush(minus(re * factorRe, im, factorIm));
      products[at + 1] = flush(plus(re * factorIm, im, factorRe));
    }
  }

  /** Rounds to a multiple of 2^-54·FLUSH, which changes only what is far too small to matter. */
  private static double flush(double x) {
    return (x + FLUSH) - FLUSH;
  }

  /** Row j is the real part of ω^-j times the value at root -j. */
  private void untwist(double[] z, double[] rows) {
    char[] pointOf = fourier.pointOf;
    double[] powers = fourier.powers;
    rows[0] = z[2 * pointOf[0]];
    for (int j = 1; j < plan.rows(); j++) {
      int at = 2 * pointOf[pointOf.length - j];
      rows[j] = plus(z[at] * powers[2 * j], z[at + 1], powers[2 * j + 1]);
    }
  }

  private void storeLowBits(double[] rows, short[] product) {
    int lowBits = ring.q() - 1;
    int half = plan.rows();
    for (int j = 0; j < half; j++) {
      product[j] = (short) (nearest(rows[j], 1) & lowBits);
    }
    double highWeight = 1 / plan.base();
    for (int j = 0; j < ring.n() - half; j++) {
      product[half + j] = (short) (nearest(rows[j], highWeight) & lowBits);
    }
  }

  /** Rows are below 2^45, since the plan's error, below 1/2, is over 2^-46 of their bound. */
  private void storeModuloPrime(double[] rows, short[] product) {
    int half = plan.rows();
    for (int j = 0; j < half; j++) {
      product[j] = modulus.reduce(nearest(rows[j], 1));
    }
    double highWeight = 1 / plan.base();
    for (int j = 0; j < ring.n() - half; j++) {
      product[half + j] = modulus.reduce(nearest(rows[j], highWeight));
    }
  }

  /** The integer nearest to x·weight / SCALE. */
  private static long nearest(double x, double weight) {
    return Double.doubleToRawLongBits(plus(ROUND, x, weight)) - Double.doubleToRawLongBits(ROUND);
  }

  /**
   * The diagonals treat the term in x^(n-1) of the unreduced product as if it too wrapped around,
   * into row 0. That term is the last row less the term in x^(2n-2).
   */
  private void correctFirstRow(int operandLeading, short[] product) {
    product[0] = modulus.reduce(product[0] - product[ring.n() - 1] + leading * operandLeading);
  }
}
