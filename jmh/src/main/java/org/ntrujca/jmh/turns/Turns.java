package org.ntrujca.jmh.turns;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.ntrujca.jmh.Timed;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;
import org.openjdk.jmh.runner.IterationType;

/**
 * The benchmark that runs other benchmarks in turns, a short lap each. A noisy neighbour slows
 * adjacent laps alike, so their ratio is far steadier than either time. The results leave through
 * {@link Figures}; JMH's own score means nothing.
 */
public class Turns extends Timed {
  /** How long one comparison keeps the processor, and so the caches, before the next has it. */
  private static final long SPELL_NANOS = 100_000_000;

  /** The lanes of each comparison. Static, since JMH gives a profiler no way to the state. */
  private static final List<List<Lane>> COMPARISONS = new ArrayList<>();

  /** A line for each comparison, of {@link Job}s with semicolons between. The baseline is first. */
  @Param("org.ntrujca.jmh.CipherBenchmark encrypt contender=java:ees743ep1")
  public String jobs;

  /** Whether a lap is one call. */
  @Param("false")
  public boolean singly;

  /** Whether the warm-up lasts as long as the compiler is busy. On a busy machine that is long. */
  @Param("false")
  public boolean awaitsCompiler;

  @Setup
  public void start() throws Exception {
    COMPARISONS.clear();
    for (String line : jobs.lines().toList()) {
      List<Lane> lanes = new ArrayList<>();
      for (String job : line.split(";", -1)) {
        lanes.add(new Lane(new Job(job)));
      }
      COMPARISONS.add(lanes);
    }
  }

  @Setup(Level.Iteration)
  public void forgetLaps() {
    COMPARISONS.forEach(lanes -> lanes.forEach(Lane::forgetLaps));
  }

  @TearDown(Level.Iteration)
  public void awaitCompiler(IterationParams iteration, Blackhole sink) throws Exception {
    if (awaitsCompiler && iteration.getType() == IterationType.WARMUP) {
      OtherThreads.runUntilIdle(() -> takeTurns(iteration, sink));
    }
  }

  /** A warm-up spends its time on the jobs that have been called least, which are the slow ones. */
  @Benchmark
  public void takeTurns(IterationParams iteration, Blackhole sink) throws Exception {
    for (List<Lane> lanes : COMPARISONS) {
      List<Lane> order = new ArrayList<>(lanes);
      long start = System.nanoTime();
      do {
        Collections.shuffle(order);
        for (Lane lane : order) {
          lane.runLap(singly ? 0 : Lap.MICROS, sink);
        }
        if (iteration.getType() == IterationType.WARMUP) {
          order.removeIf(Lane::isWarm);
        }
      } while (!order.isEmpty() && System.nanoTime() - start < SPELL_NANOS);
    }
  }

  /** Hands every {@link Figure} of an iteration to JMH, which brings them out of the fork. */
  public static final class Figures implements InternalProfiler {
    @Override
    public String getDescription() {
      return "The figures of jobs that take turns";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {}

    @Override
    public Collection<ScalarResult> afterIteration(
        BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
      if (iteration.getType() == IterationType.WARMUP) {
        return List.of();
      }
      List<ScalarResult> results = new ArrayList<>();
      for (int i = 0; i < COMPARISONS.size(); i++) {
        List<double[]> laps = COMPARISONS.get(i).stream().map(Lane::laps).toList();
        for (int row = 0; row < laps.size(); row++) {
          for (Figure figure : Figure.values()) {
            double value = figure.of(laps.get(row), laps.get(0));
            results.add(new ScalarResult(figure.label(i, row), value, "", AggregationPolicy.AVG));
          }
        }
      }
      return results;
    }
  }
}
