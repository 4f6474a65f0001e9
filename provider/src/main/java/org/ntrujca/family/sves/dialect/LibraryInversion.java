package org.ntrujca.family.sves.dialect;

import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Wipe;

/**
 * Foresees, in constant time, whether the Java libraries can invert a plain key modulo 3. They do
 * so on loading it, and crash later if they could not.
 *
 * <p>They run Silverman's almost-inverse algorithm on signed remainders, so that -1 may also be
 * written 2, and 1 may be -2. It reduces f to a constant, and they recognise only 1 and -1. Which
 * spelling comes up depends on every step before, so this takes the same steps.
 */
final class LibraryInversion {
  private final int[] f;
  private final int[] g;
  private int degreeOfF;
  private int degreeOfG;

  private LibraryInversion(short[] element) {
    int n = element.length;
    f = new int[n + 1];
    for (int i = 0; i < n; i++) {
      f[i] = element[i];
    }
    degreeOfF = degree(f);
    g = new int[n + 1]; // x^n - 1
    g[0] = -1;
    g[n] = 1;
    degreeOfG = n;
  }

  /** For an element modulo 3 that has an inverse. Two in three of those pass. */
  static boolean succeeds(short[] element) {
    LibraryInversion run = new LibraryInversion(element);
    // Each round lowers the sum of the degrees, until f is constant and nothing changes any more.
    for (int round = 0; round < 2 * element.length; round++) {
      run.combine();
      run.combine(); // The first has failed to cancel if f(0) and g(0) were spelt differently.
      run.divideByX();
    }
    int recognised = Masks.equal(run.f[0] * run.f[0], 1);
    Wipe.all(run.f);
    Wipe.all(run.g);
    return recognised != 0;
  }

  /** Unless f(0) = 0 or f is constant: calls the higher polynomial f, and adds or subtracts g. */
  private void combine() {
    int active = ~Masks.isZero(f[0]) & ~Masks.isZero(degreeOfF);
    int swap = active & Masks.less(degreeOfF, degreeOfG);
    int sign = active & (Masks.equal(f[0], g[0]) | 1);
    for (int i = 0; i < f.length; i++) {
      int exchange = swap & (f[i] ^ g[i]);
      g[i] ^= exchange;
      int sum = (f[i] ^ exchange) + sign * g[i];
      f[i] = sum - (3 & Masks.less(2, sum)) + (3 & Masks.less(sum, -2));
    }
    degreeOfG = Masks.select(swap, degreeOfF, degreeOfG);
    degreeOfF = degree(f);
  }

  /** If f(0) = 0. */
  private void divideByX() {
    int divisible = Masks.isZero(f[0]);
    int last = f.length - 1;
    for (int i = 0; i < last; i++) {
      f[i] = Masks.select(divisible, f[i + 1], f[i]);
    }
    f[last] &= ~divisible;
    degreeOfF += divisible;
  }

  private static int degree(int[] polynomial) {
    int degree = 0;
    for (int i = 0; i < polynomial.length; i++) {
      degree = Masks.select(Masks.isZero(polynomial[i]), degree, i);
    }
    return degree;
  }
}
