package org.ntrujca.jmh.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.SvesSet;
import org.ntrujca.jmh.security.CoreSvp.Attack;

class CoreSvpTest {
  private static final double TERNARY = 2.0 / 3;

  @Test
  void table3OfDaiWhyteAndZhangIsReproduced() {
    Attack primal = CoreSvp.primal(743, 2048, TERNARY, TERNARY).orElseThrow();
    assertThat(List.of(primal.b(), primal.m())).containsExactly(603, 613);
    assertThat(Arrays.stream(Sieve.values()).map(sieve -> (int) primal.bits(sieve)))
        .containsExactly(176, 159, 125);

    assertThat(List.of(dual(Sieve.CLASSICAL).b(), dual(Sieve.CLASSICAL).m()))
        .containsExactly(600, 635);
    assertThat(Arrays.stream(Sieve.values()).map(sieve -> (int) dual(sieve).bits(sieve)))
        .containsExactly(175, 159, 124);
  }

  /** The published figures are those of Schanck's estimator, which the NTRU submission uses. */
  @ParameterizedTest
  @CsvSource({
    "ntruhps2048509, 365, 405, 106, 96, 106",
    "ntruhps2048677, 496, 518, 145, 131, 144",
    "ntruhps4096821, 615, 656, 179, 162, 179",
    "ntruhrss701, 466, 583, 136, 123, 136"
  })
  void theNtruKemsAreWithinABitOfTheirPublishedFigures(
      String set, int b, int m, int classical, int quantum, int published) {
    Attack attack = assertCosts(set, classical, quantum);
    assertThat(List.of(attack.b(), attack.m())).as(set).containsExactly(b, m);
    assertThat((int) attack.bits(Sieve.CLASSICAL)).isCloseTo(published, within(1));
  }

  @ParameterizedTest
  @CsvSource({
    "sntrup653, 129, 117, 441, 10",
    "sntrup761, 153, 139, 525, 13",
    "sntrup857, 175, 159, 599, 13",
    "sntrup953, 196, 178, 671, 12",
    "sntrup1013, 209, 190, 717, 10",
    "sntrup1277, 270, 245, 924, 13"
  })
  void theFiguresOfNtruPrimesSubmissionAreReproduced(
      String set, int classical, int quantum, int b, int zeros) {
    Attack attack = assertCosts(set, classical, quantum);
    assertThat(List.of(attack.b(), attack.zeros())).containsExactly(b, zeros);
  }

  /**
   * Nothing is published for these. The figures come from a separate program for the same model.
   */
  @ParameterizedTest
  @CsvSource({
    "ees401ep1, 279, 81, 73",
    "ees443ep1, 322, 94, 85",
    "ees587ep1, 457, 133, 121",
    "ees743ep1, 605, 176, 160",
    "ees1499ep1, 1171, 342, 310",
    "draft-ees251ep6, 184, 53, 48",
    "draft-ees787ep1, 625, 182, 165",
    "draft-ees787ep2, 603, 176, 159",
    "N743-q2048-p11.11.15, 605, 176, 160",
    "N443-q2048-p9.8.5-g148, 322, 94, 85",
    "N787-q587-d140, 625, 182, 165"
  })
  void theOtherSetsHaveTheirModelsFigures(String set, int b, int classical, int quantum) {
    assertThat(assertCosts(set, classical, quantum).b()).isEqualTo(b);
  }

  @Test
  void aSetThatIsRefusedAsTooSmallHasUnder80Bits() {
    assertThat(ParameterSets.all())
        .filteredOn(
            set ->
                set instanceof SvesSet sves
                    && sves.weakness().equals(Optional.of(SvesSet.TOO_SMALL)))
        .isNotEmpty()
        .allSatisfy(
            set ->
                assertThat(
                        KeyModel.of(set)
                            .coreSvp(Sieve.CLASSICAL)
                            .orElseThrow()
                            .bits(Sieve.CLASSICAL))
                    .isLessThan(80));
  }

  private static Attack assertCosts(String set, int classical, int quantum) {
    KeyModel keys = KeyModel.named(set);
    Attack attack = keys.coreSvp(Sieve.CLASSICAL).orElseThrow();
    assertThat((int) attack.bits(Sieve.CLASSICAL)).isEqualTo(classical);
    assertThat((int) keys.coreSvp(Sieve.QUANTUM).orElseThrow().bits(Sieve.QUANTUM))
        .isEqualTo(quantum);
    return attack;
  }

  private static Attack dual(Sieve sieve) {
    return CoreSvp.dual(743, 2048, TERNARY, sieve).orElseThrow();
  }
}
