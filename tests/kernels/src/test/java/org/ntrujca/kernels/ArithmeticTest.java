package org.ntrujca.kernels;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.ntrujca.kernels.ArithmeticCheck.result;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.family.sves.eess.EessSet;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.Factor;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/** Both kernels against the definitions, in every ring, at the extremes. */
class ArithmeticTest {
  private static final long SEED = 743;

  static Stream<Arguments> rings() {
    return Backends.KERNELS.stream()
        .flatMap(backend -> Rings.ALL.stream().map(ring -> Arguments.of(backend, ring)));
  }

  static List<Backend> kernels() {
    return Backends.KERNELS;
  }

  @ParameterizedTest
  @MethodSource("rings")
  void multipliesExtremeElements(Backend backend, Ring ring) {
    Operands operands = new Operands(ring, SEED);
    ArithmeticCheck check = new ArithmeticCheck(backend, ring);
    List<short[]> extremes = operands.extremeElements();
    for (int i = 0; i < extremes.size(); i++) {
      check.product(extremes.get(i), extremes.get(i));
      check.product(extremes.get(i), extremes.get((i + 1) % extremes.size()));
      check.product(extremes.get(i), operands.alignedWith(extremes.get(i)));
    }
    check.product(operands.element(), operands.element());
  }

  @ParameterizedTest
  @MethodSource("rings")
  void multipliesExtremeElementsByTrits(Backend backend, Ring ring) {
    Operands operands = new Operands(ring, SEED);
    ArithmeticCheck check = new ArithmeticCheck(backend, ring);
    for (short[] element : operands.extremeElements()) {
      for (short[] trits : operands.extremeTrits()) {
        check.tritProducts(element, trits);
      }
    }
    short[] trits = operands.trits();
    check.tritProducts(operands.alignedWith(operands.element(i -> trits[i])), trits);
    check.tritProducts(operands.element(), trits);
  }

  @ParameterizedTest
  @MethodSource("rings")
  void multipliesExtremeElementsBySparsePolynomials(Backend backend, Ring ring) {
    Operands operands = new Operands(ring, SEED);
    ArithmeticCheck check = new ArithmeticCheck(backend, ring);
    for (Weights weights : operands.weights()) {
      for (SparsePolynomial sparse :
          List.of(
              operands.sparse(weights),
              operands.clustered(weights, 1),
              operands.clustered(weights, -1))) {
        check.sparseProducts(operands.alignedWith(Schoolbook.expand(ring, sparse)), sparse);
      }
      check.sparseProducts(operands.element(i -> -1), operands.clustered(weights, 1));
      check.sparseProducts(operands.element(), operands.sparse(weights));
    }
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void multipliesTheFlatOperandsOfNtru743(Backend backend) {
    Ring ring = Ring.cyclic(743, 2048);
    Operands operands = new Operands(ring, SEED);
    ArithmeticCheck check = new ArithmeticCheck(backend, ring);
    for (short[] element : operands.extremeElements()) {
      check.sparseProducts(element, operands.balanced(Weights.flat(2 * 247)));
      check.sparseProducts(operands.element(), operands.balanced(Weights.flat(2 * 247)));
    }
  }

  @ParameterizedTest
  @MethodSource("rings")
  void invertsExactlyTheElementsThatHaveAnInverse(Backend backend, Ring ring) {
    Operands operands = new Operands(ring, SEED);
    ArithmeticCheck check = new ArithmeticCheck(backend, ring);
    assertEquals(Masks.TRUE, check.inverse(operands.element(i -> i == 0 ? 1 : 0)));
    assertEquals(Masks.TRUE, check.inverse(operands.element(i -> i == ring.n() - 1 ? -1 : 0)));
    assertEquals(0, check.inverse(ring.zero()));
    check.inverse(operands.element(i -> -1));
    check.inverse(operands.extremeElements().get(5));
    check.inverse(operands.element(i -> i == 0 ? -1 : i == 1 ? 1 : 0));
    int attempts = 0;
    while (check.inverse(operands.element()) != Masks.TRUE) {
      assertFalse(++attempts > 50, "no random element has an inverse");
    }
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void invertsTheKeysOfGreatestNormInEveryEessSet(Backend backend) {
    for (EessSet set : EessSet.ALL) {
      Operands operands = new Operands(set.ring(), SEED);
      ArithmeticCheck check = new ArithmeticCheck(backend, set.ring());
      for (int sign : new int[] {1, -1}) {
        assertEquals(Masks.TRUE, check.fastInverse(operands.clustered(set.weights(), sign)));
      }
      assertEquals(Masks.TRUE, check.fastInverse(operands.sparse(set.weights())));
    }
  }

  @ParameterizedTest
  @MethodSource("rings")
  void aFactorOutlivesItsSourceAndIsErasedByWiping(Backend backend, Ring ring) {
    Operands operands = new Operands(ring, SEED);
    Arithmetic arithmetic = Backends.require(backend).kernel().arithmetic(ring);
    short[] element = operands.element();
    SparsePolynomial sparse = operands.sparse(Weights.flat(76));
    short[] expected = Schoolbook.multiply(ring, element, Schoolbook.expand(ring, sparse));

    short[] source = element.clone();
    Factor<SparsePolynomial> dense = arithmetic.prepareDense(source);
    Arrays.fill(source, (short) 0);
    assertArrayEquals(expected, result(ring, product -> dense.times(sparse, product)));
    dense.wipe();
    assertArrayEquals(ring.zero(), result(ring, product -> dense.times(sparse, product)));

    Factor<short[]> prepared = arithmetic.prepareSparse(sparse);
    sparse.wipe();
    assertArrayEquals(expected, result(ring, product -> prepared.times(element, product)));
    prepared.wipe();
    assertArrayEquals(ring.zero(), result(ring, product -> prepared.times(element, product)));
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void threadsShareAFactor(Backend backend) {
    for (Ring ring : List.of(Ring.cyclic(743, 2048), Ring.trinomial(761, 4591))) {
      Operands operands = new Operands(ring, SEED);
      short[] h = operands.element();
      Factor<SparsePolynomial> factor =
          Backends.require(backend).kernel().arithmetic(ring).prepareDense(h);
      List<SparsePolynomial> blinds =
          Stream.generate(() -> operands.sparse(Weights.flat(76))).limit(8).toList();
      List<short[]> expected =
          blinds.stream()
              .map(r -> Schoolbook.multiply(ring, h, Schoolbook.expand(ring, r)))
              .toList();
      IntStream.range(0, 800)
          .parallel()
          .map(i -> i % blinds.size())
          .forEach(
              i ->
                  assertArrayEquals(
                      expected.get(i),
                      result(ring, product -> factor.times(blinds.get(i), product))));
    }
  }
}
