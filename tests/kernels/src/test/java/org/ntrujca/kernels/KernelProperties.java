package org.ntrujca.kernels;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.Weights;

/** What holds of a kernel's arithmetic and sort for random operands. */
@PropertyDefaults(tries = 150, shrinking = ShrinkingMode.OFF)
abstract class KernelProperties {
  private static final String SEED = "1996";

  private final Backend backend;

  KernelProperties(Backend backend) {
    this.backend = backend;
  }

  @Provide
  Arbitrary<Ring> rings() {
    return Arbitraries.of(Rings.ALL);
  }

  @Property(seed = SEED)
  void productsMatchSchoolbook(@ForAll("rings") Ring ring, @ForAll long seed) {
    Operands operands = new Operands(ring, seed);
    ArithmeticCheck check = new ArithmeticCheck(backend, ring);
    check.product(operands.element(), operands.element());
    check.tritProducts(operands.element(), operands.trits());
  }

  @Property(seed = SEED)
  void sparseProductsMatchSchoolbook(@ForAll("rings") Ring ring, @ForAll long seed) {
    Operands operands = new Operands(ring, seed);
    List<Weights> choices = operands.weights();
    Weights weights = choices.get(Math.floorMod(seed, choices.size()));
    new ArithmeticCheck(backend, ring).sparseProducts(operands.element(), operands.sparse(weights));
  }

  @Property(seed = SEED, tries = 60)
  void inversionAgreesWithEuclid(@ForAll("rings") Ring ring, @ForAll long seed) {
    new ArithmeticCheck(backend, ring).inverse(new Operands(ring, seed).element());
  }

  @Property(seed = SEED, tries = 500)
  void sortsShortListsWithExtremeWords(@ForAll @Size(max = 70) int[] words) {
    assertSorts(words);
  }

  @Property(seed = SEED, tries = 300)
  void sortsAnyLength(
      @ForAll @IntRange(max = 2100) int length,
      @ForAll @IntRange(max = 31) int droppedBits,
      @ForAll long seed) {
    assertSorts(new Random(seed).ints(length).map(word -> word >> droppedBits).toArray());
  }

  @Property(seed = SEED)
  void sortsTheWordsOfEveryRing(@ForAll("rings") Ring ring) {
    Random random = new Random(ring.n());
    int[] extremes = {Integer.MIN_VALUE, -1, 0, Integer.MAX_VALUE};
    assertSorts(random.ints(ring.n()).toArray());
    assertSorts(random.ints(ring.n(), 0, extremes.length).map(i -> extremes[i]).toArray());
  }

  private void assertSorts(int[] words) {
    int[] expected = words.clone();
    Arrays.sort(expected);
    int[] actual = words.clone();
    backend.kernel().sort(actual);
    assertArrayEquals(expected, actual);
  }
}
