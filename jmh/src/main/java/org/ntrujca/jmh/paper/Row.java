package org.ntrujca.jmh.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import org.ntrujca.jmh.kernel.Problem;
import org.ntrujca.jmh.kernel.Workload;
import org.ntrujca.jmh.turns.Estimate;
import org.ntrujca.jmh.turns.Experiment.Comparison;
import org.ntrujca.jmh.turns.Figure;
import org.ntrujca.jmh.turns.Results;

/**
 * All that the report knows of one multiplier on one problem.
 *
 * @param ratio its time over the baseline's
 */
record Row(Problem problem, String multiplier, String baseline, Estimate time, Estimate ratio) {
  /** Counting takes thousands of products, and the table, the CSV and the charts all ask. */
  private static final Map<List<String>, OptionalDouble> ADDITIONS = new ConcurrentHashMap<>();

  static Row of(Results results, Comparison comparison, int row) {
    return new Row(
        Problem.named(comparison.label()),
        comparison.rows().get(row),
        comparison.rows().get(0),
        results.get(comparison, row, Figure.TIME),
        results.get(comparison, row, Figure.SHARE));
  }

  static List<Row> allOf(Results results) {
    List<Row> rows = new ArrayList<>();
    for (Comparison comparison : results.experiment().comparisons()) {
      for (int row = 0; row < comparison.rows().size(); row++) {
        rows.add(of(results, comparison, row));
      }
    }
    return rows;
  }

  /** What the whole interval of the ratio supports. Level means within 5% of the baseline. */
  String verdict() {
    double low = ratio.value() - ratio.error();
    double high = ratio.value() + ratio.error();
    if (multiplier.equals(baseline)) {
      return "";
    }
    if (high < 1 || low > 1) {
      return high < 1 ? "faster" : "slower";
    }
    return low >= 0.95 && high <= 1.05 ? "level" : "inconclusive";
  }

  OptionalDouble papersRatio() {
    return baseline.equals(Paper.BASELINE)
        ? Paper.ratio(problem.name(), multiplier)
        : OptionalDouble.empty();
  }

  OptionalDouble additions() {
    return ADDITIONS.computeIfAbsent(
        List.of(problem.name(), multiplier),
        key -> new Workload(problem.name()).additions(multiplier));
  }
}
