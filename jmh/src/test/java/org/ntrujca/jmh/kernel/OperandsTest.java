package org.ntrujca.jmh.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The benchmarks time what the tables say that they do. */
class OperandsTest {
  private static final String FLAT = "ntru743-flat";

  @Test
  void theFlatOperandHas247TermsOfEachSign() {
    short[] terms = new Workload(FLAT).operands(false)[0].terms();
    assertThat(widen(terms).filter(term -> term >= 0)).hasSize(247);
    assertThat(widen(terms).filter(term -> term < 0)).hasSize(247);
  }

  @ParameterizedTest
  @CsvSource({"N509-q2048-d100, 100, 0", "N509-q2048-t100, 100, 100", "N509-q2048-p9.8.5, 22, 22"})
  void anOwnOperandHasTheTermsThatItsNameGives(String name, int positive, int negative) {
    short[] terms = new Workload(name).operands(true)[0].terms();
    assertThat(widen(terms).filter(term -> term >= 0)).hasSize(positive);
    assertThat(widen(terms).filter(term -> term < 0)).hasSize(negative);
  }

  @ParameterizedTest
  @ValueSource(strings = {"java", "auto"})
  void theKernelsAndThePeerComputeTheSameProduct(String kernel) {
    int[] expected = Arrays.stream(product(kernel, 2).karatsuba()).map(c -> c & 2047).toArray();
    assertThat(widen(product(kernel, 2).multiply()).toArray()).isEqualTo(expected);
    assertThat(widen(product(kernel, 2).multiplyByTrits()).toArray()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "1, 10", "2, 10"})
  void theProductChangesOnlyIfAnOperandDoes(int changing, int distinct) {
    ProductBenchmark benchmark = product("java", changing);
    assertThat(Stream.generate(() -> Arrays.toString(benchmark.multiply())).limit(10).distinct())
        .hasSize(distinct);
  }

  @ParameterizedTest
  @ValueSource(strings = {"java", "auto"})
  void theHashingSharesDrawAWholePolynomialAndMask(String kernel) {
    ShareBenchmark shares = new ShareBenchmark();
    shares.kernel = kernel;
    shares.set = FLAT;
    shares.load();
    assertThat(shares.encryptHashing()).as("the mask of success").isEqualTo(-1);
    assertThat(shares.decryptHashing()).as("the mask of success").isEqualTo(-1);
  }

  private static ProductBenchmark product(String kernel, int changing) {
    ProductBenchmark benchmark = new ProductBenchmark();
    benchmark.kernel = kernel;
    benchmark.set = FLAT;
    benchmark.changing = changing;
    benchmark.load();
    return benchmark;
  }

  private static IntStream widen(short[] element) {
    return IntStream.range(0, element.length).map(i -> element[i]);
  }
}
