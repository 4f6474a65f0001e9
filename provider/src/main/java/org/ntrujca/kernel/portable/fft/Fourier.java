package org.ntrujca.kernel.portable.fft;

import java.util.concurrent.ConcurrentHashMap;
import org.ntrujca.kernel.Scratch;

/**
 * Evaluates a complex polynomial of m coefficients at the roots of x^m - i. Root k is ω^(4k+1),
 * with ω = exp(2πi / 4m). Coefficients and values are both in their natural order, cut into {@link
 * #ROWS} rows.
 *
 * <p>Only butterflies between whole rows are vectorised. So m is split as 8·R·8, and each digit of
 * the index takes its turn at numbering the rows. Coefficient 8R·a + 8b + c becomes the value at
 * root k1 + 8·k2 + 8R·k3 like this:
 *
 * <pre>
 *   stage    rows       column      modulus in that column
 *   first    a -> k1    8b + c      x^8 - i
 *   middle   b -> k2    8·k1 + c    x^R - ω^(8R·(4·k1 + 1))
 *   last     c -> k3    8·k2 + k1   x^8 - ω^(8·(4·column + 1))
 * </pre>
 */
final class Fourier {
  static final int ROWS = 8;
  static final int MIDDLE_LENGTH = ROWS * ROWS;

  /** The values of R. */
  private static final int[] MIDDLE_SIZES = {3, 4, 6, 8, 9, 12, 16, 18, 24};

  /** Of a row, at the last of those values. */
  static final int MAX_LENGTH = ROWS * 24;

  private static final ConcurrentHashMap<Integer, Fourier> BY_SIZE = new ConcurrentHashMap<>();

  private static final Scratch.Kind<ComplexVector[]> ROWS_OF_LENGTH =
      new Scratch.Kind<>(length -> ComplexVector.zeros(ROWS, length), ComplexVector::wipe);
  private static final Scratch.Kind<ComplexVector[]> MIDDLE_ROWS =
      new Scratch.Kind<>(count -> ComplexVector.zeros(count, MIDDLE_LENGTH), ComplexVector::wipe);

  /** The root, and 2 to divide by √m. */
  static final double TWIST_ERROR = RootsOfUnity.ERROR + 2;

  final int m;

  /** The length of a row, 8R. */
  final int length;

  /** Entry k is ω^-k / √m, within {@link #TWIST_ERROR}. */
  final ComplexVector[] twist;

  private final ColumnTransform first;
  private final ColumnTransform middle;
  private final ColumnTransform last;

  private Fourier(int m) {
    this.m = m;
    this.length = m / ROWS;
    int[] firstModuli = new int[length];
    int[] lastModuli = new int[length];
    for (int column = 0; column < length; column++) {
      firstModuli[column] = m;
      lastModuli[column] = ROWS * (4 * column + 1);
    }
    int[] middleModuli = new int[MIDDLE_LENGTH];
    for (int column = 0; column < MIDDLE_LENGTH; column++) {
      middleModuli[column] = length * (4 * (column / ROWS) + 1);
    }
    RootsOfUnity circle = new RootsOfUnity(m);
    first = new ColumnTransform(circle, ROWS, firstModuli);
    middle = new ColumnTransform(circle, m / MIDDLE_LENGTH, middleModuli);
    last = new ColumnTransform(circle, ROWS, lastModuli);

    twist = ComplexVector.zeros(ROWS, length);
    double norm = Math.sqrt(m);
    for (int k = 0; k < m; k++) {
      twist[k / length].re[k % length] = circle.cos(k) / norm;
      twist[k / length].im[k % length] = -circle.sin(k) / norm;
    }
  }

  /** The transform of a size that {@link #sizeFor} returned. Its tables are built on first use. */
  static Fourier ofSize(int m) {
    Fourier fourier = BY_SIZE.get(m);
    if (fourier == null) {
      fourier = new Fourier(m);
      BY_SIZE.put(m, fourier);
    }
    return fourier;
  }

  /** The smallest m that has room for so many real coefficients. */
  static int sizeFor(int coefficients) {
    for (int size : MIDDLE_SIZES) {
      if (2 * size * MIDDLE_LENGTH >= coefficients) {
        return size * MIDDLE_LENGTH;
      }
    }
    throw new IllegalArgumentException("No transform holds " + coefficients + " coefficients");
  }

  /**
   * A bound δ, to first order and in units of 2^-53, in two senses. The error of the whole result
   * is at most δ times the result in the 2-norm, since each layer is a multiple of an isometry. The
   * error of one value is at most δ times the 1-norm of the input, since each input reaches it
   * through one butterfly of each layer, with a factor of modulus 1.
   */
  static double error(int m) {
    return ColumnTransform.error(m);
  }

  /** Lends the rows of one polynomial. */
  ComplexVector[] rows(Scratch scratch) {
    return scratch.lend(ROWS_OF_LENGTH, length);
  }

  ComplexVector[] middleRows(Scratch scratch) {
    return scratch.lend(MIDDLE_ROWS, m / MIDDLE_LENGTH);
  }

  /** Works in place, and overwrites the middle rows. */
  void transform(ComplexVector[] rows, ComplexVector[] middleRows) {
    first.evaluate(rows);
    toMiddle(rows, middleRows);
    middle.evaluate(middleRows);
    fromMiddle(middleRows, rows);
    last.evaluate(rows);
    putInOrder(rows);
  }

  /** Three layers of radix 2 reverse the bits of a row's number, so exchanges undo that. */
  private void putInOrder(ComplexVector[] rows) {
    for (int k3 = 0; k3 < ROWS; k3++) {
      int other = last.rowOfRoot(k3);
      if (other > k3) {
        ComplexVector row = rows[k3];
        rows[k3] = rows[other];
        rows[other] = row;
      }
    }
  }

  private void toMiddle(ComplexVector[] rows, ComplexVector[] middleRows) {
    for (int k1 = 0; k1 < ROWS; k1++) {
      ComplexVector source = rows[first.rowOfRoot(k1)];
      for (int b = 0; b < m / MIDDLE_LENGTH; b++) {
        ComplexVector target = middleRows[b];
        gather(source.re, ROWS * b, 1, target.re, ROWS * k1);
        gather(source.im, ROWS * b, 1, target.im, ROWS * k1);
      }
    }
  }

  private void fromMiddle(ComplexVector[] middleRows, ComplexVector[] rows) {
    for (int k2 = 0; k2 < m / MIDDLE_LENGTH; k2++) {
      ComplexVector source = middleRows[middle.rowOfRoot(k2)];
      for (int c = 0; c < ROWS; c++) {
        ComplexVector target = rows[c];
        gather(source.re, c, ROWS, target.re, ROWS * k2);
        gather(source.im, c, ROWS, target.im, ROWS * k2);
      }
    }
  }

  private static void gather(double[] source, int from, int stride, double[] target, int at) {
    for (int i = 0; i < ROWS; i++) {
      target[at + i] = source[from + stride * i];
    }
  }
}
