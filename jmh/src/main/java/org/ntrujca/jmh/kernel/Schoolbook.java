package org.ntrujca.jmh.kernel;

import java.util.Arrays;
import org.ntrujca.jmh.LabMultiplier;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/**
 * The product by its definition. As a multiplier it makes all N² products of coefficients, which is
 * the IIT paper's baseline A1. As the reference it passes over the zeros of r.
 */
@SuppressWarnings("NullAway.Init") // Set by load.
final class Schoolbook implements LabMultiplier {
  private Ring ring;
  private short[] h;
  private boolean skipsZeros;

  static short[] expected(Ring ring, SparsePolynomial r, short[] h) {
    Schoolbook reference = new Schoolbook();
    reference.load(ring, h);
    reference.skipsZeros = true;
    short[] product = ring.zero();
    reference.multiply(r, product);
    return product;
  }

  @Override
  public void load(Ring ring, short[] h) {
    this.ring = ring;
    this.h = h;
  }

  /** (h·r1)·r2 + h·r3. A flat r is r3 alone. */
  @Override
  public void multiply(SparsePolynomial r, short[] product) {
    Weights weights = r.weights();
    int third = weights.first() + weights.second();
    int[] sum = new int[2 * ring.n()];
    if (weights.isProductForm()) {
      addProduct(part(r, 0, weights.first()), h, sum);
      reduce(sum, product);
      Arrays.fill(sum, 0);
      addProduct(part(r, weights.first(), third), product, sum);
    }
    addProduct(part(r, third, weights.total()), h, sum);
    reduce(sum, product);
  }

  private int[] part(SparsePolynomial r, int from, int to) {
    int[] trits = new int[ring.n()];
    for (int i = from; i < to; i++) {
      short term = r.terms()[i];
      trits[SparsePolynomial.position(term)] = SparsePolynomial.isNegative(term) | 1;
    }
    return trits;
  }

  /** Adds at most N·q < 2^29 to any sum. */
  private void addProduct(int[] trits, short[] a, int[] sum) {
    for (int i = 0; i < trits.length; i++) {
      if (trits[i] != 0 || !skipsZeros) {
        for (int j = 0; j < a.length; j++) {
          sum[i + j] += trits[i] * a[j];
        }
      }
    }
  }

  /** x^N is 1 in a cyclic ring, and x + 1 in the other. */
  private void reduce(int[] sum, short[] element) {
    int n = ring.n();
    boolean trinomial = ring.shape() == Ring.Shape.TRINOMIAL;
    for (int i = 0; i < n; i++) {
      long wrapped = (long) sum[n + i] + (trinomial && i > 0 ? sum[n + i - 1] : 0);
      element[i] = (short) Math.floorMod(sum[i] + wrapped, ring.q());
    }
  }
}
