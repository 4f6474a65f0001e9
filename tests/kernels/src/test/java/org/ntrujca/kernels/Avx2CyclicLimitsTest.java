package org.ntrujca.kernels;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.Weights;

/** The native arithmetic modulo a power of two at its own limits, beyond any parameter set. */
class Avx2CyclicLimitsTest {
  private static final long SEED = 105;
  private static final int SMALLEST_N = 32;
  private static final int LARGEST_N = 1529;

  /** Both ends of each size of the small products, and of each length of the bitmaps. */
  static IntStream boundaries() {
    IntStream products = IntStream.of(20, 24, 32, 40, 48, 56).map(size -> 24 * size);
    IntStream bitmaps = IntStream.of(2, 3, 4, 5).flatMap(k -> IntStream.of(256 * k - 7, 256 * k));
    IntStream ends = IntStream.concat(products, bitmaps).flatMap(n -> IntStream.of(n, n + 1));
    return IntStream.concat(ends, IntStream.of(SMALLEST_N, LARGEST_N)).distinct();
  }

  /** The product form needs three rounds of the six-bit counters, and fills each. */
  @ParameterizedTest
  @MethodSource("boundaries")
  void multipliesOnBothSidesOfEachBoundary(int n) {
    Ring ring = Ring.cyclic(n, 2048);
    Operands operands = new Operands(ring, SEED);
    ArithmeticCheck check = new ArithmeticCheck(Backend.AVX2, ring);
    check.product(operands.element(), operands.element());
    check.product(operands.element(i -> -1), operands.element(i -> -1));
    int heavy = Math.min(n, 61);
    for (Weights weights : List.of(Weights.flat(n), new Weights(heavy, heavy, n))) {
      check.sparseProducts(operands.element(), operands.sparse(weights));
      check.sparseProducts(operands.element(), operands.clustered(weights, 1));
      check.sparseProducts(operands.element(), operands.clustered(weights, -1));
    }
  }

  /** The greatest modulus with Toom-4, and the greatest without. */
  @ParameterizedTest
  @MethodSource("boundaries")
  void keepsEveryBitOfTheLargerModuli(int n) {
    for (int q : new int[] {4096, 16384}) {
      Ring ring = Ring.cyclic(n, q);
      Operands operands = new Operands(ring, SEED);
      ArithmeticCheck check = new ArithmeticCheck(Backend.AVX2, ring);
      check.product(operands.element(), operands.element());
      check.product(operands.element(i -> -1), operands.element(i -> -1));
    }
  }

  /** Each number of rotations leaves an odd carry over at other levels of the adders. */
  @Test
  void expandsAProductFormOfEveryWeight() {
    Ring ring = Ring.cyclic(743, 2048);
    Operands operands = new Operands(ring, SEED);
    ArithmeticCheck check = new ArithmeticCheck(Backend.AVX2, ring);
    for (int first = 1; first <= 32; first++) {
      Weights weights = new Weights(first, 32, 32);
      check.sparseProducts(operands.element(), operands.sparse(weights));
      check.sparseProducts(operands.element(), operands.clustered(weights, -1));
    }
  }

  /** Primes next to the multiples of 128, the length of a carry-less block. */
  @ParameterizedTest
  @ValueSource(ints = {37, 127, 131, 257, 383, 641, 769, 1151, 1153, 1279, 1409, 1523})
  void invertsOnBothSidesOfABlock(int n) {
    Ring ring = Ring.cyclic(n, 2048);
    Operands operands = new Operands(ring, SEED);
    ArithmeticCheck check = new ArithmeticCheck(Backend.AVX2, ring);
    check.inverse(operands.element(i -> i < 3 ? 1 : 0));
    for (int trial = 0; trial < 4; trial++) {
      check.inverse(operands.element());
    }
  }

  @Test
  void refusesToInvertWhereNIsNotPrime() {
    Ring ring = Ring.cyclic(745, 2048);
    Arithmetic arithmetic = Backends.require(Backend.AVX2).kernel().arithmetic(ring);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> arithmetic.invert(ring.zero(), ring.zero()));
  }

  @ParameterizedTest
  @ValueSource(ints = {SMALLEST_N - 1, LARGEST_N + 1})
  void refusesRingsBeyondItsBounds(int n) {
    Ring ring = Ring.cyclic(n, 2048);
    Arithmetic arithmetic = Backends.require(Backend.AVX2).kernel().arithmetic(ring);
    assertThatIllegalArgumentException().isThrownBy(() -> arithmetic.prepareElement(ring.zero()));
  }
}
