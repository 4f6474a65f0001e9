package org.ntrujca.jmh.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one benchmark at a time from a report command, with a line of progress for each. */
public final class Jmh {
  private Jmh() {}

  /**
   * The mean time of a benchmark method, in microseconds.
   *
   * @param params one value for each parameter that has several
   */
  public static Estimate measure(
      Class<?> benchmark, String method, Map<String, String> params, Effort effort)
      throws RunnerException {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include("^" + Pattern.quote(benchmark.getName() + "." + method) + "$")
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.MICROSECONDS)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    params.forEach((name, value) -> options.param(name, value));
    System.err.print(benchmark.getSimpleName() + "." + method + " " + new TreeMap<>(params));
    Result<?> result = new Runner(effort.applyTo(options).build()).runSingle().getPrimaryResult();
    Estimate time = new Estimate(result.getScore(), result.getScoreError());
    System.err.println(": " + time.withError() + " us");
    return time;
  }

  /** A sentence that says how and where figures were measured. */
  public static String describe(Effort effort) throws IOException {
    return String.format(
        "Measured with JMH on %s, JDK %s: means of %s, with 99.9%% confidence intervals.",
        processor(), System.getProperty("java.version"), effort.describe());
  }

  private static String processor() throws IOException {
    Path info = Path.of("/proc/cpuinfo");
    if (Files.isReadable(info)) {
      for (String line : Files.readAllLines(info)) {
        if (line.startsWith("model name")) {
          return line.substring(line.indexOf(':') + 1).strip();
        }
      }
    }
    return System.getProperty("os.arch");
  }
}
