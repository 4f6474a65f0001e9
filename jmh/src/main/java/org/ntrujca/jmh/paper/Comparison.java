package org.ntrujca.jmh.paper;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import org.ntrujca.jmh.report.BarChart;
import org.ntrujca.jmh.report.BarChart.Bar;
import org.ntrujca.jmh.report.BarChart.Mark;
import org.ntrujca.jmh.report.BarChart.Shape;
import org.ntrujca.jmh.report.Estimate;
import org.ntrujca.jmh.report.Table;

/** The times of multipliers, set against Bailey's, their additions and the paper's Table 1. */
final class Comparison {
  static final String BASE = "bailey";

  private record Entry(Estimate time, OptionalDouble additions) {}

  /** By set and then by multiplier, in the order of entry. */
  private final Map<String, Map<String, Entry>> sets = new LinkedHashMap<>();

  /** Every set must get an entry for {@link #BASE}. */
  void add(Workload workload, String multiplier, Estimate microseconds) {
    sets.computeIfAbsent(workload.set().name(), unused -> new LinkedHashMap<>())
        .put(multiplier, new Entry(microseconds, workload.additions(multiplier)));
  }

  /** The time of one multiplier over that of another. */
  Estimate ratio(String set, String multiplier, String base) {
    return multiplier.equals(base)
        ? Estimate.exactly(1)
        : entry(set, multiplier).time().over(entry(set, base).time());
  }

  Table table() {
    Table table =
        new Table("Set", "Multiplier", "Time, µs", "Over Bailey", "Paper's ratio", "Additions");
    sets.forEach(
        (set, entries) ->
            entries.forEach(
                (multiplier, entry) ->
                    table.row(
                        multiplier.equals(BASE) ? set : "",
                        multiplier,
                        entry.time().withError(),
                        multiplier.equals(BASE)
                            ? "1       "
                            : ratio(set, multiplier, BASE).asRatio(),
                        format("%.2f", Published.ratio(set, multiplier)),
                        format("%.1f", entry.additions()))));
    return table;
  }

  /** The literal algorithm is left out: on its scale the other bars would vanish. */
  BarChart chart(String subtitle) {
    BarChart chart =
        new BarChart("Time of one product r·h, over that of Bailey's method", subtitle, 3);
    sets.forEach(
        (set, entries) ->
            chart.panel(
                set,
                entries.keySet().stream()
                    .filter(multiplier -> !multiplier.equals(Workload.LITERAL))
                    .map(multiplier -> bar(set, multiplier))
                    .toList()));
    return chart;
  }

  private Bar bar(String set, String multiplier) {
    Entry entry = entry(set, multiplier);
    List<Mark> marks = new ArrayList<>();
    if (!multiplier.equals(BASE) && entry.additions().isPresent()) {
      double share = entry.additions().orElseThrow() / entry(set, BASE).additions().orElseThrow();
      marks.add(new Mark(Shape.CIRCLE, "ratio of vector additions", share));
    }
    Published.ratio(set, multiplier)
        .ifPresent(paper -> marks.add(new Mark(Shape.DIAMOND, "ratio in the paper", paper)));
    Estimate ratio = ratio(set, multiplier, BASE);
    String text = String.format(Locale.ROOT, "%.2f (%s µs)", ratio.value(), entry.time().rounded());
    return new Bar(multiplier, ratio, text, marks);
  }

  private Entry entry(String set, String multiplier) {
    Entry entry = sets.getOrDefault(set, Map.of()).get(multiplier);
    if (entry == null) {
      throw new IllegalStateException(multiplier + " was not measured on " + set);
    }
    return entry;
  }

  private static String format(String pattern, OptionalDouble value) {
    return value.isPresent() ? String.format(Locale.ROOT, pattern, value.getAsDouble()) : "";
  }
}
