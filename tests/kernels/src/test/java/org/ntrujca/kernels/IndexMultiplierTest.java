package org.ntrujca.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.ntrujca.kernels.ArithmeticCheck.result;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.SvesSet;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.SparseProducts;
import org.ntrujca.kernel.index.Bailey;
import org.ntrujca.kernel.index.IndexMultiplier;
import org.ntrujca.kernel.index.Lee;
import org.ntrujca.kernel.index.PatternMultiplication;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.ParameterSet;

/** The index methods against the definitions, in every ring, at the extremes. */
class IndexMultiplierTest {
  private static final long SEED = 787;
  private static final Ring EES787EP1 = Ring.cyclic(787, 587);

  static Stream<Ring> rings() {
    return Rings.ALL.stream().filter(ring -> ring.q() != 3);
  }

  static Stream<ParameterSet> sets() {
    return ParameterSets.all().stream().filter(SvesSet.class::isInstance);
  }

  static List<Backend> backends() {
    return List.of(Backend.BAILEY, Backend.LEE, Backend.PATTERN, Backend.HYBRID);
  }

  @ParameterizedTest
  @MethodSource("rings")
  void everyMethodEqualsSchoolbook(Ring ring) {
    Operands operands = new Operands(ring, SEED);
    // One multiplier serves all operands, so that stale buffers would show.
    List<SparseProducts> methods =
        backends().stream().map(each -> each.multiplier().products(ring)).toList();
    List<short[]> elements = new ArrayList<>(operands.extremeElements().subList(1, 4));
    elements.add(operands.element());
    for (Weights weights : operands.weights()) {
      for (SparsePolynomial b :
          List.of(
              operands.sparse(weights),
              binary(operands.sparse(weights)),
              operands.clustered(weights, 1),
              operands.clustered(weights, -1))) {
        assertProducts(ring, methods, elements, b);
      }
    }
  }

  /** With binary terms and every coefficient q - 1, the sums of ees787ep1 exceed 16 bits. */
  @ParameterizedTest
  @MethodSource("sets")
  void everyMethodEqualsSchoolbookAtTheWeightsOfEverySet(SvesSet set) {
    Ring ring = set.ring();
    Operands operands = new Operands(ring, SEED);
    List<SparseProducts> methods =
        backends().stream().map(each -> each.multiplier().products(ring)).toList();
    List<short[]> elements = operands.extremeElements().subList(1, 3);
    assertProducts(ring, methods, elements, binary(operands.sparse(set.weights())));
    assertProducts(ring, methods, List.of(operands.element()), operands.sparse(set.weights()));
  }

  @ParameterizedTest
  @MethodSource("rings")
  void theLongestPatternsAndThoseAtTheEndsAreRight(Ring ring) {
    int last = ring.n() - 1;
    int half = ring.n() / 2;
    int minus = SparsePolynomial.NEGATIVE;
    List<SparseProducts> methods =
        backends().stream().map(each -> each.multiplier().products(ring)).toList();
    List<short[]> elements = List.of(new Operands(ring, SEED).element());
    assertProducts(ring, methods, elements, flat(0, last));
    assertProducts(ring, methods, elements, flat(last | minus, 0, 1));
    assertProducts(ring, methods, elements, flat(0, 5 | minus, last - 5, last | minus));
    assertProducts(ring, methods, elements, flat(0, half - 1, last - half + 1, last));
  }

  @Test
  void figures1And2OfThePaperTakeSixAndFiveAdditions() {
    Ring ring = Ring.cyclic(11, 2048);
    SparsePolynomial b = flat(0, 3, 4, 6, 8, 10);
    assertThat(new Bailey(ring).countAdditions(b)).isEqualTo(6);
    assertThat(new PatternMultiplication(ring).countAdditions(b)).isEqualTo(5);
  }

  /** The expected means come from a separate model of the methods, over 20,000 operands. */
  @ParameterizedTest
  @CsvSource({
    "251, 197, 48, 34.2, 29.2, 34.4",
    "491, 367, 91, 60.6, 55.6, 59.6",
    "787, 587, 140, 91.4, 86.4, 86.3"
  })
  void methodsMakeTheExpectedNumberOfAdditions(
      int n, int q, int d, double lee, double storedLee, double pattern) {
    Ring ring = Ring.cyclic(n, q);
    assertThat(meanAdditions(new Bailey(ring), ring, d)).isEqualTo(d);
    assertThat(meanAdditions(Lee.withoutStoredTables(ring), ring, d)).isCloseTo(lee, within(0.4));
    assertThat(meanAdditions(Lee.withStoredTables(ring), ring, d))
        .isCloseTo(storedLee, within(0.4));
    assertThat(meanAdditions(new PatternMultiplication(ring), ring, d))
        .isCloseTo(pattern, within(0.4));
  }

