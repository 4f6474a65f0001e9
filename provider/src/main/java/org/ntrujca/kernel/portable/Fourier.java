package org.ntrujca.kernel.portable;

import java.util.concurrent.ConcurrentHashMap;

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

  /** The root, and 2 to divide by √m. */
  static final double TWIST_ERROR = Circle.ERROR + 2;

  final int m;

  /** The length of a row, 8R. */
  final int length;

  /** Entry k is ω^-k / √m, within {@link #TWIST_ERROR}. */
  final Row[] twist;

  private final Stage first;
  private final Stage middle;
  private final Stage last;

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
    Circle circle = new Circle(m);
    first = new Stage(circle, ROWS, firstModuli);
    middle = new Stage(circle, m / MIDDLE_LENGTH, middleModuli);
    last = new Stage(circle, ROWS, lastModuli);

    twist = Row.zeros(ROWS, length);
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
    return Stage.error(m);
  }

  /** Works in place. */
  void transform(Row[] rows, Scratch scratch) {
    Row[] middleRows = scratch.middleRows(m / MIDDLE_LENGTH);
    first.evaluate(rows);
    toMiddle(rows, middleRows);
    middle.evaluate(middleRows);
    fromMiddle(middleRows, rows);
    last.evaluate(rows);
    putInOrder(rows);
  }

  /** Three layers of radix 2 reverse the bits of a row's number, so exchanges undo that. */
  private void putInOrder(Row[] rows) {
    for (int k3 = 0; k3 < ROWS; k3++) {
      int other = last.rowOfRoot(k3);
      if (other > k3) {
        Row row = rows[k3];
        rows[k3] = rows[other];
        rows[other] = row;
      }
    }
  }

  private void toMiddle(Row[] rows, Row[] middleRows) {
    for (int k1 = 0; k1 < ROWS; k1++) {
      Row source = rows[first.rowOfRoot(k1)];
      for (int b = 0; b < m / MIDDLE_LENGTH; b++) {
        Row target = middleRows[b];
        gather(source.re, ROWS * b, 1, target.re, ROWS * k1);
        gather(source.im, ROWS * b, 1, target.im, ROWS * k1);
      }
    }
  }

  private void fromMiddle(Row[] middleRows, Row[] rows) {
    for (int k2 = 0; k2 < m / MIDDLE_LENGTH; k2++) {
      Row source = middleRows[middle.rowOfRoot(k2)];
      for (int c = 0; c < ROWS; c++) {
        Row target = rows[c];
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
