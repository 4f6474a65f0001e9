package org.ntrujca.jmh.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.primes.Primes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.jmh.security.HybridEstimate.Balance;
import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.ParameterSet;

class HybridEstimateTest {
  /** The published levels are the paper's, as Schanck's estimator copies them. */
  @ParameterizedTest
  @CsvSource({
    "503, 2879, 89, 137, 137.2, 220, 226, 13, 136.7, 333.0",
    "653, 4621, 144, 199, 199.6, 286, 304, 13, 198.0, 476.2",
    "739, 9829, 246, 232, 232.7, 300, 342, 12, 231.3, 595.6",
    "761, 1619, 50, 170, 169.2, 504, 268, 14, 168.9, 271.3",
    "761, 7883, 246, 248, 248.3, 320, 359, 13, 247.0, 612.6",
    "857, 5167, 161, 274, 274.8, 421, 387, 11, 273.5, 579.5",
    "953, 6343, 198, 322, 321.0, 468, 433, 11, 320.0, 674.3"
  })
  void theLevelsAreNearThePapers(
      int p,
      int q,
      int t,
      int published,
      double guessing,
      int k,
      int b,
      int rounds,
      double reducing,
      double middle) {
    HybridEstimate set = new HybridEstimate(p, q, t);
    assertBalance(set, guessing, k, b, rounds, reducing);
    assertThat(set.meetInTheMiddle()).isCloseTo(middle, within(0.1));
    assertThat(set.level()).isCloseTo(published, within(2));
  }

  @Test
  void thePapersOwnSetHas236AndNot248() {
    HybridEstimate set = new HybridEstimate(761, 4591, 143);
    assertBalance(set, 236.4, 363, 346, 11, 234.7);
    assertThat(set.meetInTheMiddle()).isCloseTo(515.5, within(0.1));
    assertThat(set.level()).isEqualTo(236);
  }

  /** The manual offers this as a likely source of the 248. */
  @Test
  void theFirstProbeLooksBalancedOnlyWhileWIsZero() {
    HybridEstimate set = new HybridEstimate(761, 4591, 143);
    assertThat(set.guessing(381)).isCloseTo(248.3, within(0.1));
    assertThat(set.reduction(0, 381).bits()).isCloseTo(247.5, within(0.1));
    assertThat(set.reduction(248, 381).bits()).isCloseTo(214.4, within(0.1));
  }

  @ParameterizedTest
  @CsvSource({"541, 2437, 76, 143", "691, 1499, 46, 151", "757, 1193, 37, 148"})
  void threeMoreSetsDifferFromThePaper(int p, int q, int t, int ours) {
    assertThat(new HybridEstimate(p, q, t).level()).isEqualTo(ours);
  }

  @Test
  void theSearchFindsThePublishedSets() {
    assertThat(ParameterSearch.setsFor(761))
        .map(HybridEstimate::q)
        .containsExactly(1619, 4091, 4591, 7883, 13829, 14107, 19001);
    assertThat(ParameterSearch.setsFor(503))
        .containsExactly(new HybridEstimate(503, 2879, 89), new HybridEstimate(503, 8663, 167));
    assertThat(Trinomial.isIrreducible(503, 17359)).as("a field, but too weak").isTrue();
  }

  /** Of degree 3, a polynomial is irreducible if it has no root. */
  @Test
  void aCubicIsIrreducibleIfItHasNoRoot() {
    for (int q : IntStream.range(5, 500).filter(Primes::isPrime).toArray()) {
      boolean hasRoot = IntStream.range(0, q).anyMatch(x -> (x * x * x - x - 1) % q == 0);
      assertThat(Trinomial.isIrreducible(3, q)).as("modulo %d", q).isNotEqualTo(hasRoot);
    }
  }

  @Test
  void ofTheSmallerRingsOnlyTheOneFlawedAsPublishedIsNoField() {
    assertThat(ParameterSets.all().stream().map(ParameterSet::ring).distinct())
        .filteredOn(ring -> ring.n() < 500)
        .filteredOn(
            ring ->
                ring.shape() == Ring.Shape.TRINOMIAL
                    && !Trinomial.isIrreducible(ring.n(), ring.q()))
        .containsExactly(Ring.trinomial(463, 6529));
  }

  private static void assertBalance(
      HybridEstimate set, double guessing, int k, int b, int rounds, double reducing) {
    Balance balance = set.balance();
    assertThat(List.of(balance.k(), balance.reduction().b(), balance.reduction().rounds()))
        .containsExactly(k, b, rounds);
    assertThat(balance.guessing()).isCloseTo(guessing, within(0.1));
    assertThat(balance.reduction().bits()).isCloseTo(reducing, within(0.1));
  }
}
