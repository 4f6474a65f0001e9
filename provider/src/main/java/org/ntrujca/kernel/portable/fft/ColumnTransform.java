package org.ntrujca.kernel.portable.fft;

/**
 * Evaluates many short polynomials at once. Row j holds their coefficients of x^j, and the one in
 * column i is evaluated at the roots of x^size - ω^e, with an exponent e of its own.
 *
 * <p>Each layer splits every residue modulo some x^(r·s) - w^r into the r residues modulo x^s - w
 * times an r-th root of unity. The radix r is 2 while that is possible, and then 3.
 */
final class ColumnTransform {
  private final Layer[] layers;
  private final int[] rowOfRoot;

  /**
   * @param size a product of twos and threes that divides the circle's order
   * @param exponents e for each column: multiples of the size, below the circle's order
   */
  ColumnTransform(RootsOfUnity circle, int size, int[] exponents) {
    layers = new Layer[layerCount(size)];
    int[][] moduli = {exponents};
    for (int i = 0; i < layers.length; i++) {
      int degree = size / moduli.length;
      moduli = roots(circle, moduli, radix(degree));
      layers[i] = new Layer(circle, degree, moduli);
    }
    rowOfRoot = new int[size];
    for (int row = 0; row < size; row++) {
      rowOfRoot[moduli[row][0] * size / circle.order()] = row;
    }
  }

  /** The sum of the errors of the layers, in the units of {@link ComplexVector}. */
  static double error(int size) {
    if (size == 1) {
      return 0;
    }
    return (radix(size) == 2 ? ComplexVector.RADIX_2_ERROR : ComplexVector.RADIX_3_ERROR)
        + error(size / radix(size));
  }

  /** Works in place, and leaves the values in the order of {@link #rowOfRoot(int)}. */
  void evaluate(ComplexVector[] rows) {
    for (Layer layer : layers) {
      layer.split(rows);
    }
  }

  /** Which row ends up with the values at root k, counted around the circle. */
  int rowOfRoot(int k) {
    return rowOfRoot[k];
  }

  private static int radix(int degree) {
    return degree % 2 == 0 ? 2 : 3;
  }

  private static int layerCount(int size) {
    return size == 1 ? 0 : 1 + layerCount(size / radix(size));
  }

  /** For each residue and column, the exponents of the radix-th roots of ω^e. */
  private static int[][] roots(RootsOfUnity circle, int[][] exponents, int radix) {
    int[][] roots = new int[radix * exponents.length][exponents[0].length];
    for (int i = 0; i < roots.length; i++) {
      for (int column = 0; column < roots[i].length; column++) {
        roots[i][column] = (exponents[i / radix][column] + i % radix * circle.order()) / radix;
      }
    }
    return roots;
  }

  private static final class Layer {
    private final int radix;
    private final int stride;

    /** For each residue: w, and for radix 3 also w^2. */
    private final ComplexVector[][] powers;

    /** Splits residues of this degree into those whose moduli have these exponents. */
    Layer(RootsOfUnity circle, int degree, int[][] exponents) {
      radix = radix(degree);
      stride = degree / radix;
      powers = new ComplexVector[exponents.length / radix][radix - 1];
      for (int residue = 0; residue < powers.length; residue++) {
        for (int power = 1; power < radix; power++) {
          powers[residue][power - 1] = circle.powers(exponents[radix * residue], power);
        }
      }
    }

    void split(ComplexVector[] rows) {
      for (int residue = 0; residue < powers.length; residue++) {
        ComplexVector[] w = powers[residue];
        int start = residue * radix * stride;
        for (int j = start; j < start + stride; j++) {
          if (radix == 2) {
            ComplexVector.radix2(rows[j], rows[j + stride], w[0]);
          } else {
            ComplexVector.radix3(rows[j], rows[j + stride], rows[j + 2 * stride], w[0], w[1]);
          }
        }
      }
    }
  }
}
