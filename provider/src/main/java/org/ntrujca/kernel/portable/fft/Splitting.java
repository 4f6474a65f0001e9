package org.ntrujca.kernel.portable.fft;

/**
 * Layers of butterflies that take a polynomial modulo x^k - ω^e to its values, for k a power of
 * two. Each butterfly splits a residue modulo some x^2s - w^2 into those modulo x^s - w and x^s +
 * w. Its coefficients are whole rows of a {@link Block}, or whole blocks.
 */
final class Splitting {
  private final int k;
  private final int blockSize;
  private final Butterflies[] layers;

  /** Residue 1 is the polynomial, and residue r splits into 2r and 2r + 1. */
  private final int[] exponents;

  /** The w of each residue that is split. */
  private final double[] cos;

  private final double[] sin;

  /** The exponent is a multiple of k. */
  Splitting(RootsOfUnity circle, int k, int exponent, int rowLength) {
    this.k = k;
    blockSize = Block.ROWS * rowLength;
    layers = Butterflies.layers(rowLength);
    exponents = new int[2 * k];
    cos = new double[k];
    sin = new double[k];
    exponents[1] = exponent;
    for (int r = 1; r < k; r++) {
      exponents[2 * r] = exponents[r] / 2;
      exponents[2 * r + 1] = (exponents[r] + circle.order()) / 2;
      cos[r] = circle.cos(exponents[2 * r]);
      sin[r] = circle.sin(exponents[2 * r]);
    }
  }

  /** The exponent of the root whose value ends up in place i. */
  int root(int i) {
    return exponents[k + i];
  }

  /** For k = 8. */
  void splitRows(double[] block) {
    for (int r = 1; r < k; r++) {
      int from = startOf(r, blockSize);
      layers[layerOf(r)].split(block, from, from + halfOf(r, blockSize), cos[r], sin[r]);
    }
  }

  /** The transpose of {@link #splitRows}. */
  void joinRows(double[] block) {
    for (int r = k - 1; r > 0; r--) {
      int from = startOf(r, blockSize);
      layers[layerOf(r)].join(block, from, from + halfOf(r, blockSize), cos[r], sin[r]);
    }
  }

  void splitBlocks(double[][] blocks) {
    for (int r = 1; r < k; r++) {
      int half = halfOf(r, k);
      for (int i = startOf(r, k); i < startOf(r, k) + half; i++) {
        Butterflies.splitBlocks(blocks[i], blocks[i + half], blockSize, cos[r], sin[r]);
      }
    }
  }

  /** The transpose of {@link #splitBlocks}. */
  void joinBlocks(double[][] blocks) {
    for (int r = k - 1; r > 0; r--) {
      int half = halfOf(r, k);
      for (int i = startOf(r, k); i < startOf(r, k) + half; i++) {
        Butterflies.joinBlocks(blocks[i], blocks[i + half], blockSize, cos[r], sin[r]);
      }
    }
  }

  private static int layerOf(int r) {
    return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(r);
  }

  private static int halfOf(int r, int length) {
    return length >> (layerOf(r) + 1);
  }

  /** Where residue r lies, in a polynomial of this length. */
  private static int startOf(int r, int length) {
    return ((r * length) >> layerOf(r)) - length;
  }
}
