package org.ntrujca.jmh.kernel;

import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import net.sf.ntru.polynomial.IntegerPolynomial;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The dense product of net.sf.ntru, which is Karatsuba's alone, like the paper's reference. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(2)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
public class ReferenceBenchmark {
  private IntegerPolynomial dense;
  private IntegerPolynomial flat;
  private int q;

  @Setup
  public void load() {
    Inputs inputs = new Inputs("java", Inputs.FLAT);
    dense = widen(inputs.element());
    flat = widen(inputs.expanded());
    q = inputs.set.ring().q();
  }

  @Benchmark
  public IntegerPolynomial multiply() {
    return dense.mult(flat, q);
  }

  private static IntegerPolynomial widen(short[] element) {
    return new IntegerPolynomial(IntStream.range(0, element.length).map(i -> element[i]).toArray());
  }
}
