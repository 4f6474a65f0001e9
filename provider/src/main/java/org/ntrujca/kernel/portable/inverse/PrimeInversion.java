package org.ntrujca.kernel.portable.inverse;

import org.ntrujca.kernel.Scratch;
import org.ntrujca.ring.Bounds;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Modulus;
import org.ntrujca.ring.Ring;

/**
 * {@link DivisionSteps} modulo an odd prime q below 2^14, with coefficients in (-q, q).
 *
 * <p>Two steps make one vectorised loop. C2 builds that only if all its indices differ by constant
 * multiples of the vector's length. So the coefficients run down the columns of a matrix that is
 * {@link #WIDTH} wide, and dividing by x moves each up by a row.
 */
public final class PrimeInversion {
  /** The ints in the longest vector. */
  private static final int WIDTH = 16;

  private static final int MAX_N = 1599;

  /** Below each matrix lie two more rows, for the coefficients that two steps bring up. */
  private static final int SPARE = 2 * WIDTH;

  /** Where g starts, after f. In one array the two are aligned alike. */
  private static final int G = 2 * (MAX_N + 1) + SPARE;

  private final int q;
  private final Modulus modulus;
  private final int qInverse;
  private final int rows;
  private final int[] cells;

  private PrimeInversion(Ring ring, Scratch scratch) {
    Bounds.require("n", ring.n(), 1, MAX_N);
    this.q = ring.q();
    this.modulus = new Modulus(q);
    this.qInverse = inverseModuloWord(q);
    this.rows = Math.max(2, 2 * ring.n() / WIDTH + 1);
    this.cells = scratch.ints(G + WIDTH * rows + SPARE);
  }

  /** Returns a mask: true if there is an inverse. */
  public static int invert(Ring ring, short[] a, short[] inverse, Scratch scratch) {
    PrimeInversion inversion = new PrimeInversion(ring, scratch);
    inversion.load(ring, a);
    DivisionSteps steps = new DivisionSteps(ring.n());
    while (steps.next()) {
      inversion.takeTwo(steps);
    }
    inversion.store(ring.n(), inverse);
    return steps.foundInverse();
  }

  private int cellOf(int exponent) {
    return exponent % rows * WIDTH + exponent / rows;
  }

  private void load(Ring ring, short[] a) {
    int n = ring.n();
    cells[0] = 1;
    cells[cellOf(n - 1)] -= ring.shape() == Ring.Shape.TRINOMIAL ? 1 : 0;
    cells[cellOf(n)] = -1;
    for (int i = 0; i < n; i++) {
      cells[G + cellOf(i)] = a[n - 1 - i];
    }
    cells[G + cellOf(2 * n)] = 1;
  }

  private void store(int n, short[] inverse) {
    long scale = power(cells[0], q - 2, modulus);
    for (int i = 0; i < n; i++) {
      inverse[n - 1 - i] = modulus.reduce(scale * cells[cellOf(i + 2)]);
    }
  }

  /**
   * The first step leaves f' = f or g, and g' = (f[0]·g - g[0]·f) / x. The second leaves (f'[0]·g'
   * - g'[0]·f') / x in g. It can swap only if g[0] = 0, since delta was odd, and g' is then a
   * multiple of g / x. A step beyond the last leaves f alone.
   */
  private void takeTwo(DivisionSteps steps) {
    int f0 = cells[0];
    int g0 = cells[G];
    int firstSwaps = steps.swaps(~Masks.isZero(g0));
    int nextF0 = Masks.select(firstSwaps, g0, f0);
    int nextG0 = modulus.reduce(f0 * cells[G + WIDTH] - g0 * cells[WIDTH]);
    int secondSwaps = steps.next() ? steps.swaps(~Masks.isZero(nextG0)) : 0;

    fillSpareRows(0);
    fillSpareRows(G);
    int a = modulus.reduce((long) nextF0 * f0) * qInverse;
    int b = modulus.reduce((long) -nextF0 * g0) * qInverse;
    combine(a, b, -nextG0 * qInverse, firstSwaps, secondSwaps);
  }

  /** The foot of each column continues at the head of the next. */
  private void fillSpareRows(int matrix) {
    int spare = matrix + WIDTH * rows;
    System.arraycopy(cells, matrix + 1, cells, spare, SPARE - 1);
    cells[spare + WIDTH - 1] = 0;
  }

  /**
   * Given the factors of a sum s = A·g + B·f + C·x·f', each over q modulo 2^32, replaces g with -s
   * / (2^32·x^2) modulo q.
   *
   * <p>This is Plantard's reduction. The wrapping sum t has t·q = s + 2^32·k, and k is the result.
   * Dropping the low half of t moves t·q / 2^32 by less than 1/4, and s, being below 3·2^28, by
   * less than 3/16: so rounding finds k.
   */
  private void combine(int a, int b, int c, int firstSwaps, int secondSwaps) {
    int[] cells = this.cells;
    int q = this.q;
    int end = WIDTH * rows;
    for (int i = 0; i < end; i++) {
      int nextF = Masks.select(firstSwaps, cells[G + i], cells[i]);
      int higherG = cells[G + WIDTH + i];
      int higherNextF = Masks.select(firstSwaps, higherG, cells[WIDTH + i]);
      int t = a * cells[G + 2 * WIDTH + i] + b * cells[2 * WIDTH + i] + c * higherNextF;
      cells[i] = Masks.select(secondSwaps, higherG, nextF);
      cells[G + i] = ((t >> 16) * q + (1 << 15)) >> 16;
    }
  }

  /** Newton's iteration: an odd q is its own inverse modulo 8, and each step doubles the bits. */
  private static int inverseModuloWord(int q) {
    int inverse = q;
    for (int bits = 3; bits < Integer.SIZE; bits *= 2) {
      inverse *= 2 - q * inverse;
    }
    return inverse;
  }

  private static long power(long base, int publicExponent, Modulus modulus) {
    long power = 1;
    for (int bit = Integer.highestOneBit(publicExponent); bit > 0; bit >>= 1) {
      power = modulus.reduce(power * power * ((publicExponent & bit) == 0 ? 1 : base));
    }
    return power;
  }
}
