package org.ntrujca.kat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.params.EessSet;

/** Derives the table's fixed counts: the least work that runs out less than once in 2^128. */
class FixedWorkTest {
  static final List<EessSet> SETS = EessSet.ALL;

  @ParameterizedTest
  @FieldSource("SETS")
  void candidatesAreTheFewestThatSuffice(EessSet set) {
    int n = set.ring().n();
    int range = 1 << set.candidateBits();
    double inRange = (double) (range - range % n) / range;
    int[] alreadyInPart =
        Arrays.stream(set.weights().parts())
            .flatMap(weight -> IntStream.range(0, weight))
            .toArray();
    assertThat(set.candidates())
        .isEqualTo(trialsFor(alreadyInPart.length, i -> inRange * (n - alreadyInPart[i]) / n));
  }

  @ParameterizedTest
  @FieldSource("SETS")
  void maskBytesAreTheFewestThatSuffice(EessSet set) {
    assertThat(set.maskBytes()).isEqualTo(trialsFor((set.ring().n() + 4) / 5, i -> 243.0 / 256));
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
