package org.ntrujca.kernel.portable.fft;

import static org.ntrujca.kernel.portable.fft.Block.IM;

import java.util.Arrays;
import org.ntrujca.kernel.Scratch;
import org.ntrujca.kernel.portable.codec.Coefficients;
import org.ntrujca.ring.Ring;

/**
 * Takes the two sides of a product to their spectra, and a pair of spectra back to coefficients.
 * {@link ProductPlan} gives the layout and the error bound.
 *
 * <p>A real polynomial modulo x^2m + 1 is a complex one modulo x^m - i, with its upper half as the
 * imaginary parts. The division by m is part of the matrix's spectrum.
 *
 * <p><b>Timing.</b> Sums and products of doubles take constant time unless a number is subnormal,
 * and none is. If all numbers are multiples of a power of two g, so are their rounded sums. Every
 * constant is 0 or above 2^-12, and so a multiple of 2^-64, and a number meets at most 13 of them
 * in a transform, which thus lowers g by at most 2^832. Its input has g = 2^-83 at worst, being
 * integers or flushed, and the product that follows lowers g by at most 2^83 before it is flushed
 * in turn, or rounded. So g stays at or above 2^-998.
 */
public final class Spectra {
  /** Adding this leaves the nearest integer in the low bits of a double. */
  private static final double ROUND = 0x1.8p52;

  private static final Scratch.Kind<double[][]> BLOCKS =
      new Scratch.Kind<>(Spectra::zeros, Spectra::wipe);

  private final ProductPlan plan;
  private final Ring ring;
  private final Fourier fourier;
  private final Scratch scratch;
  private final double[][] coefficients;
  private final short[] centred;

  /** Serves while the scratch is on loan. */
  public Spectra(ProductPlan plan, Scratch scratch) {
    this.plan = plan;
    this.ring = plan.ring();
    this.fourier = Fourier.ofSize(plan.m());
    this.scratch = scratch;
    this.coefficients = blocks();
    this.centred = scratch.shorts(ring.n());
  }

  /** Room for m complex numbers. */
  static double[][] zeros(int m) {
    double[][] blocks = new double[Fourier.blocks(m)][];
    for (int i = 0; i < blocks.length; i++) {
      blocks[i] = new double[2 * IM];
    }
    return blocks;
  }

  static void wipe(double[][] blocks) {
    for (double[] block : blocks) {
      Arrays.fill(block, 0);
    }
  }

  /** Lends room for a spectrum, which the other methods overwrite and return. */
  public double[][] blocks() {
    return scratch.lend(BLOCKS, plan.m());
  }

  public double[][] copy(double[][] source, double[][] spectrum) {
    for (int i = 0; i < spectrum.length; i++) {
      System.arraycopy(source[i], 0, spectrum[i], 0, 2 * IM);
    }
    return spectrum;
  }

  /** The spectrum of the matrix of a, which once centred is within the plan's fixed norms. */
  public double[][] ofMatrix(short[] a, double[][] spectrum) {
    short[] t = ToeplitzDiagonals.of(ring, centre(a), scratch.shorts(2 * ring.n()));
    // Diagonal d is the coefficient of x^d, which for d < 0 is -x^(2m+d).
    for (int first = 0; first < 2 * plan.m(); first += fourier.size) {
      double[] block = blockOf(first);
      int start = startOf(first);
      int at = ring.n() - 1 + first;
      int wrapped = at - 2 * plan.m();
      int gapStart = start + clamp(plan.rows() - first);
      int gapEnd = start + clamp(-wrapped);
      pack(t, at - start, 1, block, start, gapStart);
      Arrays.fill(block, gapStart, gapEnd, 0);
      pack(t, wrapped - start, -1, block, gapEnd, start + fourier.size);
    }
    fourier.evaluate(coefficients, spectrum);
    for (double[] block : spectrum) {
      Block.scale(block, 1.0 / plan.m());
    }
    return spectrum;
  }

