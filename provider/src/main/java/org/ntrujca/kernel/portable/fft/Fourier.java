package org.ntrujca.kernel.portable.fft;

import static org.ntrujca.kernel.portable.fft.Block.GROUP;
import static org.ntrujca.kernel.portable.fft.Block.LONG_ROW;
import static org.ntrujca.kernel.portable.fft.Block.ROWS;

import java.util.concurrent.ConcurrentHashMap;

/**
 * Evaluates a complex polynomial of m coefficients at the roots of x^m - i, which are powers of ω =
 * exp(2πi / 4m). The coefficients fill one, two or four {@link Block}s in order. The values come in
 * an order of their own, which no product needs to know.
 *
 * <p>Only butterflies between long runs are vectorised. So the rows of a block are split first, and
 * the places in its groups later, once {@link AcrossGroups} has made rows of them. Before a step
 * that treats all residues alike, each is <i>turned</i>: x is replaced with w·x, which takes the
 * modulus x^k - w^k to x^k - 1.
 */
final class Fourier {
  /** One, two and four blocks, of short rows and of long ones. */
  private static final int[] SIZES = {384, 576, 768, 1152, 1536, 2304};

  private static final ConcurrentHashMap<Integer, Fourier> BY_SIZE = new ConcurrentHashMap<>();

  /** The numbers in a block. */
  final int size;

  private final Splitting intoBlocks;
  private final Residue[] residues;

  /** Of g groups, group k is left modulo x^8 - exp(2πik / g), in every block. */
  private final double[] groupTurns = new double[2 * Block.IM];

  private final Splitting intoValues;

  private Fourier(int m) {
    RootsOfUnity circle = new RootsOfUnity(m);
    size = m / blocks(m);
    int rowLength = size / ROWS;
    residues = new Residue[blocks(m)];
    intoBlocks = new Splitting(circle, residues.length, m, rowLength);
    for (int i = 0; i < residues.length; i++) {
      residues[i] = new Residue(circle, intoBlocks.root(i), rowLength);
    }
    for (int i = 0; i < size; i++) {
      int group = i % rowLength / GROUP;
      circle.write(circle.order() / rowLength * group * (i / rowLength), groupTurns, i);
    }
    intoValues = new Splitting(circle, ROWS, 0, rowLength);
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
    for (int m : SIZES) {
      if (2 * m >= coefficients) {
        return m;
      }
    }
    throw new IllegalArgumentException("No transform holds " + coefficients + " coefficients");
  }

  static int blocks(int m) {
    return m % Block.IM == 0 ? m / Block.IM : m / (ROWS * Block.SHORT_ROW);
  }

  /**
   * A bound δ, to first order and in units of 2^-53, for either direction and in two senses. The
   * error of the whole result is at most δ times the result in the 2-norm, since each layer is a
   * multiple of an isometry. The error of one number is at most δ times the 1-norm of the input,
   * since each input reaches it through one butterfly of each layer, with a factor of modulus 1.
   */
  static double error(int m) {
    int layers = Integer.numberOfTrailingZeros(blocks(m) * ROWS * ROWS);
    return layers * Butterflies.ERROR + 2 * Block.TURN_ERROR + AcrossGroups.ERROR;
  }

  /** Overwrites the coefficients as it writes the values. */
  void evaluate(double[][] coefficients, double[][] values) {
    intoBlocks.splitBlocks(coefficients);
    for (int i = 0; i < residues.length; i++) {
      residues[i].intoRows.splitRows(coefficients[i]);
      Block.turn(coefficients[i], residues[i].rowTurns, size);
      acrossGroups(coefficients[i], values[i]);
      Block.turn(values[i], groupTurns, size);
      intoValues.splitRows(values[i]);
    }
  }

  /**
   * The transpose of {@link #evaluate}. So it takes the conjugates of the values to m times the
   * conjugates of the coefficients.
   */
  void interpolate(double[][] values, double[][] coefficients) {
    for (int i = 0; i < residues.length; i++) {
      intoValues.joinRows(values[i]);
      Block.turn(values[i], groupTurns, size);
      acrossGroups(values[i], coefficients[i]);
      Block.turn(coefficients[i], residues[i].rowTurns, size);
      residues[i].intoRows.joinRows(coefficients[i]);
    }
    intoBlocks.joinBlocks(coefficients);
  }

  private void acrossGroups(double[] x, double[] y) {
    if (size == ROWS * LONG_ROW) {
      AcrossGroups.ninePoints(x, y);
    } else {
      AcrossGroups.sixPoints(x, y);
    }
  }

  /** The tables of the block that holds the residue modulo x^size - ω^e. */
  private static final class Residue {
    final Splitting intoRows;
    final double[] rowTurns = new double[2 * Block.IM];

    Residue(RootsOfUnity circle, int e, int rowLength) {
      intoRows = new Splitting(circle, ROWS, e, rowLength);
      for (int i = 0; i < ROWS * rowLength; i++) {
        circle.write(intoRows.root(i / rowLength) / rowLength * (i % rowLength), rowTurns, i);
      }
    }
  }
}
