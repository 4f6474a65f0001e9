package org.ntrujca.jmh.report;

import java.util.Locale;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** How long each benchmark runs: in how many JVMs, and for how many iterations in each. */
public record Effort(int forks, int warmups, int warmupMillis, int iterations, int millis) {
  /** About two seconds for each benchmark. */
  public static final Effort QUICK = new Effort(1, 3, 200, 8, 100);

  /** About eight. */
  public static final Effort FULL = new Effort(3, 3, 300, 8, 150);

  /** For operations that take longer to compile, or to run once. */
  public Effort stretched(int warmupFactor, int factor) {
    return new Effort(forks, warmups, warmupMillis * warmupFactor, iterations, millis * factor);
  }

  /** A phrase for the note under a table. */
  public String describe() {
    return String.format(
        Locale.ROOT,
        "%d %s of %d iterations of %d ms",
        forks,
        forks == 1 ? "fork" : "forks",
        iterations,
        millis);
  }

  /** Sets up one fork. */
  ChainedOptionsBuilder applyTo(ChainedOptionsBuilder options) {
    return options
        .warmupIterations(warmups)
        .warmupTime(TimeValue.milliseconds(warmupMillis))
        .measurementIterations(iterations)
        .measurementTime(TimeValue.milliseconds(millis));
  }
}
