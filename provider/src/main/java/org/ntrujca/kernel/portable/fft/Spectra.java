package org.ntrujca.kernel.portable.fft;

import org.ntrujca.kernel.Scratch;
import org.ntrujca.kernel.portable.codec.Coefficients;
import org.ntrujca.ring.Ring;

/**
 * Takes the two sides of a product to their spectra, and a pair of spectra back to coefficients.
 * {@link ProductPlan} gives the layout and the error bound.
 *
 * <p>A real polynomial modulo x^2m + 1 is a complex one modulo x^m - i, with its upper half as the
 * imaginary parts. One transform serves in both directions: conjugating and multiplying by {@link
 * Fourier#twist}, before it and after it, makes it its own inverse. The first twist is part of the
 * matrix's spectrum.
 *
 * <p><b>Timing.</b> Sums and products of doubles take constant time unless a number is subnormal,
 * and none is. If all numbers are multiples of a power of two g, so are their rounded sums. Every
 * constant of a transform is 0 or above 2^-10, and so a multiple of 2^-62, and a number meets at
 * most 12 of them: a transform lowers g by at most 2^744. Its input has g = 2^-83 at worst, being
 * integers or flushed, and the product that follows lowers g by at most 2^83 before it is flushed
 * in turn, or rounded. So g stays at or above 2^-910.
 */
public final class Spectra {
  /** Adding this leaves the nearest integer in the low bits of a double. */
  private static final double ROUND = 0x1.8p52;

  private final ProductPlan plan;
  private final Ring ring;
  private final Fourier fourier;
  private final int length;
  private final Scratch scratch;
  private final ComplexVector[] middleRows;
  private final short[] centred;

  /** Serves while the scratch is on loan. */
  public Spectra(ProductPlan plan, Scratch scratch) {
    this.plan = plan;
    this.ring = plan.ring();
    this.fourier = Fourier.ofSize(plan.m());
    this.length = fourier.length;
    this.scratch = scratch;
    this.middleRows = fourier.middleRows(scratch);
    this.centred = scratch.shorts(ring.n());
  }

  /** Lends rows for the other methods, which overwrite them and return them. */
  public ComplexVector[] rows() {
    return fourier.rows(scratch);
  }

  /** The spectrum of the matrix of a, which once centred is within the plan's fixed norms. */
  public ComplexVector[] ofMatrix(short[] a, ComplexVector[] rows) {
    short[] t = ToeplitzDiagonals.of(ring, centre(a), scratch.shorts(2 * ring.n()));
    // Diagonal d is the coefficient of x^d, which for d < 0 is -x^(2m+d).
    for (int part = 0; part < 2 * Fourier.ROWS; part++) {
      int at = ring.n() - 1 + part * length;
      int wrapped = at - 2 * fourier.m;
      int gapStart = clamp(plan.rows() - part * length);
      int gapEnd = clamp(-wrapped);
      pack(t, at, 1, part(rows, part), 0, gapStart);
      ComplexVector.clear(part(rows, part), gapStart, gapEnd);
      pack(t, wrapped, -1, part(rows, part), gapEnd, length);
    }
    fourier.transform(rows, middleRows);
    conjugateTimes(rows, fourier.twist, rows);
    return rows;
  }

  /** The spectrum of v, which once centred is within the plan's varying norms. */
  public ComplexVector[] ofVector(short[] v, ComplexVector[] rows) {
    centre(v);
    for (int part = 0; part < 2 * Fourier.ROWS; part++) {
      int count = clamp(ring.n() - part * length);
      convert(centred, part * length, part(rows, part), count);
      ComplexVector.clear(part(rows, part), count, length);
    }
    fourier.transform(rows, middleRows);
    return rows;
  }

  /**
   * Writes the {@link ToeplitzDiagonals} times the vector, modulo q.
   *
   * @param work rows to work in, which may be those of either spectrum
   */
  public void multiply(
      ComplexVector[] matrix, ComplexVector[] vector, ComplexVector[] work, short[] product) {
    conjugateTimes(vector, matrix, work);
    fourier.transform(work, middleRows);
    int lowBits = ring.hasPrimeModulus() ? -1 : ring.q() - 1;
    int rows = plan.rows();
    for (int i = 0, at = 0; at < rows; i++, at += length) {
      ComplexVector digits = work[i];
      splitDigits(digits, fourier.twist[i]);
      if (ring.hasPrimeModulus()) {
        reduce(digits.re);
        reduce(digits.im);
      }
      copy(digits.re, lowBits, product, at, clamp(rows - at));
      copy(digits.im, lowBits, product, rows + at, clamp(ring.n() - rows - at));
    }
  }

  private short[] centre(short[] a) {
    Coefficients.centre(a, ring.q(), centred, ring.n());
    return centred;
  }

  /** One sixteenth of the real polynomial. */
  private static double[] part(ComplexVector[] rows, int part) {
    return part < Fourier.ROWS ? rows[part].re : rows[part - Fourier.ROWS].im;
  }

  private int clamp(int count) {
    return Math.max(0, Math.min(length, count));
  }

  private void pack(short[] t, int at, long sign, double[] entries, int from, int to) {
    int below = plan.isPacked() ? plan.rows() : 0;
    long highWeight = sign * plan.base();
    for (int i = from; i < to; i++) {
      entries[i] = (double) (sign * t[at + i] + highWeight * t[at + below + i]);
    }
  }

  private static void convert(short[] numbers, int at, double[] entries, int count) {
    for (int i = 0; i < count; i++) {
      entries[i] = numbers[at + i];
    }
  }

  private void conjugateTimes(
      ComplexVector[] rows, ComplexVector[] factors, ComplexVector[] products) {
    for (int i = 0; i < Fourier.ROWS; i++) {
      ComplexVector.conjugateTimes(rows[i], factors[i], products[i], length);
    }
  }

  /**
   * Applies the last twist, of which only the real parts matter, since a plan has at most m rows.
   * Leaves each rounded result and its high digit, plus ROUND. Modulo q the former is the low
   * digit.
   */
  private void splitDigits(ComplexVector row, ComplexVector twist) {
    double highWeight = plan.isPacked() ? 1.0 / plan.base() : 0;
    for (int i = 0; i < length; i++) {
      double result = (row.re[i] * twist.re[i] + row.im[i] * twist.im[i]) + ROUND;
      row.re[i] = result;
      row.im[i] = (result - ROUND) * highWeight + ROUND;
    }
  }

  /**
   * Replaces each digit by its remainder, both plus ROUND. Digits are below 2^45, since the plan's
   * error, below 1/2, is over 2^-46 of a result's bound. So a quotient errs by far less than 1/2q,
   * its least distance from a tie.
   */
  private void reduce(double[] digits) {
    double q = ring.q();
    double reciprocal = 1 / q;
    double middle = ROUND + (q - 1) / 2;
    for (int i = 0; i < length; i++) {
      double quotient = ((digits[i] - middle) * reciprocal + ROUND) - ROUND;
      digits[i] -= q * quotient;
    }
  }

  private static void copy(double[] digits, int lowBits, short[] product, int at, int count) {
    for (int i = 0; i < count; i++) {
      product[at + i] = (short) ((int) Double.doubleToRawLongBits(digits[i]) & lowBits);
    }
  }
}
