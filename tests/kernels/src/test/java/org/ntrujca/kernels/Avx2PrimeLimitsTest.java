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
  private static final int LARGEST_PRIME = 10223;
  private static final Ring LARGEST = Ring.trinomial(LARGEST_N, LARGEST_PRIME);

  /** Both ends of each length of transform and of bit plane. */
  static Stream<Ring> boundaryRings() {
    return IntStream.of(
            16, 17, 255, 256, 257, 512, 513, 768, 769, 1024, 1025, 1280, 1281, LARGEST_N)
        .boxed()
        .flatMap(
            n ->
                Stream.of(
                    Ring.trinomial(n, LARGEST_PRIME), Ring.trinomial(n, 3), Ring.cyclic(n, 5)));
  }

  @ParameterizedTest
  @MethodSource("boundaryRings")
  void computesAtBothEndsOfEachTransformLength(Ring ring) {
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

  /** These have the largest sums of base-128 digits: their products reach 0.97·2^25. */
  @ParameterizedTest
  @ValueSource(ints = {39 * 128 + 63, -39 * 128 - 64})
  void multipliesTheLargestDigitsExactly(int coefficient) {
    Operands operands = new Operands(LARGEST, SEED);
    new ArithmeticCheck(Backend.AVX2, LARGEST)
        .product(operands.element(i -> coefficient), operands.element(i -> -39 * 128 - 64));
  }

  /** The ring's modulus needs no relation to the primes of the transform: it may be one. */
  @Test
  void multipliesModuloThePrimeOfATransform() {
    Ring ring = Ring.trinomial(761, 7681);
    Operands operands = new Operands(ring, SEED);
    new ArithmeticCheck(Backend.AVX2, ring).product(operands.element(), operands.element());
  }

  /** The first four levels do not reduce. Each column of signs is an independent trial of them. */
  @Test
  void noLaneOverflowsOnLargestCoefficientsOfRandomSigns() {
    Operands operands = new Operands(LARGEST, SEED);
    Arithmetic arithmetic = kernel().arithmetic(LARGEST);
    short[] one = operands.element(i -> i == 0 ? 1 : 0);
    short[] product = LARGEST.zero();
    Random random = new Random(SEED);
    for (int trial = 0; trial < 2000; trial++) {
      short[] element = operands.element(i -> LARGEST_PRIME / 2 + random.nextInt(2));
      arithmetic.prepareElement(element).times(one, product);
      assertArrayEquals(element, product);
    }
  }

  /** The limit is first·second + third <= 2^25 / q = 3282. */
  @Test
  void multipliesByTheHeaviestProductFormAndRefusesAHeavierOne() {
    Ring ring = Ring.cyclic(LARGEST_PRODUCT_FORM_N, LARGEST_PRIME);
    Operands operands = new Operands(ring, SEED);
    SparsePolynomial heaviest = operands.clustered(new Weights(40, 80, 82), 1);
    new ArithmeticCheck(Backend.AVX2, ring)
        .sparseProducts(operands.element(i -> ring.q() / 2), heaviest);

    Arithmetic arithmetic = kernel().arithmetic(ring);
    assertRefused(() -> arithmetic.prepareSparse(operands.sparse(new Weights(40, 80, 83))));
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
            Ring.trinomial(15, 3), Ring.trinomial(LARGEST_N + 1, 3), Ring.trinomial(761, 10243))) {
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
