package org.ntrujca.jmh.paper;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.ntrujca.jmh.turns.Figure.SHARE;
import static org.ntrujca.jmh.turns.Figure.TIME;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ntrujca.jmh.MultiplierBenchmark;
import org.ntrujca.jmh.Refusal;
import org.ntrujca.jmh.contender.Contender;
import org.ntrujca.jmh.kernel.Multipliers;
import org.ntrujca.jmh.kernel.Problem;
import org.ntrujca.jmh.turns.Experiment;
import org.ntrujca.jmh.turns.Experiment.Comparison;
import org.ntrujca.jmh.turns.Job;
import org.ntrujca.jmh.turns.Publisher;
import org.ntrujca.jmh.turns.Results;
import org.ntrujca.jmh.turns.Results.Effort;
import org.openjdk.jmh.runner.options.TimeValue;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command that extends Table 1 of Buchmann, Döring and Lindner, and draws it. */
@Command(
    name = "MultiplierReport",
    description = "Compares multipliers, in a table and in multipliers.svg.")
public final class MultiplierReport implements Callable<Integer> {
  private static final String LARGEST_SET = "draft-ees787ep1";
  private static final String DEFAULT_SET = "ees743ep1";
  private static final List<String> INDEX_METHODS =
      List.of(Paper.BASELINE, "lee", "hybrid", "pattern");

  private static final String VERDICTS =
      """
      A verdict is what the whole interval of the ratio supports, and "level" means within 5%.
      For an inconclusive one, measure without --quick or on a quieter machine.""";

  @Mixin private Publisher publisher;

  @Option(
      names = "--set",
      split = ",",
      paramLabel = "SET",
      description = "Sets of NTRUSVES, or your own like " + Problem.FORMS + ".")
  private List<String> sets = List.of();

  @Option(
      names = "--multiplier",
      split = ",",
      paramLabel = "NAME",
      description = {
        "Multipliers, or classes that implement org.ntrujca.jmh.LabMultiplier.",
        "The baseline is bailey if it is among them, and else the first."
      })
  private List<String> multipliers = List.of();

  @Option(names = "--csv", paramLabel = "FILE", description = "Also write the rows as CSV.")
  private @Nullable Path csv;

  @Option(
      names = "--sweep",
      description =
          "Vary N and the weight around one set, by default "
              + LARGEST_SET
              + ", and draw sweep.svg.")
  private boolean sweep;

  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true"); // The chart needs no display.
    System.exit(Publisher.commandLine(new MultiplierReport()).execute(args));
  }

  public static Job job(String set, String multiplier) {
    return Job.of(MultiplierBenchmark.class, "multiply")
        .with("set", set)
        .with("multiplier", multiplier);
  }

  @Override
  public Integer call() throws Exception {
    Experiment experiment = experiment();
    Path chart = publisher.pictureFile(experiment.name + ".svg");
    Stream.of(csv, chart).filter(Objects::nonNull).forEach(MultiplierReport::requireWritable);
    publisher.check(experiment);

    Results results = publisher.publish(experiment);
    System.out.println(VERDICTS);
    export(results, chart);
    System.out.println("Chart: " + chart);
    return 0;
  }

  /** What the options ask for. */
  public Experiment experiment() {
    String headings =
        "Set | Multiplier | Time, µs | Over %s | Verdict | Paper's ratio | Additions"
            .formatted(chosen().get(0));
    Experiment experiment =
        new Experiment(sweep ? "sweep" : "multipliers", headings, TIME, SHARE)
            .with(MultiplierReport::facts);
    Collection<List<Comparison>> heats = heats();
    heats.forEach(experiment::heat);

    // This code is soon compiled, and more JVMs narrow an interval more than more laps do.
    int forks = heats.size() <= 2 ? 12 : 6;
    return experiment.taking(
        new Effort(forks, TimeValue.milliseconds(500), true, TimeValue.milliseconds(700)),
        new Effort(3 * forks, TimeValue.seconds(2), true, TimeValue.seconds(1)));
  }

  void export(Results results, Path chart) throws Exception {
    List<Row> rows = Row.allOf(results);
    if (csv != null) {
      Csv.write(rows, csv);
    }
    (sweep ? SweepChart.of(new Sweep(centre()), rows) : MultiplierChart.of(rows)).writeSvg(chart);
  }

  /** Each N has its own JVMs, since the JIT shapes a loop for the length that it has seen. */
  private Collection<List<Comparison>> heats() {
    return names()
        .map(Problem::named)
        .distinct()
        .collect(
            groupingBy(
                Problem::n, TreeMap::new, mapping(problem -> comparison(problem.name()), toList())))
        .values();
  }

  private Stream<String> names() {
    if (sweep) {
      Sweep around = new Sweep(centre());
      return Stream.concat(around.byWeight().stream(), around.bySize().stream());
    }
    return sets.isEmpty()
        ? Stream.of(Paper.BINARY_SETS, Paper.PRODUCT_FORM_SETS, List.of(DEFAULT_SET))
            .flatMap(List::stream)
        : sets.stream();
  }

  private Problem centre() {
    Refusal.unless(sets.size() <= 1, "--sweep takes one set, not " + sets.size());
    return Problem.named(sets.isEmpty() ? LARGEST_SET : sets.get(0));
  }

  /** The baseline is first. */
  private List<String> chosen() {
    return multipliers.isEmpty()
        ? INDEX_METHODS
        : multipliers.stream()
            .distinct()
            .sorted(comparing(name -> !name.equals(Paper.BASELINE)))
            .toList();
  }

  /**
   * Unless others are named, the literal algorithm joins on one set, and the kernels on another.
   */
  private Comparison comparison(String set) {
    List<String> rows = new ArrayList<>(chosen());
    if (multipliers.isEmpty() && set.equals(LARGEST_SET)) {
      rows.add(Multipliers.LITERAL);
    } else if (multipliers.isEmpty() && set.equals(DEFAULT_SET)) {
      rows.addAll(Contender.kernels());
    }
    return new Comparison(set, rows, multiplier -> job(set, multiplier));
  }

  private static List<String> facts(Results results, Comparison comparison, int index) {
    Row row = Row.of(results, comparison, index);
    return List.of(row.verdict(), Csv.number(row.papersRatio(), 2), Csv.number(row.additions(), 1));
  }

  private static void requireWritable(Path file) {
    Path folder = file.toAbsolutePath().getParent();
    boolean writable =
        Files.exists(file)
            ? Files.isWritable(file) && !Files.isDirectory(file)
            : folder != null && Files.isDirectory(folder) && Files.isWritable(folder);
    Refusal.unless(writable, "Cannot write " + file);
  }
}
