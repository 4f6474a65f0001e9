package org.ntrujca.jmh.paper;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ntrujca.jmh.MultiplierBenchmark;
import org.ntrujca.jmh.report.Effort;
import org.ntrujca.jmh.report.Estimate;
import org.ntrujca.jmh.report.Jmh;
import org.ntrujca.jmh.report.Report;
import org.ntrujca.kernel.NativeKernel;
import org.ntrujca.params.DraftSet;
import org.ntrujca.scheme.Backend;
import org.openjdk.jmh.runner.RunnerException;

/** The command that compares the multipliers: the paper's Table 1, extended, and a chart of it. */
public final class MultiplierReport {
  private static final String TABLE = "multipliers";
  private static final List<String> INDEX_METHODS =
      List.of(Comparison.BASE, "lee", "hybrid", "pattern");

  /** The paper's largest binary set, where the literal algorithm runs too. */
  private static final String LARGEST = "draft-ees787ep1";

  /** The provider's default set, where the constant-time kernels run too. */
  private static final String DEFAULT = "ees743ep1";

  private MultiplierReport() {}

  public static void main(String[] args) throws IOException, RunnerException {
    Report report = Report.start(args, TABLE);
    Effort effort = report.effort().stretched(2, 1);
    Comparison comparison = new Comparison();
    for (String set : sets()) {
      for (String multiplier : multipliersOf(set)) {
        Map<String, String> params = Map.of("set", set, "multiplier", multiplier);
        Estimate time = Jmh.measure(MultiplierBenchmark.class, "multiply", params, effort);
        comparison.add(Workload.of(set), multiplier, time);
      }
    }
    report.table(TABLE, comparison.table(), note(comparison, effort));
    report.chart("multipliers.svg", comparison.chart(Jmh.describe(effort)));
  }

  private static List<String> sets() {
    List<String> sets = new ArrayList<>(DraftSet.ALL.stream().map(DraftSet::name).toList());
    sets.add(DEFAULT);
    return sets;
  }

  private static List<String> multipliersOf(String set) {
    List<String> multipliers = new ArrayList<>(INDEX_METHODS);
    if (set.equals(LARGEST)) {
      multipliers.add(Workload.LITERAL);
    } else if (set.equals(DEFAULT)) {
      multipliers.add(Backend.JAVA.label());
      if (Backend.AVX2.isAvailable()) {
        multipliers.add(Backend.AVX2.label());
      }
    }
    return multipliers;
  }

  private static String note(Comparison comparison, Effort effort) throws IOException {
    List<String> lines = new ArrayList<>();
    lines.add(Jmh.describe(effort));
    lines.add("In this product, hybrid is Lee's method with its tables stored per key.");
    lines.add(
        "On %s, pattern takes %s of Bailey's time and %s of Lee's,"
            .formatted(
                LARGEST,
                comparison.ratio(LARGEST, "pattern", Comparison.BASE).asRatio(),
                comparison.ratio(LARGEST, "pattern", "lee").asRatio()));
    lines.add(
        "and is %s times as fast as Algorithm 2 written literally with `%% N`."
            .formatted(comparison.ratio(LARGEST, Workload.LITERAL, "pattern").withError()));
    if (!Backend.AVX2.isAvailable()) {
      lines.add(NativeKernel.status());
    }
    return String.join("\n", lines);
  }
}
