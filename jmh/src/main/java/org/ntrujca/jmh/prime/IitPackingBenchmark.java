package org.ntrujca.jmh.prime;

import java.util.concurrent.TimeUnit;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.iit.IitProfile;
import org.ntrujca.scheme.sves.Packing;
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

/** Table 6 of the IIT paper: a public key or ciphertext to bytes and back, in pure Java. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(2)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
public class IitPackingBenchmark {
  @Param({"iit-761-4591", "iit-761-4591-radix"})
  public String set;

  private final Conversions conversions = Backend.JAVA.kernel().conversions();
  private Packing packing;
  private short[] element;
  private byte[] packed;

  @Setup
  public void load() {
    Operands operands = new Operands(set);
    packing = IitProfile.of(operands.set).packing();
    element = operands.element();
    packed = new byte[packing.length()];
    pack();
  }

  @Benchmark
  public byte[] pack() {
    packing.pack(conversions, element, packed);
    return packed;
  }

  @Benchmark
  public boolean unpack() {
    return packing.unpack(conversions, packed, element);
  }
}