  /** The spectrum of v, which once centred is within the plan's varying norms. */
  public double[][] ofVector(short[] v, double[][] spectrum) {
    centre(v);
    for (int first = 0; first < 2 * plan.m(); first += fourier.size) {
      double[] block = blockOf(first);
      int start = startOf(first);
      int end = start + clamp(ring.n() - first);
      convert(centred, first - start, block, start, end);
      Arrays.fill(block, end, start + fourier.size, 0);
    }
    fourier.evaluate(coefficients, spectrum);
    return spectrum;
  }

  /**
   * Writes the matrix times the vector, modulo q, given their spectra in either order. Overwrites
   * the first.
   */
  public void multiply(double[][] spent, double[][] kept, short[] product) {
    for (int i = 0; i < spent.length; i++) {
      Block.multiplyAndConjugate(spent[i], kept[i], fourier.size);
    }
    fourier.interpolate(spent, coefficients);
    // Only the real parts matter, since a plan has at most m rows.
    int lowBits = ring.hasPrimeModulus() ? -1 : ring.q() - 1;
    int rows = plan.rows();
    for (int first = 0; first < rows; first += fourier.size) {
      double[] digits = blockOf(first);
      int count = clamp(rows - first);
      splitDigits(digits, count);
      if (ring.hasPrimeModulus()) {
        reduce(digits, 0, count);
        reduce(digits, IM, IM + count);
      }
      store(digits, 0, lowBits, product, first, count);
      store(digits, IM, lowBits, product, rows + first, clamp(ring.n() - rows - first));
    }
  }

  private short[] centre(short[] a) {
    Coefficients.centre(a, ring.q(), centred, ring.n());
    return centred;
  }

  /** The block that holds the real coefficients from this multiple of its size on. */
  private double[] blockOf(int first) {
    return coefficients[(first / fourier.size) & (coefficients.length - 1)];
  }

  private int startOf(int first) {
    return first < plan.m() ? 0 : IM;
  }

  private int clamp(int count) {
    return Math.max(0, Math.min(fourier.size, count));
  }

  private void pack(short[] t, int at, long sign, double[] entries, int from, int to) {
    int below = plan.isPacked() ? plan.rows() : 0;
    long highWeight = sign * plan.base();
    for (int i = from; i < to; i++) {
      entries[i] = (double) (sign * t[at + i] + highWeight * t[at + below + i]);
    }
  }

  private static void convert(short[] numbers, int at, double[] entries, int from, int to) {
    for (int i = from; i < to; i++) {
      entries[i] = numbers[at + i];
    }
  }

  /**
   * Leaves each rounded result, which modulo q is the low digit, and its high digit as the
   * imaginary part, both plus ROUND.
   */
  private void splitDigits(double[] block, int count) {
    double highWeight = plan.isPacked() ? 1.0 / plan.base() : 0;
    for (int i = 0; i < count; i++) {
      double result = block[i] + ROUND;
      block[i] = result;
      block[i + IM] = (result - ROUND) * highWeight + ROUND;
    }
  }

  /**
   * Replaces each digit by its remainder, both plus ROUND. Digits are below 2^45, since the plan's
   * error, below 1/2, is over 2^-46 of a result's bound. So a quotient errs by far less than 1/2q,
   * its least distance from a tie.
   */
  private void reduce(double[] digits, int from, int to) {
    double q = ring.q();
    double reciprocal = 1 / q;
    double middle = ROUND + (q - 1) / 2;
    for (int i = from; i < to; i++) {
      double quotient = ((digits[i] - middle) * reciprocal + ROUND) - ROUND;
      digits[i] -= q * quotient;
    }
  }

  private static void store(
      double[] digits, int from, int lowBits, short[] product, int at, int count) {
    for (int i = 0; i < count; i++) {
      product[at + i] = (short) ((int) Double.doubleToRawLongBits(digits[from + i]) & lowBits);
    }
  }
}
