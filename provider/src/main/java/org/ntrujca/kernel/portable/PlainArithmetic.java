package org.ntrujca.kernel.portable;

import java.util.Arrays;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.Factor;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/** Schoolbook products, and inverses by division steps. */
final class PlainArithmetic implements Arithmetic {
  private final Ring ring;
  private final int n;

  PlainArithmetic(Ring ring) {
    this.ring = ring;
    this.n = ring.n();
  }

  @Override
  public Factor<SparsePolynomial> prepareDense(short[] h) {
    Factor<short[]> factor = prepareElement(h);
    return new Factor<>() {
      @Override
      public void times(SparsePolynomial operand, short[] product) {
        short[] element = ring.zero();
        expand(operand, element);
        factor.times(element, product);
      }

      @Override
      public void wipe() {
        factor.wipe();
      }
    };
  }

  @Override
  public Factor<short[]> prepareSparse(SparsePolynomial f) {
    short[] element = ring.zero();
    expand(f, element);
    return prepareElement(element);
  }

  @Override
  public Factor<short[]> prepareElement(short[] element) {
    short[] copy = element.clone();
    return new Factor<>() {
      @Override
      public void times(short[] operand, short[] product) {
        multiply(copy, operand, product);
      }

      @Override
      public void wipe() {
        Arrays.fill(copy, (short) 0);
      }
    };
  }

  @Override
  public Factor<short[]> prepareTrits(short[] trits) {
    return prepareElement(trits);
  }

  @Override
  public void multiply(short[] a, short[] b, short[] product) {
    long[] sums = new long[2 * n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        sums[i + j] += (long) a[i] * b[j];
      }
    }
    boolean trinomial = ring.shape() == Ring.Shape.TRINOMIAL;
    for (int i = 0; i < n; i++) {
      long sum = sums[i] + sums[n + i] + (trinomial && i > 0 ? sums[n + i - 1] : 0);
      product[i] = (short) Math.floorMod(sum, ring.q());
    }
  }

  @Override
  public int invert(short[] a, short[] inverse) {
    if (ring.hasPrimeModulus()) {
      return divide(a, ring.q(), inverse);
    }
    int invertible = divide(a, 2, inverse);
    short[] error = ring.zero();
    for (int step = 0; step < 4; step++) {
      multiply(a, inverse, error);
      ring.subtract(ring.zero(), error, error);
      error[0] += 2;
      multiply(inverse.clone(), error, inverse);
    }
    return invertible;
  }

  private int divide(short[] element, int m, short[] inverse) {
    int[] a = new int[n + 1];
    int[] b = new int[n + 1];
    int[] v = new int[n + 1];
    int[] w = new int[n + 1];
    a[0] = 1;
    a[n - 1] = ring.shape() == Ring.Shape.TRINOMIAL ? -1 : 0;
    a[n] = -1;
    w[0] = 1;
    for (int i = 0; i < n; i++) {
      b[n - 1 - i] = element[i] % m;
    }
    int delta = 1;
    for (int round = 0; round < 2 * n - 1; round++) {
      System.arraycopy(v, 0, v, 1, n);
      v[0] = 0;
      int swap = Masks.less(0, delta) & ~Masks.isZero(b[0]);
      delta = Masks.select(swap, -delta, delta) + 1;
      exchange(swap, a, b);
      exchange(swap, v, w);
      int s = a[0];
      int e = b[0];
      for (int i = 0; i <= n; i++) {
        b[i] = (s * b[i] - e * a[i]) % m;
        w[i] = (s * w[i] - e * v[i]) % m;
      }
      System.arraycopy(b, 1, b, 0, n);
      b[n] = 0;
    }
    int scale = 1;
    for (int i = 0; i < m - 2; i++) {
      scale = scale * a[0] % m;
    }
    for (int i = 0; i < n; i++) {
      inverse[i] = (short) Math.floorMod(v[n - 1 - i] * scale, m);
    }
    return Masks.isZero(delta);
  }

  private static void exchange(int mask, int[] x, int[] y) {
    for (int i = 0; i < x.length; i++) {
      int difference = (x[i] ^ y[i]) & mask;
      x[i] ^= difference;
      y[i] ^= difference;
    }
  }

  @Override
  public void expand(SparsePolynomial sparse, short[] element) {
    Weights weights = sparse.weights();
    short[] terms = sparse.terms();
    int third = weights.first() + weights.second();
    Arrays.fill(element, (short) 0);
    if (weights.isProductForm()) {
      multiply(trits(terms, 0, weights.first()), trits(terms, weights.first(), third), element);
    }
    ring.add(element, trits(terms, third, terms.length), element);
  }

  private short[] trits(short[] terms, int from, int to) {
    short[] trits = ring.zero();
    for (int t = from; t < to; t++) {
      int position = SparsePolynomial.position(terms[t]);
      int sign = SparsePolynomial.isNegative(terms[t]) | 1;
      for (int i = 0; i < n; i++) {
        trits[i] = (short) (trits[i] | (sign & Masks.equal(i, position)));
      }
    }
    return trits;
  }
}
