package org.ntrujca.jmh.report;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.ListStatistics;

/** Runs benchmarks from a report command, with a line of progress for each fork. */
public final class Jmh {
  private static final double CONFIDENCE = 0.999;

  private Jmh() {}

  /**
   * A benchmark method.
   *
   * @param params one value for each parameter that has several
   */
  public record Job(Class<?> benchmark, String method, Map<String, String> params) {}

  /** The mean time of one job, in microseconds. */
  public static Estimate measure(
      Class<?> benchmark, String method, Map<String, String> params, Effort effort)
      throws RunnerException {
    return measureInTurns(List.of(new Job(benchmark, method, params)), effort).get(0);
  }

  /**
   * The mean times of jobs that are to be compared. They take turns, a fork each, so that a machine
   * whose speed drifts favours none. All iterations of a job are pooled, as JMH itself pools forks.
   */
  public static List<Estimate> measureInTurns(List<Job> jobs, Effort effort)
      throws RunnerException {
    List<ListStatistics> times = jobs.stream().map(job -> new ListStatistics()).toList();
    for (int fork = 0; fork < effort.forks(); fork++) {
      for (int i = 0; i < jobs.size(); i++) {
        for (IterationResult iteration : fork(jobs.get(i), effort).getIterationResults()) {
          times.get(i).addValue(iteration.getPrimaryResult().getScore());
        }
      }
    }
    return times.stream().map(Jmh::mean).toList();
  }

  /** The mean, over all iterations, of the ratio of two of a job's counters. */
  public static Estimate measureRatio(Job job, String numerator, String denominator, Effort effort)
      throws RunnerException {
    ListStatistics ratios = new ListStatistics();
    for (int fork = 0; fork < effort.forks(); fork++) {
      for (IterationResult iteration : fork(job, effort).getIterationResults()) {
        ratios.addValue(counter(iteration, numerator) / counter(iteration, denominator));
      }
    }
    return mean(ratios);
  }

  private static double counter(IterationResult iteration, String name) {
    return requireNonNull(iteration.getSecondaryResults().get(name)).getScore();
  }

  private static Estimate mean(ListStatistics values) {
    return new Estimate(values.getMean(), values.getMeanErrorAt(CONFIDENCE));
  }

  private static BenchmarkResult fork(Job job, Effort effort) throws RunnerException {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include("^" + Pattern.quote(job.benchmark.getName() + "." + job.method) + "$")
            .forks(1)
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.MICROSECONDS)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    job.params.forEach((name, value) -> options.param(name, value));
    System.err.print(
        job.benchmark.getSimpleName() + "." + job.method + " " + new TreeMap<>(job.params));
    RunResult run = new Runner(effort.applyTo(options).build()).runSingle();
    Result<?> result = run.getPrimaryResult();
    System.err.println(
        ": " + new Estimate(result.getScore(), result.getScoreError()).withError() + " us");
    return run.getAggregatedResult();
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
