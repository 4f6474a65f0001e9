package org.ntrujca.jmh;

import java.util.Arrays;
import org.ntrujca.jmh.kernel.Examiner;
import org.ntrujca.jmh.kernel.Workload;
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
   * Where its arrays happen to lie changes a method's speed by a tenth, so instances take turns.
   */
  private static final int INSTANCES = 8;

  private static final int OPERANDS_OF_EACH = Workload.OPERANDS / INSTANCES;
  private static final int EXAMINED_OF_EACH = 4;

  /**
   * Any of the provider's multipliers, {@code schoolbook}, {@code literal} for a binary set, or a
   * class that implements {@link LabMultiplier}. In this product {@code hybrid} is Lee's method
   * with stored tables.
   */
  @Param({"bailey", "lee", "hybrid", "pattern"})
  public String multiplier;

  /** Any {@code NTRUSVES} set, or one's own, such as N509-q2048-t100. */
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

  private final LabMultiplier[] instances = new LabMultiplier[INSTANCES];
  private SparsePolynomial[] operands;
  private short[] product;
  private int turn;

  @Setup
  public void load() {
    Workload workload = new Workload(set);
    operands = workload.operands(ascending);
    product = workload.zero();
    short[] h = workload.element();
    Examiner examiner = new Examiner(workload, multiplier);
    for (int i = 0; i < INSTANCES; i++) {
      int first = i * OPERANDS_OF_EACH;
      instances[i] =
          examiner.loadAndExamine(h, Arrays.copyOfRange(operands, first, first + EXAMINED_OF_EACH));
    }
    examiner.examineExtremes();
  }

  @Benchmark
  public short[] multiply() {
    turn = (turn + 1) % Workload.OPERANDS;
    instances[turn / OPERANDS_OF_EACH].multiply(operands[turn], product);
    return product;
  }
}
