package org.ntrujca.jmh.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.jmh.kernel.Scenarios.Scenario;
import org.ntrujca.jmh.kernel.Scenarios.Spread;
import org.ntrujca.ring.Masks;

/** The benchmarks time what the tables say that they do. */
class KernelBenchmarkTest {
  @Test
  void theFlatOperandHas247CoefficientsOfEachSign() {
    short[] flat = new Inputs("java", Inputs.FLAT).expanded();
    assertThat(widen(flat).filter(c -> c == 1)).hasSize(247);
    assertThat(widen(flat).filter(c -> c == 2047)).hasSize(247);
    assertThat(widen(flat).filter(c -> c == 0)).hasSize(249);
  }

  @ParameterizedTest
  @ValueSource(strings = {"java", "auto"})
  void theKernelsAndTheReferenceComputeTheSameProduct(String kernel) {
    KernelBenchmark ours = new KernelBenchmark();
    ours.kernel = kernel;
    ours.set = Inputs.FLAT;
    ours.load();
    ReferenceBenchmark reference = new ReferenceBenchmark();
    reference.load();

    int[] expected = Arrays.stream(reference.multiply().coeffs).map(c -> c & 2047).toArray();
    assertThat(widen(ours.multiply()).toArray()).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"java", "auto"})
  void theHashingSharesDrawAWholePolynomialAndMask(String kernel) {
    ShareBenchmark shares = new ShareBenchmark();
    shares.kernel = kernel;
    shares.set = Inputs.FLAT;
    shares.load();
    assertThat(shares.encryptHashing()).isEqualTo(Masks.TRUE);
    assertThat(shares.decryptHashing()).isEqualTo(Masks.TRUE);
  }

  @Test
  void aSpreadLeavesOutTheSlowestHundredth() {
    long[] timings =
        LongStream.concat(LongStream.of(1_000_000), LongStream.range(1, 100)).toArray();
    Spread spread = Spread.of(timings);
    assertThat(spread.mean()).isEqualTo(50);
    assertThat(spread.deviation()).isCloseTo(Math.sqrt(99 * 100 / 12.0), within(1e-9));
  }

  @Test
  void everyScenarioIsMeasured() {
    assertThat(new Scenarios("java").measure(10)).containsOnlyKeys(Scenario.values());
  }

  private static IntStream widen(short[] element) {
    return IntStream.range(0, element.length).map(i -> element[i]);
  }
}
