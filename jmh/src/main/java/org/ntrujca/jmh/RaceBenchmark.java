package org.ntrujca.jmh;

import java.util.concurrent.Callable;
import org.ntrujca.jmh.contender.Contender;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Two contenders of {@link CipherBenchmark} in one JVM, taking turns every few milliseconds. A
 * noisy neighbour then slows both alike, so their ratio is far steadier than either time. The
 * result is in the counters; JMH's own score means nothing.
 */
@State(Scope.Thread)
public class RaceBenchmark {
  private static final long LAP_NANOS = 10_000_000;

  /** Reading the clock after every operation would burden the faster contender more. */
  private static final int RUNS_PER_READING = 8;

  @Param("avx2:ees743ep1")
  public String contender;

  @Param("net.sf.ntru:APR2011_743_FAST")
  public String peer;

  @Param({"keygen", "encrypt", "decrypt"})
  public String operation;

  private Callable<?> ours;
  private Callable<?> theirs;

  /** For each contender, the sum over an iteration's laps of the nanoseconds per operation. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Laps {
    public double contenderNanos;
    public double peerNanos;

    @Setup(Level.Iteration)
    public void clear() {
      contenderNanos = 0;
      peerNanos = 0;
    }
  }

  @Setup
  public void load() throws Exception {
    ours = operationOf(contender);
    theirs = operationOf(peer);
  }

  @Benchmark
  public void race(Laps laps, Blackhole sink) throws Exception {
    laps.contenderNanos += lap(ours, sink);
    laps.peerNanos += lap(theirs, sink);
  }

  private Callable<?> operationOf(String name) throws Exception {
    CipherBenchmark benchmark = new CipherBenchmark();
    benchmark.contender = name;
    benchmark.length = Contender.MESSAGE_LENGTH;
    benchmark.load();
    return switch (operation) {
      case "keygen" -> benchmark::keygen;
      case "encrypt" -> benchmark::encrypt;
      case "decrypt" -> benchmark::decrypt;
      default -> throw new IllegalArgumentException("Unknown operation: " + operation);
    };
  }

  private static double lap(Callable<?> runner, Blackhole sink) throws Exception {
    long start = System.nanoTime();
    long elapsed = 0;
    int runs = 0;
    for (; elapsed < LAP_NANOS; runs += RUNS_PER_READING) {
      for (int i = 0; i < RUNS_PER_READING; i++) {
        sink.consume(runner.call());
      }
      elapsed = System.nanoTime() - start;
    }
    return (double) elapsed / runs;
  }
}
