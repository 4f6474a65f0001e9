package org.ntrujca.kernel.portable.fft;

import static org.ntrujca.kernel.portable.fft.Block.GROUP;
import static org.ntrujca.kernel.portable.fft.Block.ROW;

import java.util.concurrent.ConcurrentHashMap;

/**
 * Evaluates a complex polynomial of m coefficients at the roots of x^m - i, which are powers of ω =
 * exp(2πi / 4m). The coefficients fill one, two or four {@link Block}s in order. The values come in
 * an order of their own, which no product needs to know.
 *
 * <p>Only butterflies between long runs are vectorised. So the rows of a block are split first, and
 * the places in its groups later, once {@link NinePoints} has made rows of them. Before a step that
 * treats all residues alike, each is <i>turned</i>: x is replaced with w·x, which takes the modulus
 * x^k - w^k to x^k - 1.
 */
final class Fourier {
  private static final int MAX_BLOCKS = 4;

  private static final ConcurrentHashMap<Integer, Fourier> BY_SIZE = new ConcurrentHashMap<>();

  private final Splitting intoBlocks;
  private final Residue[] residues;

  /** Group k is left modulo x^8 - exp(2πik / 9), in every block. */
  private final double[] groupTurns = new double[2 * Block.SIZE];

  private final Splitting intoValues;

  private Fourier(int m) {
    RootsOfUnity circle = new RootsOfUnity(m);
    residues = new Residue[m / Block.SIZE];
    intoBlocks = new Splitting(circle, residues.length, m);
    for (int i = 0; i < residues.length; i++) {
      residues[i] = new Residue(circle, intoBlocks.root(i));
    }
    for (int i = 0; i < Block.SIZE; i++) {
      circle.write(circle.order() / ROW * (i % ROW / GROUP) * (i / ROW), groupTurns, i);
    }
    intoValues = new Splitting(circle, GROUP, 0);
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
    for (int m = Block.SIZE; m <= MAX_BLOCKS * Block.SIZE; m *= 2) {
      if (2 * m >= coefficients) {
        return m;
      }
    }
    throw new IllegalArgumentException("No transform holds " + coefficients + " coefficients");
  }

  /**
   * A bound δ, to first order and in units of 2^-53, for either direction and in two senses. The
   * error of the whole result is at most δ times the result in the 2-norm, since each layer is a
   * multiple of an isometry. The error of one number is at most δ times the 1-norm of the input,
   * since each input reaches it through one butterfly of each layer, with a factor of modulus 1.
   */
  static double error(int m) {
    int layers = Integer.numberOfTrailingZeros(m);
    return layers * Butterflies.ERROR + 2 * Block.TURN_ERROR + NinePoints.ERROR;
  }

  /** Overwrites the coefficients as it writes the values. */
  void evaluate(double[][] coefficients, double[][] values) {
    intoBlocks.splitBlocks(coefficients);
    for (int i = 0; i < residues.length; i++) {
      residues[i].intoRows.splitRows(coefficients[i]);
      Block.turn(coefficients[i], residues[i].rowTurns);
      NinePoints.evaluate(coefficients[i], values[i]);
      Block.turn(values[i], groupTurns);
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
      Block.turn(values[i], groupTurns);
      NinePoints.evaluate(values[i], coefficients[i]);
      Block.turn(coefficients[i], residues[i].rowTurns);
      residues[i].intoRows.joinRows(coefficients[i]);
    }
    intoBlocks.joinBlocks(coefficients);
  }

  /** The tables of the block that holds the residue modulo x^576 - ω^e. */
  private static final class Residue {
    final Splitting intoRows;
    final double[] rowTurns = new double[2 * Block.SIZE];

    Residue(RootsOfUnity circle, int e) {
      intoRows = new Splitting(circle, Block.SIZE / ROW, e);
      for (int i = 0; i < Block.SIZE; i++) {
        circle.write(intoRows.root(i / ROW) / ROW * (i % ROW), rowTurns, i);
      }
    }
  }
}
