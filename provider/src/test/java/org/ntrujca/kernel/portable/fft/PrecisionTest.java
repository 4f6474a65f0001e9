package org.ntrujca.kernel.portable.fft;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.ring.Modulus;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.ParameterSet;

/** The premises of the floating-point product's error bound, and the operands that strain it. */
class PrecisionTest {
  private static final double ROUNDOFF = 0x1p-53;
  private static final MathContext DIGITS = new MathContext(40);
  private static final BigDecimal PI = new BigDecimal("3.141592653589793238462643383279502884197");

  static IntStream sizes() {
    return IntStream.rangeClosed(1, 2 * 1499).map(Fourier::sizeFor).distinct();
  }

  static List<Ring> rings() {
    return ParameterSets.all().stream().map(ParameterSet::ring).distinct().toList();
  }

  @ParameterizedTest
  @MethodSource("sizes")
  void rootsAreWithinTheirBoundAndFarFromSubnormal(int m) {
    RootsOfUnity circle = new RootsOfUnity(m);
    Exact[] powers = powers(m);
    for (int e = 0; e < powers.length; e++) {
      assertTrue(
          powers[e].distanceTo(circle.cos(e), circle.sin(e)) <= RootsOfUnity.ERROR * ROUNDOFF);
      assertTrue(circle.cos(e) == 0 || Math.abs(circle.cos(e)) > 0x1p-12);
    }
  }

