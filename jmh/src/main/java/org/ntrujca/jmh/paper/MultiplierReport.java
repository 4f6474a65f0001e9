package org.ntrujca.jmh.paper;

import static org.ntrujca.jmh.turns.Figure.SHARE;
import static org.ntrujca.jmh.turns.Figure.TIME;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.ntrujca.jmh.MultiplierBenchmark;
import org.ntrujca.jmh.contender.Contender;
import org.ntrujca.jmh.kernel.Workload;
import org.ntrujca.jmh.turns.Experiment;
import org.ntrujca.jmh.turns.Experiment.Comparison;
import org.ntrujca.jmh.turns.Job;
import org.ntrujca.jmh.turns.Publisher;
import org.ntrujca.jmh.turns.Results;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The command that extends Table 1 of Buchmann, Döring and Lindner, and draws it. */
@Command(
    name = "MultiplierReport",
    description = "Compares the multipliers, in a table and in multipliers.svg.")
public final class MultiplierReport implements Callable<Integer> {
  public static final List<String> BINARY_SETS =
      drafts("251ep6", "347ep2", "397ep1", "491ep1", "587ep1", "787ep1");
  public static final List<String> PRODUCT_FORM_SETS =
      drafts("251ep7", "347ep3", "397ep2", "491ep2", "587ep2", "787ep2");

  /** The paper's times over Bailey's on the binary sets, from a Pentium M and Java 6. */
  private static final Map<String, List<Double>> PUBLISHED =
      Map.of(
          "lee", List.of(0.90, 0.89, 0.88, 0.84, 0.83, 0.82),
          "pattern", List.of(0.80, 0.74, 0.71, 0.68, 0.65, 0.63));

  @Mixin private Publisher publisher;

  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true"); // The chart needs no display.
    System.exit(Publisher.commandLine(new MultiplierReport()).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    Experiment experiment = experiment();
    publisher.check(experiment);
    Results results = publisher.publish(experiment);
    Path chart = publisher.pictureFile("multipliers.svg");
    MultiplierChart.write(results, chart);
    System.out.println("Chart: " + chart);
    return 0;
  }

  public static Experiment experiment() {
    String headings = "Set | Multiplier | Time, µs | Over Bailey | Paper's ratio | Additions";
    Stream<String> productForms = Stream.concat(PRODUCT_FORM_SETS.stream(), Stream.of("ees743ep1"));
    return new Experiment("multipliers", headings, TIME, SHARE)
        .heat(BINARY_SETS.stream().map(MultiplierReport::comparison).toList())
        .heat(productForms.map(MultiplierReport::comparison).toList())
        .with(MultiplierReport::facts);
  }

  public static Job job(String set, String multiplier) {
    return Job.of(MultiplierBenchmark.class, "multiply")
        .with("set", set)
        .with("multiplier", multiplier);
  }

  /** The literal algorithm joins on the largest binary set, and the kernels on the default set. */
  private static Comparison comparison(String set) {
    List<String> multipliers = new ArrayList<>(List.of("bailey", "lee", "hybrid", "pattern"));
    if (set.equals("draft-ees787ep1")) {
      multipliers.add(Workload.LITERAL);
    } else if (set.equals("ees743ep1")) {
      multipliers.addAll(Contender.kernels());
    }
    return new Comparison(set, multipliers, multiplier -> job(set, multiplier));
  }

  static Optional<Double> published(String set, String multiplier) {
    int row = BINARY_SETS.indexOf(set);
    return row < 0
        ? Optional.empty()
        : Optional.ofNullable(PUBLISHED.get(multiplier)).map(column -> column.get(row));
  }

  private static List<String> facts(String set, String multiplier) {
    OptionalDouble additions = new Workload(set).additions(multiplier);
    return List.of(
        published(set, multiplier)
            .map(ratio -> String.format(Locale.ROOT, "%.2f", ratio))
            .orElse(""),
        additions.isPresent() ? String.format(Locale.ROOT, "%.1f", additions.getAsDouble()) : "");
  }

  private static List<String> drafts(String... names) {
    return Stream.of(names).map(name -> "draft-ees" + name).toList();
  }
}
