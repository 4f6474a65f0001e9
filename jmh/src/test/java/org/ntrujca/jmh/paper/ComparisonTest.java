package org.ntrujca.jmh.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ntrujca.jmh.MultiplierBenchmark;
import org.ntrujca.jmh.report.Estimate;

class ComparisonTest {
  @ParameterizedTest
  @CsvSource({
    "ees787ep1, literal", "ees491ep1, literal", "ees251ep6, lee",
    "ees787ep2, hybrid", "ees743ep1, pattern", "ees743ep1, java"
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
    "ees251ep7, literal, needs a binary set"
  })
  void badParametersAreExplained(String set, String multiplier, String reason) {
    assertThatThrownBy(() -> benchmark(set, multiplier, true)).hasMessageContaining(reason);
  }

  @Test
  void aRowHasTheTimeItsRatioThePapersRatioAndTheAdditions() {
    Workload workload = Workload.of("ees787ep1");
    Comparison comparison = new Comparison();
    comparison.add(workload, "bailey", new Estimate(5, 0.2));
    comparison.add(workload, "hybrid", new Estimate(3, 0));
    comparison.add(workload, "pattern", new Estimate(4, 0.12));
    comparison.add(workload, "java", new Estimate(10, 0));

    List<String> rows =
        comparison.table().text().lines().map(row -> row.strip().replaceAll(" +", " ")).toList();
    assertThat(rows.get(2)).isEqualTo("draft-ees787ep1 bailey 5.00 ± 0.20 1 140.0");
    assertThat(rows.get(3)).startsWith("hybrid 3.00 ± 0.00 0.60 ± 0.02 86.");
    assertThat(rows.get(4)).startsWith("pattern 4.00 ± 0.12 0.80 ± 0.04 0.63 86.");
    assertThat(rows.get(5)).isEqualTo("java 10.0 ± 0.0 2.00 ± 0.08");
    assertThat(comparison.chart("").svg()).contains("0.80 (4.00 µs)", "ratio in the paper");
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
