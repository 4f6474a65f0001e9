package org.ntrujca.jmh.turns;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.ntrujca.jmh.turns.Experiment.Comparison;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.ListStatistics;

/** An experiment that has been measured. */
public record Results(Experiment experiment, Effort effort, Map<Cell, Estimate> estimates) {
  public record Cell(Comparison comparison, int row, Figure figure) {}

  /**
   * How many JVMs each heat gets, and for how long each warms up and measures.
   *
   * @param awaitsCompiler whether a warm-up goes on until the JIT compiler has fallen idle
   */
  public record Effort(int forks, TimeValue warmUp, boolean awaitsCompiler, TimeValue measurement) {
    /** About a minute for each heat. */
    static final Effort QUICK = new Effort(5, TimeValue.seconds(7), true, TimeValue.seconds(3));

    /** About four minutes. */
    static final Effort FULL = new Effort(10, TimeValue.seconds(15), true, TimeValue.seconds(10));

    public Effort(int forks, TimeValue warmUp, TimeValue measurement) {
      this(forks, warmUp, false, measurement);
    }
  }

  /** The heats take turns too, a JVM each, so that a busy minute does not fall on one alone. */
  public static Results measure(Experiment experiment, Effort effort) throws RunnerException {
    Map<Cell, ListStatistics> samples = new HashMap<>();
    Progress progress = new Progress(experiment.name, effort.forks() * experiment.heats.size());
    for (int fork = 0; fork < effort.forks(); fork++) {
      for (List<Comparison> heat : experiment.heats) {
        progress.next();
        measureInOneJvm(heat, experiment.figures, effort)
            .forEach(
                (cell, value) ->
                    samples.computeIfAbsent(cell, unused -> new ListStatistics()).addValue(value));
      }
    }
    Map<Cell, Estimate> estimates = new HashMap<>();
    samples.forEach((cell, forks) -> estimates.put(cell, Estimate.of(forks)));
    return new Results(experiment, effort, estimates);
  }

  private static Map<Cell, Double> measureInOneJvm(
      List<Comparison> heat, List<Figure> figures, Effort effort) throws RunnerException {
    var reported = run(heat, figures.contains(Figure.SPREAD), effort).getSecondaryResults();
    Map<Cell, Double> values = new HashMap<>();
    for (Comparison comparison : heat) {
      for (int row = 0; row < comparison.rows().size(); row++) {
        for (Figure figure : figures) {
          var result = requireNonNull(reported.get(figure.label(heat.indexOf(comparison), row)));
          values.put(new Cell(comparison, row, figure), result.getScore());
        }
      }
    }
    return values;
  }

  private static RunResult run(List<Comparison> heat, boolean singly, Effort effort)
      throws RunnerException {
    Options options =
        new OptionsBuilder()
            .include(Pattern.quote(Turns.class.getName()))
            .param("jobs", heat.stream().map(Results::jobs).collect(joining("\n")))
            .param("singly", String.valueOf(singly))
            .param("awaitsCompiler", String.valueOf(effort.awaitsCompiler()))
            .addProfiler(Turns.Figures.class.getName())
            .forks(1)
            .warmupIterations(1)
            .warmupTime(effort.warmUp())
            .measurementIterations(1)
            .measurementTime(effort.measurement())
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    return new Runner(options).runSingle();
  }

  public Estimate get(Comparison comparison, int row, Figure figure) {
    return requireNonNull(estimates.get(new Cell(comparison, row, figure)));
  }

  /** The table in Markdown, and its method. */
  public String table(Function<Estimate, String> format) throws Exception {
    List<List<?>> lines = experiment.layout.lines(this, format);
    return Markdown.table(experiment.headings, lines) + "\n" + method() + "\n";
  }

  private String method() throws IOException {
    return "Measured in turns with JMH on %s.\n".formatted(Platform.describe())
        + "Each figure is the mean over %d JVMs, with its 95%% confidence interval."
            .formatted(effort.forks());
  }

  private static String jobs(Comparison comparison) {
    return comparison.rows().stream().map(comparison.jobs()).map(Job::text).collect(joining(";"));
  }
}
