package org.ntrujca.jmh.kernel;

import java.util.concurrent.TimeUnit;
import org.ntrujca.kernel.Arithmetic;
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
 * The arithmetic of a kernel, as a scheme calls it: JNI and the wiping of scratch space included.
 * The operands never change, since no kernel's time depends on them.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(2)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
public class KernelBenchmark {
  @Param({"avx2", "java"})
  public String kernel;

  /** Any EESS #1 set. */
  @Param({"ees743ep1", Inputs.FLAT})
  public String set;

  private Arithmetic arithmetic;
  private short[] dense;
  private SparsePolynomial sparse;
  private short[] expanded;
  private Factor<SparsePolynomial> h;
  private Factor<short[]> bigF;
  private short[] result;

  @Setup
  public void load() {
    Inputs inputs = new Inputs(kernel, set);
    arithmetic = inputs.arithmetic;
    dense = inputs.element();
    expanded = inputs.expanded();
    sparse = inputs.sparse();
    h = arithmetic.prepareDense(dense);
    bigF = arithmetic.prepareSparse(sparse);
    result = inputs.set.ring().zero();
  }

  @Benchmark
  public Object prepare() {
    return arithmetic.prepareDense(dense);
  }

  /** r·h, with h prepared and r a list of terms. */
  @Benchmark
  public short[] blind() {
    h.times(sparse, result);
    return result;
  }

  /** F·e, with F prepared. */
  @Benchmark
  public short[] recover() {
    bigF.times(dense, result);
    return result;
  }

  /** A dense product, with nothing prepared. */
  @Benchmark
  public short[] multiply() {
    arithmetic.multiply(dense, expanded, result);
    return result;
  }

  @Benchmark
  public int invert() {
    return arithmetic.invert(dense, result);
  }
}