  /** With one term in the input, the bound by its 1-norm is at its tightest. */
  @ParameterizedTest
  @MethodSource("sizes")
  void theValuesOfAMonomialAreWithinTheBound(int m) {
    Exact[] powers = powers(m);
    int[] roots = rootsInOrder(m);
    for (int j : new int[] {0, 1, 8, 72, m / 3 + 5, m - 1}) {
      double[][] values = Spectra.zeros(m);
      Fourier.ofSize(m).evaluate(unit(m, j), values);
      for (int k = 0; k < m; k++) {
        double error =
            powers[roots[k] * j % powers.length].distanceTo(re(m, values, k), im(m, values, k));
        assertTrue(error <= Fourier.error(m) * ROUNDOFF, "x^" + j + " at root " + k);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("sizes")
  void theTransposeTakesOneValueToThePowersOfItsRootWithinTheBound(int m) {
    Exact[] powers = powers(m);
    int[] roots = rootsInOrder(m);
    for (int k : new int[] {0, 1, 8, 72, m / 3 + 5, m - 1}) {
      double[][] result = Spectra.zeros(m);
      Fourier.ofSize(m).interpolate(unit(m, k), result);
      for (int j = 0; j < m; j++) {
        double error =
            powers[roots[k] * j % powers.length].distanceTo(re(m, result, j), im(m, result, j));
        assertTrue(error <= Fourier.error(m) * ROUNDOFF, "power " + j + " of root " + k);
      }
    }
  }

  /** Square waves of one frequency have the greatest norms and put them on the same few roots. */
  @ParameterizedTest
  @MethodSource("rings")
  void resonantOperandsMultiplyExactly(Ring ring) {
    Arithmetic arithmetic = PortableKernel.INSTANCE.arithmetic(ring);
    short[] product = ring.zero();
    for (double frequency : new double[] {0.001, 0.1234, 1 / 3.0}) {
      short[] element = squareWave(ring, frequency, (ring.q() - 1) / 2, (ring.q() + 1) / 2);
      short[] trits = squareWave(ring, frequency, 1, -1);
      short[] expected = schoolbook(ring, element, trits);
      arithmetic.prepareElement(element).times(trits, product);
      assertArrayEquals(expected, product);
      arithmetic.prepareTrits(trits).times(element, product);
      assertArrayEquals(expected, product);
      arithmetic.multiplyByTrits(trits, element, product);
      assertArrayEquals(expected, product);
      arithmetic.multiply(element, element, product);
      assertArrayEquals(schoolbook(ring, element, element), product);
    }
  }

  @Test
  void refusesWhatTheBoundDoesNotCover() {
    Ring ring = Ring.cyclic(743, 2048);
    Norms huge = Norms.dense(ring.n(), 1 << 20);
    assertThrows(IllegalArgumentException.class, () -> ProductPlan.of(ring, huge, huge));

    Arithmetic arithmetic = PortableKernel.INSTANCE.arithmetic(ring);
    SparsePolynomial heavy = new SparsePolynomial(new Weights(24, 24, 30));
    assertThrows(
        IllegalArgumentException.class,
        () -> arithmetic.prepareDense(ring.zero()).times(heavy, ring.zero()));
  }

  @Test
  void remaindersAreExactToTheEndsOfTheirRange() {
    Random random = new Random(45);
    for (int q = 2; q <= 1 << 14; q++) {
      Modulus modulus = new Modulus(q);
      long multiple = (1L << 45) / q * q;
      for (long x : new long[] {0, 1, 1L << 45, multiple, multiple - 1, random.nextLong() >> 18}) {
        assertEquals(Math.floorMod(x, q), modulus.reduce(x));
        assertEquals(Math.floorMod(-x, q), modulus.reduce(-x));
      }
    }
  }

  /** The exponent of ω at each place of a spectrum, read from the values of x. */
  private static int[] rootsInOrder(int m) {
    double[][] values = Spectra.zeros(m);
    Fourier.ofSize(m).evaluate(unit(m, 1), values);
    int[] roots =
        IntStream.range(0, m)
            .mapToDouble(k -> Math.atan2(im(m, values, k), re(m, values, k)) * 2 * m / Math.PI)
            .mapToInt(exponent -> Math.floorMod(Math.round(exponent), 4 * m))
            .toArray();
    assertArrayEquals(
        IntStream.range(0, m).map(k -> 4 * k + 1).toArray(),
        IntStream.of(roots).sorted().toArray());
    return roots;
  }

  private static double[][] unit(int m, int i) {
    double[][] blocks = Spectra.zeros(m);
    blocks[i / Fourier.ofSize(m).size][i % Fourier.ofSize(m).size] = 1;
    return blocks;
  }

  private static double re(int m, double[][] blocks, int i) {
    return blocks[i / Fourier.ofSize(m).size][i % Fourier.ofSize(m).size];
  }

  private static double im(int m, double[][] blocks, int i) {
    return blocks[i / Fourier.ofSize(m).size][i % Fourier.ofSize(m).size + Block.IM];
  }

  private static short[] squareWave(Ring ring, double frequency, int high, int low) {
    short[] wave = ring.zero();
    for (int i = 0; i < wave.length; i++) {
      wave[i] = (short) (i * frequency % 1 < 0.5 ? high : low);
    }
    return wave;
  }

  private static short[] schoolbook(Ring ring, short[] a, short[] b) {
    int n = ring.n();
    long[] sums = new long[2 * n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        sums[i + j] += (long) a[i] * b[j];
      }
    }
    short[] product = ring.zero();
    for (int i = 0; i < n; i++) {
      long shifted = ring.shape() == Ring.Shape.TRINOMIAL && i > 0 ? sums[n + i - 1] : 0;
      product[i] = (short) Math.floorMod(sums[i] + sums[n + i] + shifted, ring.q());
    }
    return product;
  }

  /** All the powers of exp(2πi / 4m), which comes from its Taylor series. */
  private static Exact[] powers(int m) {
    Exact one = new Exact(BigDecimal.ONE, BigDecimal.ZERO);
    Exact root = one;
    for (int k = 16; k > 0; k--) {
      Exact rest =
          root.times(new Exact(BigDecimal.ZERO, PI.divide(new BigDecimal(2 * m * k), DIGITS)));
      root = new Exact(rest.re.add(BigDecimal.ONE), rest.im);
    }
    Exact[] powers = new Exact[4 * m];
    powers[0] = one;
    for (int e = 1; e < powers.length; e++) {
      powers[e] = powers[e - 1].times(root);
    }
    return powers;
  }

  private record Exact(BigDecimal re, BigDecimal im) {
    Exact times(Exact other) {
      return new Exact(
          re.multiply(other.re).subtract(im.multiply(other.im), DIGITS),
          re.multiply(other.im).add(im.multiply(other.re), DIGITS));
    }

    double distanceTo(double otherRe, double otherIm) {
      return Math.hypot(
          re.subtract(new BigDecimal(otherRe), MathContext.DECIMAL32).doubleValue(),
          im.subtract(new BigDecimal(otherIm), MathContext.DECIMAL32).doubleValue());
    }
  }
}
