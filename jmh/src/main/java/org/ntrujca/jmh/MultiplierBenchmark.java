package org.ntrujca.jmh;

import java.util.concurrent.TimeUnit;
import org.ntrujca.jmh.paper.Workload;
import org.ntrujca.kernel.Factor;
import org.ntrujca.ring.SparsePolynomial;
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
import org.openjdk.jmh.annotations.Warmup;

/**
 * One product r·h, with h loaded and another r each time. Pattern finding, Lee's tables, the
 * reduction modulo q and the wiping of buffers are all part of the time.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(3)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
public class MultiplierBenchmark {
  /**
   * Any of the provider's multipliers, or {@code literal}. In this product {@code hybrid} is Lee's
   * method with stored tables.
   */
  @Param({"bailey", "lee", "hybrid", "pattern"})
  public String multiplier;

  /** Any {@code NTRUSVES} set. */
  @Param({
    "ees251ep6",
    "ees347ep2",
    "ees397ep1",
    "ees491ep1",
    "draft-ees587ep1",
    "ees787ep1",
    "ees743ep1"
  })
  public String set;

  /** Whether the positions of r ascend, as Algorithm 1 has them, or come as they were drawn. */
  @Param("true")
  public boolean ascending;

  private Factor<SparsePolynomial> h;
  private SparsePolynomial[] operands;
  private short[] product;
  private int turn;

  @Setup
  public void load() {
    Workload workload = Workload.of(set);
    h = workload.prepare(multiplier);
    operands = workload.operands(ascending);
    product = workload.ring().zero();
  }

  @Benchmark
  public short[] multiply() {
    turn = (turn + 1) % Workload.OPERANDS;
    h.times(operands[turn], product);
    return product;
  }
}
