package org.ntrujca.kernels;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/** The native prime-modulus arithmetic and sort at their own limits, beyond any parameter set. */
class Avx2PrimeLimitsTest {
  private static final long SEED = 10753;
  private static final int LARGEST_N = 1535;
  private static final int LARGEST_PRODUCT_FORM_N = 1529;

  /** For each size 256k of a matrix, the largest prime that it takes. */
  private static final int[] LARGEST_PRIMES = {10223, 10223, 10223, 8941, 7993, 7297};

  private static final Ring LARGEST = Ring.trinomial(LARGEST_N, 7297);

  /** Both ends of each size of matrix and of bit plane. */
  static Stream<Ring> boundaryRings() {
    return IntStream.of(32, 33, 255, 256, 511, 512, 767, 768, 1023, 1024, 1279, 1280, LARGEST_N)
        .boxed()
        .flatMap(
            n ->
                Stream.of(
                    Ring.trinomial(n, LARGEST_PRIMES[n / 256]),
                    Ring.trinomial(n, 3),
                    Ring.cyclic(n, 127)));
  }

  @ParameterizedTest
  @MethodSource("boundaryRings")
  void computesAtBothEndsOfEachSize(Ring ring) {
    Operands operands = new Operands(ring, SEED);
    ArithmeticCheck check = new ArithmeticCheck(Backend.AVX2, ring);
    short[] highest = operands.element(i -> ring.q() / 2);
    check.tritProducts(highest, operands.extremeTrits().get(1));
    check.tritProducts(highest, operands.extremeTrits().get(2));
    check.product(operands.element(), operands.element());
    check.sparseProducts(operands.element(), operands.sparse(Weights.flat(ring.n())));
    check.inverse(operands.element());
    assertEquals(Masks.TRUE, check.inverse(operands.element(i -> i == ring.n() - 1 ? 1 : 0)));
  }

  /**
   * Constant operands give constant entries to the small products, whose terms then all have one
   * sign. Among so many pairs, some bring a sum near its bound.
   */
  @ParameterizedTest
  @ValueSource(ints = {767, 1023, 1279, LARGEST_N})
  void noSumOverflowsOnConstantOperands(int n) {
    Ring ring = Ring.cyclic(n, LARGEST_PRIMES[n / 256]);
    Arithmetic arithmetic = kernel().arithmetic(ring);
    Operands operands = new Operands(ring, SEED);
    Random random = new Random(SEED);
    short[] product = ring.zero();
    for (int trial = 0; trial < 2000; trial++) {
      int a = random.nextInt(ring.q());
      int b = random.nextInt(ring.q());
      arithmetic.multiply(operands.element(i -> a), operands.element(i -> b), product);
      assertArrayEquals(operands.element(i -> a * b % ring.q() * n), product);
    }
  }

  @Test
  void multipliesByAProductFormOfAnyWeight() {
    Ring ring = Ring.cyclic(LARGEST_PRODUCT_FORM_N, LARGEST.q());
    Operands operands = new Operands(ring, SEED);
    SparsePolynomial heavy = operands.clustered(new Weights(400, 800, 820), 1);
    new ArithmeticCheck(Backend.AVX2, ring)
        .sparseProducts(operands.element(i -> ring.q() / 2), heavy);
  }

  @Test
  void refusesAProductFormInARingThatIsNotCyclic() {
    SparsePolynomial sparse = new SparsePolynomial(new Weights(8, 8, 8));
    Arithmetic arithmetic = kernel().arithmetic(LARGEST);
    assertRefused(() -> arithmetic.prepareSparse(sparse));
  }

  @Test
  void refusesRingsBeyondItsBounds() {
    Kernel kernel = kernel();
    for (Ring ring :
        List.of(
            Ring.trinomial(31, 3),
            Ring.trinomial(761, 113),
            Ring.trinomial(1277, 8009),
            Ring.trinomial(LARGEST_N + 1, 3),
            Ring.trinomial(761, 10243))) {
      assertRefused(() -> kernel.arithmetic(ring).prepareElement(ring.zero()));
      assertRefused(() -> kernel.arithmetic(ring).multiply(ring.zero(), ring.zero(), ring.zero()));
      assertRefused(() -> kernel.arithmetic(ring).invert(ring.zero(), ring.zero()));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 760, 762})
  void refusesArraysOfTheWrongLength(int length) {
    Ring ring = Ring.trinomial(761, 4591);
    Arithmetic arithmetic = kernel().arithmetic(ring);
    short[] right = ring.zero();
    short[] wrong = new short[length];
    assertRefused(() -> arithmetic.prepareElement(wrong));
    assertRefused(() -> arithmetic.prepareTrits(right).times(wrong, right));
    assertRefused(() -> arithmetic.prepareTrits(right).times(right, wrong));
    assertRefused(() -> arithmetic.multiply(wrong, right, right));
    assertRefused(() -> arithmetic.multiply(right, wrong, right));
    assertRefused(() -> arithmetic.multiply(right, right, wrong));
    assertRefused(() -> arithmetic.invert(wrong, right));
    assertRefused(() -> arithmetic.invert(right, wrong));
    assertRefused(() -> arithmetic.expand(new SparsePolynomial(Weights.flat(1)), wrong));
    assertRefused(() -> arithmetic.expand(new SparsePolynomial(Weights.flat(762)), right));
  }

  /** The network depends on the length; after 2048 words Java takes over. */
  @Test
  void sortsEveryLength() {
    Kernel kernel = kernel();
    Random random = new Random(SEED);
    for (int length = 0; length <= 2049; length++) {
      int[] words = random.ints(length).toArray();
      int[] expected = words.clone();
      Arrays.sort(expected);
      kernel.sort(words);
      assertArrayEquals(expected, words);
    }
  }

  private static Kernel kernel() {
    return Backends.require(Backend.AVX2).kernel();
  }

  private static void assertRefused(Executable call) {
    assertThrows(IllegalArgumentException.class, call);
  }
}
