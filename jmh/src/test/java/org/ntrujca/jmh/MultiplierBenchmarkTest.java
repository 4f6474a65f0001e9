package org.ntrujca.jmh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MultiplierBenchmarkTest {
  @ParameterizedTest
  @CsvSource({
    "ees787ep1, literal",
    "ees491ep1, literal",
    "ees251ep6, lee",
    "ees787ep2, hybrid",
    "ees743ep1, pattern",
    "ees743ep1, java",
    "iit-761-4591, schoolbook"
  })
  void whatIsTimedIsBaileysProductInEitherOrderOfTerms(String set, String multiplier) {
    MultiplierBenchmark expected = benchmark(set, "bailey", true);
    MultiplierBenchmark ascending = benchmark(set, multiplier, true);
    MultiplierBenchmark drawn = benchmark(set, multiplier, false);
    short[] previous = new short[0];
    for (int i = 0; i < 10; i++) {
      short[] product = expected.multiply().clone();
      assertThat(product)
          .isNotEqualTo(previous)
          .isEqualTo(ascending.multiply())
          .isEqualTo(drawn.multiply());
      previous = product;
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ees999, bailey, Unknown NTRU parameter set",
    "sntrup761, bailey, not a set of NTRUSVES",
    "ees251ep6, fastest, Unknown multiplier",
    "ees743ep1, literal, needs a binary set",
    "ees251ep7, literal, needs a binary set",
    "ees743ep1, schoolbook, needs an IIT set"
  })
  void badParametersAreExplained(String set, String multiplier, String reason) {
    assertThatThrownBy(() -> benchmark(set, multiplier, true)).hasMessageContaining(reason);
  }

  private static MultiplierBenchmark benchmark(String set, String multiplier, boolean ascending) {
    MultiplierBenchmark benchmark = new MultiplierBenchmark();
    benchmark.set = set;
    benchmark.multiplier = multiplier;
    benchmark.ascending = ascending;
    benchmark.load();
    return benchmark;
  }
}
