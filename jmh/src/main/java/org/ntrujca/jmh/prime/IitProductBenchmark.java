package org.ntrujca.jmh.prime;

import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.ntrujca.kernel.Factor;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Backend;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Table 7 of the IIT paper: the product r·h, with h prepared. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(2)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
public class IitProductBenchmark {
  /** More than a branch predictor can learn, which would flatter the index methods. */
  private static final int OPERANDS = 256;

  @Param("iit-761-4591")
  public String set;

  /**
   * {@code schoolbook}; a multiplier; or {@code bailey} split over so many threads, which wait for
   * work as a {@link SplitProduct.Waiting} says.
   */
  @Param({"schoolbook", "java", "avx2", "bailey", "parked-2", "parked-4", "spinning-2"})
  public String method;

  private final SparsePolynomial[] blindings = new SparsePolynomial[OPERANDS];
  private Factor<SparsePolynomial> h;
  private short[] product;
  private int turn;

  @Setup
  public void load() {
    Operands operands = new Operands(set);
    Arrays.setAll(blindings, i -> operands.blinding());
    Ring ring = operands.set.ring();
    short[] element = operands.element();
    h = prepare(operands, element);
    product = ring.zero();

    short[] expected = ring.zero();
    Backend.JAVA.multiplier(ring).prepareDense(element).times(blindings[1], expected);
    if (!Arrays.equals(multiply(), expected)) {
      throw new IllegalStateException(method + " gives a wrong product");
    }
  }

  @TearDown
  public void stop() {
    h.wipe();
  }

  @Benchmark
  public short[] multiply() {
    turn = (turn + 1) % OPERANDS;
    h.times(blindings[turn], product);
    return product;
  }

  private Factor<SparsePolynomial> prepare(Operands operands, short[] element) {
    Ring ring = operands.set.ring();
    String[] words = method.toUpperCase(Locale.ROOT).split("-", 2);
    if (words.length == 2) {
      int threads = Integer.parseInt(words[1]);
      return new SplitProduct(
          operands.set, element, threads, SplitProduct.Waiting.valueOf(words[0]));
    }
    return method.equals("schoolbook")
        ? new Schoolbook(ring, element)
        : Backend.valueOf(words[0]).multiplier(ring).prepareDense(element);
  }
}