  @ParameterizedTest
  @MethodSource("backends")
  void aFactorOutlivesItsSourceAndForgetsItWhenWiped(Backend backend) {
    Ring ring = EES787EP1;
    Operands operands = new Operands(ring, SEED);
    SparseProducts multiplier = backend.multiplier().products(ring);
    short[] a = operands.element();
    SparsePolynomial b = operands.sparse(Weights.flat(141));
    short[] expected = Schoolbook.multiply(ring, a, Schoolbook.expand(ring, b));

    short[] source = a.clone();
    Factor<SparsePolynomial> dense = multiplier.prepareDense(source);
    Arrays.fill(source, (short) 0);
    assertArrayEquals(expected, result(ring, product -> dense.times(b, product)));
    dense.wipe();
    assertArrayEquals(ring.zero(), result(ring, product -> dense.times(b, product)));

    Factor<short[]> sparse = multiplier.prepareSparse(b);
    Factor<short[]> other = multiplier.prepareSparse(operands.sparse(b.weights()));
    b.wipe();
    assertArrayEquals(expected, result(ring, product -> sparse.times(a, product)));
    sparse.wipe();
    other.wipe();
    assertArrayEquals(
        result(ring, product -> other.times(a, product)),
        result(ring, product -> sparse.times(a, product)));
  }

  /** A sampler that runs out of candidates leaves such an operand, and its product is discarded. */
  @ParameterizedTest
  @MethodSource("backends")
  void repeatedPositionsDoNotSpoilTheNextProduct(Backend backend) {
    Ring ring = EES787EP1;
    short[] a = new Operands(ring, SEED).element();
    Factor<SparsePolynomial> factor = backend.multiplier().products(ring).prepareDense(a);
    factor.times(flat(700, 3, 700, 3, 9, 0, 0, 786), ring.zero());
    SparsePolynomial b = flat(700, 3, 701, 4, 9, 0, 1, 786);
    assertArrayEquals(
        Schoolbook.multiply(ring, a, Schoolbook.expand(ring, b)),
        result(ring, product -> factor.times(b, product)));
  }

  @ParameterizedTest
  @MethodSource("backends")
  void threadsShareFactors(Backend backend) {
    Ring ring = Ring.cyclic(743, 2048);
    Operands operands = new Operands(ring, SEED);
    short[] a = operands.element();
    SparsePolynomial b = operands.sparse(new Weights(22, 22, 30));
    short[] expected = Schoolbook.multiply(ring, a, Schoolbook.expand(ring, b));
    SparseProducts multiplier = backend.multiplier().products(ring);
    Factor<SparsePolynomial> dense = multiplier.prepareDense(a);
    Factor<short[]> sparse = multiplier.prepareSparse(b);
    IntStream.range(0, 4000)
        .parallel()
        .forEach(
            unused -> {
              assertArrayEquals(expected, result(ring, product -> dense.times(b, product)));
              assertArrayEquals(expected, result(ring, product -> sparse.times(a, product)));
            });
  }

  private static void assertProducts(
      Ring ring, List<SparseProducts> methods, List<short[]> elements, SparsePolynomial b) {
    short[] expanded = Schoolbook.expand(ring, b);
    for (short[] a : elements) {
      short[] expected = Schoolbook.multiply(ring, a, expanded);
      for (SparseProducts method : methods) {
        String name = method.getClass().getSimpleName() + ", " + b.weights();
        assertArrayEquals(expected, result(ring, c -> method.prepareDense(a).times(b, c)), name);
        assertArrayEquals(expected, result(ring, c -> method.prepareSparse(b).times(a, c)), name);
      }
    }
  }

  private static double meanAdditions(IndexMultiplier<?> method, Ring ring, int d) {
    Operands operands = new Operands(ring, SEED);
    return IntStream.range(0, 500)
        .map(unused -> method.countAdditions(binary(operands.sparse(Weights.flat(d)))))
        .average()
        .orElseThrow();
  }

  private static SparsePolynomial binary(SparsePolynomial ternary) {
    short[] terms = ternary.terms();
    for (int i = 0; i < terms.length; i++) {
      terms[i] = (short) SparsePolynomial.position(terms[i]);
    }
    return ternary;
  }

  private static SparsePolynomial flat(int... terms) {
    SparsePolynomial polynomial = new SparsePolynomial(Weights.flat(terms.length));
    for (int i = 0; i < terms.length; i++) {
      polynomial.terms()[i] = (short) terms[i];
    }
    return polynomial;
  }
}
