package org.ntrujca.jmh.security;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * x^p - x - 1 modulo a prime q, for an odd prime p. Coefficients are whole numbers in doubles,
 * whose loops the JIT vectorises. They are exact while p·q² is below 2^53.
 */
final class Trinomial {
  private final int p;
  private final int q;
  private final double reciprocal;
  private final double[] wrapped;

  private Trinomial(int p, int q) {
    this.p = p;
    this.q = q;
    reciprocal = 1.0 / q;
    wrapped = new double[p];
  }

  static boolean isIrreducible(int p, int q) {
    Trinomial trinomial = new Trinomial(p, q);
    return trinomial.hasOddlyManyFactors() && trinomial.hasNoSmallFactor();
  }

  /**
   * By Stickelberger's theorem, that is so if its discriminant is a square. This halves the work.
   */
  private boolean hasOddlyManyFactors() {
    BigInteger modulus = BigInteger.valueOf(q);
    BigInteger magnitude = toItself(p, modulus).subtract(toItself(p - 1, modulus));
    BigInteger discriminant = p % 4 == 1 ? magnitude : magnitude.negate();
    return discriminant.modPow(modulus.shiftRight(1), modulus).equals(BigInteger.ONE);
  }

  private static BigInteger toItself(int x, BigInteger modulus) {
    return BigInteger.valueOf(x).modPow(BigInteger.valueOf(x), modulus);
  }

  /** A factor of degree i also divides x^(q^i) - x. Most trinomials have one of degree 1. */
  private boolean hasNoSmallFactor() {
    double[] power = one();
    multiplyByXToTheQ(power);
    if (sharesAFactor(power)) {
      return false;
    }
    double[][] frobenius = powersOfXToTheQ();
    for (int i = 2; i <= p / 2; i++) {
      power = toTheQ(power, frobenius);
      if (sharesAFactor(power)) {
        return false;
      }
    }
    return true;
  }

  private double[][] powersOfXToTheQ() {
    double[][] powers = new double[p][];
    powers[0] = one();
    for (int j = 1; j < p; j++) {
      powers[j] = powers[j - 1].clone();
      multiplyByXToTheQ(powers[j]);
    }
    return powers;
  }

  /** Modulo q, a(x)^q = a(x^q). */
  private double[] toTheQ(double[] a, double[][] frobenius) {
    double[] sum = new double[p];
    for (int j = 0; j < p; j++) {
      double[] row = frobenius[j];
      double coefficient = a[j];
      for (int i = 0; i < p; i++) {
        sum[i] += coefficient * row[i];
      }
    }
    Arrays.setAll(sum, i -> reduce(sum[i]));
    return sum;
  }

  /** In shifts of under p places. What leaves the top comes back times x + 1. */
  private void multiplyByXToTheQ(double[] a) {
    for (int left = q; left > 0; left -= p - 1) {
      int shift = Math.min(left, p - 1);
      System.arraycopy(a, p - shift, wrapped, 1, shift);
      System.arraycopy(a, 0, a, shift, p - shift);
      System.arraycopy(wrapped, 1, a, 0, shift);
      for (int i = 1; i <= shift; i++) {
        a[i] = reduce(a[i] + wrapped[i]);
      }
    }
  }

  /**
   * Whether a - x does, by Euclid's algorithm from the low end, which needs no inverses. Dividing g
   * by x is harmless, because the constant term of f is never zero.
   */
  private boolean sharesAFactor(double[] a) {
    double[] f = new double[p + 1];
    f[p] = 1;
    f[1] = -1;
    f[0] = -1;
    double[] g = Arrays.copyOf(a, p + 1);
    g[1] -= 1;
    int termsOfF = p + 1;
    for (int termsOfG = p; termsOfG > 0; termsOfG--) {
      if (g[0] != 0) {
        if (termsOfG < termsOfF) {
          double[] shorter = g;
          g = f;
          f = shorter;
          int fewer = termsOfG;
          termsOfG = termsOfF;
          termsOfF = fewer;
        }
        cancelConstant(g, f, termsOfG);
      }
      System.arraycopy(g, 1, g, 0, termsOfG - 1);
      g[termsOfG - 1] = 0;
    }
    return Arrays.stream(f).skip(1).anyMatch(coefficient -> coefficient != 0);
  }

  private void cancelConstant(double[] g, double[] f, int terms) {
    double f0 = f[0];
    double g0 = g[0];
    for (int i = 0; i < terms; i++) {
      g[i] = reduce(f0 * g[i] - g0 * f[i]);
    }
  }

  private double[] one() {
    double[] one = new double[p];
    one[0] = 1;
    return one;
  }

  /** The representative nearest to zero. */
  private double reduce(double x) {
    return x - q * Math.rint(x * reciprocal);
  }
}
