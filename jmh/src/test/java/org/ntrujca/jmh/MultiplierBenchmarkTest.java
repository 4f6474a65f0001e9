package org.ntrujca.jmh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;

class MultiplierBenchmarkTest {
  @ParameterizedTest
  @CsvSource({
    "ees787ep1, literal",
    "ees491ep1, literal",
    "ees251ep6, lee",
    "ees787ep2, hybrid",
    "ees743ep1, pattern",
    "ees743ep1, java",
    "iit-761-4591, schoolbook",
    "ees743ep1, schoolbook",
    "N509-q2048-d101, org.ntrujca.jmh.TwoAtATime",
    "N509-q2048-t100, pattern",
    "N509-q2048-p9.8.5, auto",
    "N101-q3-d100, pattern",
    "N31-q16381-t15, lee",
    "N1000-q16381-p40.40.40, pattern"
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
    "ees999, bailey, Unknown set",
    "N509-q2048, bailey, write your own like",
    "N99999999999-q2048-d1, bailey, Unknown set",
    "N1-q2048-d1, bailey, N must be from 2",
    "N509-q1000-d100, bailey, q must be a prime or a power of two",
    "N509-q65536-d100, bailey, below 16384",
    "N509-q2048-d0, bailey, from 1 to N terms",
    "N509-q2048-t255, bailey, from 1 to N terms",
    "N509-q2048-p9.0.5, bailey, from 1 to N terms",
    "N5000-q2048-d1, bailey, No index method serves",
    "sntrup761, bailey, not a set of NTRUSVES",
    "ees251ep6, fastest, Unknown multiplier",
    "ees251ep6, java.lang.String, does not implement",
    "ees251ep6, org.ntrujca.jmh.LabMultiplier, must be a public class",
    "ees251ep6, org.ntrujca.jmh.TwoAtATime, q must be a power of two",
    "ees743ep1, literal, needs a binary set",
    "ees251ep7, literal, needs a binary set"
  })
  void badParametersAreExplainedInOneLine(String set, String multiplier, String reason) {
    assertRefused(set, multiplier, reason);
  }

  @ParameterizedTest
  @CsvSource({
    "Accumulating, but the schoolbook's is",
    "WrongAtTheTop, but the schoolbook's is",
    "Reordering, it changes r",
    "Throwing, it threw java.lang.IllegalStateException"
  })
  void aFaultyMultiplierIsNeverTimed(String name, String reason) {
    assertRefused("N509-q2048-d100", getClass().getName() + "$" + name, reason);
  }

  private static void assertRefused(String set, String multiplier, String reason) {
    StringWriter printed = new StringWriter();
    Throwable refusal = catchThrowable(() -> benchmark(set, multiplier, true));
    assertThat(refusal).isInstanceOf(Refusal.class);
    refusal.printStackTrace(new PrintWriter(printed));
    assertThat(printed.toString()).contains(reason).hasLineCount(1);
  }

  /** Is right only if the product starts as zero. */
  public static class Accumulating extends TwoAtATime {
    @Override
    public void multiply(SparsePolynomial r, short[] product) {
      short before = product[0];
      super.multiply(r, product);
      product[0] = (short) ((product[0] + before) & 2047);
    }
  }

  /** Fails only for an h that no random draw gives. */
  public static class WrongAtTheTop extends TwoAtATime {
    @Override
    public void load(Ring ring, short[] h) {
      super.load(ring, h[0] == 2047 && h[1] == 2047 ? ring.zero() : h);
    }
  }

  public static class Reordering extends TwoAtATime {
    @Override
    public void multiply(SparsePolynomial r, short[] product) {
      super.multiply(r, product);
      r.terms()[0] = r.terms()[1];
    }
  }

  public static class Throwing extends TwoAtATime {
    @Override
    public void multiply(SparsePolynomial r, short[] product) {
      throw new IllegalStateException("two\nlines");
    }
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
