package org.ntrujca.kernel.portable;

import java.util.concurrent.ConcurrentHashMap;

/**
 * Evaluates a complex polynomial of m coefficients at the roots of x^m - i, in place. These are
 * ω^(4k+1) for k below m, with ω = exp(2πi / 4m). Real and imaginary parts alternate in the array.
 *
 * <p>The passes have radix 2 (at most one), then 4, then 3. In that order no twiddle factor is ±i,
 * which would have no tangent.
 */
final class Fourier {
  /** The numbers 2^a·3^b with b from 1 to 3, but for those so close to the next as to be slower. */
  private static final int[] SIZES = {192, 288, 384, 432, 576, 768, 864, 1152, 1536};

  private static final ConcurrentHashMap<Integer, Fourier> BY_SIZE = new ConcurrentHashMap<>();

  /** In units of 2^-53: the constant, the product by it, and two additions. */
  private static final int RADIX_2_ERROR = 4;

  private static final double COS_45 = Math.sqrt(0.5);

  final int m;

  /** Point p of a result is the value at ω^(4k+1) for k = rootAt[p]. */
  final char[] rootAt;

  /** The inverse permutation of {@link #rootAt}. */
  final char[] pointOf;

  /** The cosine and sine of ω^k, for k below m. */
  final double[] powers;

  private final boolean startsByHalving;
  private final Radix4[][] fours;
  private final Radix3[][] threes;

  private Fourier(int m) {
    this.m = m;
    startsByHalving = twos(m) % 2 == 1;
    fours = new Radix4[twos(m) / 2][];
    threes = new Radix3[threes(m)][];
    Circle circle = new Circle(m);
    int[] roots = buildPasses(circle);
    rootAt = new char[m];
    pointOf = new char[m];
    powers = new double[2 * m];
    for (int p = 0; p < m; p++) {
      rootAt[p] = (char) (roots[p] / 4);
      pointOf[rootAt[p]] = (char) p;
      powers[2 * p] = circle.cos(p);
      powers[2 * p + 1] = circle.sin(p);
    }
  }

  /** The transform of a size that {@link #sizeFor} returned. */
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

  /**
   * A bound δ, to first order and in units of 2^-53, in two senses. The error of the whole result
   * is at most δ times the result in the 2-norm, since each pass is a multiple of an isometry. The
   * error of one point is at most δ times the 1-norm of the input, since each input reaches it
   * through one butterfly of each pass, with a factor of modulus 1.
   */
  static int error(int m) {
    return twos(m) % 2 * RADIX_2_ERROR + twos(m) / 2 * Radix4.ERROR + threes(m) * Radix3.ERROR;
  }

  void transform(double[] z) {
    int stride = 2 * m;
    if (startsByHalving) {
      stride /= 2;
      halve(z, stride);
    }
    for (Radix4[] pass : fours) {
      stride /= 4;
      if (stride == 6) {
        Radix4.splitIntoTriples(pass, z);
      } else {
        Radix4.split(pass, z, stride);
      }
    }
    for (Radix3[] pass : threes) {
      stride /= 3;
      switch (stride) {
        case 2 -> Radix3.splitIntoPoints(pass, z);
        case 6 -> Radix3.splitIntoTriples(pass, z);
        default -> Radix3.split(pass, z, stride);
      }
    }
  }

  /** Splits x^m - i into x^(m/2) ∓ (1 + i)/√2. */
  private static void halve(double[] z, int stride) {
    for (int at = 0; at < stride; at += 2) {
      double re = z[at + stride];
      double im = z[at + stride + 1];
      Radix4.spread(z, at, at + stride, z[at], COS_45, re - im);
      Radix4.spread(z, at + 1, at + stride + 1, z[at + 1], COS_45, re + im);
    }
  }

  /** Follows the exponent e of each block's modulus x^s - ω^e down to s = 1, and returns those. */
  private int[] buildPasses(Circle circle) {
    int[] exponents = startsByHalving ? roots(new int[] {m}, 2) : new int[] {m};
    for (int pass = 0; pass < fours.length; pass++) {
      fours[pass] = new Radix4[exponents.length];
      for (int block = 0; block < exponents.length; block++) {
        fours[pass][block] = new Radix4(circle, exponents[block] / 4);
      }
      exponents = roots(exponents, 4);
    }
    for (int pass = 0; pass < threes.length; pass++) {
      threes[pass] = new Radix3[exponents.length];
      for (int block = 0; block < exponents.length; block++) {
        threes[pass][block] = new Radix3(circle, exponents[block] / 3);
      }
      exponents = roots(exponents, 3);
    }
    return exponents;
  }

  private int[] roots(int[] exponents, int radix) {
    int[] roots = new int[radix * exponents.length];
    for (int i = 0; i < roots.length; i++) {
      roots[i] = (exponents[i / radix] + i % radix * 4 * m) / radix;
    }
    return roots;
  }

  private static int twos(int m) {
    return Integer.numberOfTrailingZeros(m);
  }

  private static int threes(int m) {
    return m % 3 == 0 ? 1 + threes(m / 3) : 0;
  }
}
