package org.ntrujca.jmh;

import org.ntrujca.jmh.kernel.Workload;
import org.ntrujca.kernel.Factor;
import org.ntrujca.ring.SparsePolynomial;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One product r·h, with h loaded and another r each time. Pattern finding, Lee's tables, the
 * reduction modulo q and the wiping of buffers are all part of the time.
 */
public class MultiplierBenchmark extends Timed {
  /**
   * Any of the provider's multipliers; {@code literal} for a binary set; or {@code schoolbook} for
   * an IIT set. In this product {@code hybrid} is Lee's method with stored tables.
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
    Workload workload = new Workload(set);
    h = workload.prepare(multiplier);
    operands = workload.operands(ascending);
    product = workload.zero();
  }

  @Benchmark
  public short[] multiply() {
    turn = (turn + 1) % Workload.OPERANDS;
    h.times(operands[turn], product);
    return product;
  }
}
