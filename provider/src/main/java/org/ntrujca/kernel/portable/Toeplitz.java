package org.ntrujca.kernel.portable;

import java.util.Arrays;
import org.ntrujca.kernel.Factor;
import org.ntrujca.ring.Ring;

/**
 * The matrix of multiplication by one polynomial, held as the spectrum of its diagonals. {@link
 * ProductPlan} gives the layout and the error bound.
 *
 * <p>A real polynomial modulo x^2m + 1 is a complex one modulo x^m - i, with its upper half as the
 * imaginary parts. One transform serves in both directions: conjugating and multiplying by {@link
 * Fourier#twist}, before it and after it, makes it its own inverse. The first twist is part of the
 * stored spectrum.
 *
 * <p><b>Timing.</b> Sums and products of doubles take constant time unless a number is subnormal,
 * and none is. If all numbers are multiples of a power of two g, so are their rounded sums. Every
 * constant of a transform is 0 or above 2^-10, and so a multiple of 2^-62, and a number meets at
 * most 12 of them: a transform lowers g by at most 2^744. Its input has g = 2^-83 at worst, being
 * integers or flushed, and the product that follows lowers g by at most 2^83 before it is flushed
 * in turn. So g stays at or above 2^-910.
 */
final class Toeplitz implements Factor<short[]> {
  /** Adding this leaves the nearest integer in the low bits of a double. */
  private static final double ROUND = 0x1.8p52;

  private final ProductPlan plan;
  private final Ring ring;
  private final Fourier fourier;
  private final Modulus modulus;
  private final Row[] spectrum;

  /** The coefficient of x^(n-1), which {@link #correctFirstRow} needs. */
  private int leading;

  private Toeplitz(ProductPlan plan, short[] a, Row[] storage, Scratch scratch) {
    this.plan = plan;
    this.ring = plan.ring();
    this.fourier = Fourier.ofSize(plan.m());
    this.modulus = new Modulus(ring.q());
    this.leading = a[ring.n() - 1];
    loadDiagonals(diagonals(a, scratch.diagonals(2 * ring.n())), storage);
    this.spectrum = transformTimes(storage, fourier.twist, scratch);
  }

  /**
   * Prepares a: an element, or small signed numbers. Once centred, it is within the plan's norms.
   */
  static Toeplitz lasting(ProductPlan plan, short[] a, Scratch scratch) {
    return new Toeplitz(plan, a, Row.zeros(Fourier.ROWS, plan.m() / Fourier.ROWS), scratch);
  }

  /** Like {@link #lasting}, for use while the scratch is on loan. Wipe it before making another. */
  static Toeplitz inScratch(ProductPlan plan, short[] a, Scratch scratch) {
    return new Toeplitz(plan, a, scratch.spectrum(plan.m() / Fourier.ROWS), scratch);
  }

  @Override
  public void times(short[] operand, short[] product) {
    try (Scratch scratch = Scratch.borrow()) {
      times(operand, product, scratch);
    }
  }

  /** The product may share its array with the operand. */
  void times(short[] operand, short[] product, Scratch scratch) {
    int operandLeading = operand[ring.n() - 1];
    Row[] rows = scratch.values(fourier.length);
    load(operand, rows);
    rows = transformTimes(rows, spectrum, scratch);
    rows = transformTimes(rows, fourier.twist, scratch);
    store(rows, product);
    if (ring.shape() == Ring.Shape.TRINOMIAL) {
      correctFirstRow(operandLeading, product);
    }
  }

  @Override
  public void wipe() {
    Row.wipe(spectrum, Fourier.ROWS, fourier.length);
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

  /** Diagonal d is the coefficient of x^d, which for d < 0 is -x^(2m+d). The rows are zero. */
  private void loadDiagonals(short[] t, Row[] rows) {
    int length = fourier.length;
    for (int part = 0; part < 2 * Fourier.ROWS; part++) {
      int at = ring.n() - 1 + part * length;
      int wrapped = at - 2 * fourier.m;
      pack(t, at, 1, part(rows, part), 0, Math.min(length, plan.rows() - part * length));
      pack(t, wrapped, -1, part(rows, part), Math.max(0, -wrapped), length);
    }
  }

  private void pack(short[] t, int at, int sign, double[] entries, int from, int to) {
    int below = plan.isPacked() ? plan.rows() : 0;
    long base = plan.base();
    for (int i = from; i < to; i++) {
      entries[i] = (double) (sign * (t[at + i] + base * t[at + below + i]));
    }
  }

  private void load(short[] operand, Row[] rows) {
    int length = fourier.length;
    for (int part = 0; part < 2 * Fourier.ROWS; part++) {
      int count = Math.max(0, Math.min(length, ring.n() - part * length));
      centre(operand, part * length, part(rows, part), count);
      Arrays.fill(part(rows, part), count, length, 0);
    }
  }

  private void centre(short[] operand, int at, double[] entries, int count) {
    for (int i = 0; i < count; i++) {
      entries[i] = ring.centre(operand[at + i]);
    }
  }

  /** One sixteenth of the real polynomial. */
  private static double[] part(Row[] rows, int part) {
    return part < Fourier.ROWS ? rows[part].re : rows[part - Fourier.ROWS].im;
  }

  /** The conjugate of the transform, times the factors. */
  private Row[] transformTimes(Row[] rows, Row[] factors, Scratch scratch) {
    Row[] values = fourier.transform(rows, scratch);
    for (int i = 0; i < Fourier.ROWS; i++) {
      values[i].conjugateAndMultiply(factors[i], fourier.length);
    }
    return values;
  }

  /** The results are real parts, since a plan has at most m rows. */
  private void store(Row[] rows, short[] product) {
    int length = fourier.length;
    for (int at = 0; at < plan.rows(); at += length) {
      Row row = rows[at / length];
      reduceDigits(row.re, row.im);
      copy(row.re, product, at, Math.min(length, plan.rows() - at));
      copy(row.im, product, plan.rows() + at, Math.min(length, ring.n() - plan.rows() - at));
    }
  }

  /** Rounds each result, and leaves the remainders of its two digits, plus ROUND. */
  private void reduceDigits(double[] results, double[] highDigits) {
    double highWeight = plan.isPacked() ? 1.0 / plan.base() : 0;
    double q = ring.q();
    double reciprocal = 1 / q;
    double middle = (q - 1) / 2;
    for (int i = 0; i < fourier.length; i++) {
      // Below 2^45, since the plan's error, below 1/2, is over 2^-46 of a result's bound. So the
      // quotients err by far less than 1/2q, their least distance from a tie.
      double low = nearest(results[i]);
      double high = nearest(low * highWeight);
      results[i] = low - q * nearest((low - middle) * reciprocal) + ROUND;
      highDigits[i] = high - q * nearest((high - middle) * reciprocal) + ROUND;
    }
  }

  private static double nearest(double x) {
    return (x + ROUND) - ROUND;
  }

  private static void copy(double[] digits, short[] product, int at, int count) {
    for (int i = 0; i < count; i++) {
      product[at + i] = (short) Double.doubleToRawLongBits(digits[i]);
    }
  }

  /**
   * The diagonals treat the term in x^(n-1) of the unreduced product as if it too wrapped around,
   * into row 0. That term is the last row less the term in x^(2n-2).
   */
  private void correctFirstRow(int operandLeading, short[] product) {
    product[0] = modulus.reduce(product[0] - product[ring.n() - 1] + leading * operandLeading);
  }
}
