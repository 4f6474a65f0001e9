package org.ntrujca.family.sves;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.family.sves.dialect.DialectSet;
import org.ntrujca.family.sves.eess.EessSet;
import org.ntrujca.family.sves.iit.IitSet;

/** Derives the table's fixed counts: the least work that runs out less than once in 2^128. */
class FixedWorkTest {
  static final List<SvesSet> SETS =
      Stream.of(EessSet.ALL, DialectSet.ALL, IitSet.ALL.stream().filter(IitSet::isPlain).toList())
          .<SvesSet>flatMap(List::stream)
          .toList();

  /** Where Bouncy Castle fails: its 27 blocks give 1382, and three refills leave no bit over. */
  private static final Map<String, Integer> CANDIDATE_LIMITS =
      Map.of("bc-APR2011_743", 1382 + 51 + 51 + 52);

  /** Where libntru fails: its number of calls times the length of a hash. */
  private static final Map<String, Integer> MASK_LIMITS =
      Map.of("libntru-ees401ep2", 6 * 20, "libntru-ees439ep1", 6 * 20, "libntru-ees593ep1", 5 * 32);

  @ParameterizedTest
  @FieldSource("SETS")
  void candidatesAreTheFewestThatSuffice(SvesSet set) {
    int n = set.ring().n();
    int range = 1 << set.candidateBits();
    double inRange = (double) (range - range % n) / range;
    int[] alreadyInPart =
        Arrays.stream(set.weights().parts())
            .flatMap(weight -> IntStream.range(0, weight))
            .toArray();
    int enough = trialsFor(alreadyInPart.length, i -> inRange * (n - alreadyInPart[i]) / n);
    assertThat(set.candidates()).isEqualTo(CANDIDATE_LIMITS.getOrDefault(set.name(), enough));
  }

  @ParameterizedTest
  @FieldSource("SETS")
  void maskBytesAreTheFewestThatSuffice(SvesSet set) {
    int enough = trialsFor((set.ring().n() + 4) / 5, i -> 243.0 / 256);
    assertThat(set.maskBytes()).isEqualTo(MASK_LIMITS.getOrDefault(set.name(), enough));
  }

  /** Follows the distribution of the number of successes so far, trial by trial. */
  static int trialsFor(int successes, IntToDoubleFunction chanceAfter) {
    double[] unfinished = new double[successes];
    unfinished[0] = 1;
    int trials = 0;
    for (; Arrays.stream(unfinished).sum() >= 0x1p-128; trials++) {
      for (int i = successes - 1; i >= 0; i--) {
        unfinished[i] *= 1 - chanceAfter.applyAsDouble(i);
        unfinished[i] += i > 0 ? unfinished[i - 1] * chanceAfter.applyAsDouble(i - 1) : 0;
      }
    }
    return trials;
  }
}
