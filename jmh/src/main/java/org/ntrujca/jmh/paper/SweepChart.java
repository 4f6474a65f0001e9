package org.ntrujca.jmh.paper;

import java.awt.BasicStroke;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;
import org.ntrujca.jmh.kernel.Problem;
import org.ntrujca.jmh.turns.Estimate;

/**
 * Time and counted additions, against N and against the weight. The middle charts divide by the
 * baseline's time, which shows best where one method overtakes another.
 */
final class SweepChart {
  /** One row of charts. */
  private record Axis(String label, String held, ToIntFunction<Problem> x, List<Row> rows) {}

  private SweepChart() {}

  static Picture of(Sweep sweep, List<Row> rows) {
    Problem centre = sweep.centre();
    String density = "%.0f terms in 100".formatted(100.0 * centre.weights().total() / centre.n());
    String weight =
        centre.binary()
            ? "Weight: the terms of a binary r"
            : "Weight: the terms of r, of both signs";
    List<JFreeChart> charts = new ArrayList<>();
    for (Axis axis :
        List.of(
            new Axis("N", density, Problem::n, among(sweep.bySize(), rows)),
            new Axis(
                weight,
                "N = " + centre.n(),
                each -> each.weights().total(),
                among(sweep.byWeight(), rows)))) {
      String at = " at %s, q = %s".formatted(axis.held, centre.q());
      String over = "Time over that of " + axis.rows.get(0).baseline();
      charts.add(
          chart(
              "Time" + at,
              "One product in µs, with 95% intervals",
              axis,
              row -> Optional.of(row.time())));
      charts.add(
          chart(
              "Ratio" + at, over + ", with 95% intervals", axis, row -> Optional.of(row.ratio())));
      charts.add(
          chart(
              "Additions" + at,
              "Additions of N coefficients, counted",
              axis,
              SweepChart::additions));
    }
    return new Picture(charts, 3, new Dimension(520, 440));
  }

  private static List<Row> among(List<String> problems, List<Row> rows) {
    return rows.stream().filter(row -> problems.contains(row.problem().name())).toList();
  }

  private static Optional<Estimate> additions(Row row) {
    return row.additions().stream().mapToObj(count -> new Estimate(count, 0)).findAny();
  }

  private static JFreeChart chart(
      String title, String label, Axis axis, Function<Row, Optional<Estimate>> figure) {
    var lines = new YIntervalSeriesCollection();
    var renderer = new XYErrorRenderer();
    renderer.setDrawXError(false);
    renderer.setDefaultLinesVisible(true);
    for (String multiplier : axis.rows.stream().map(Row::multiplier).distinct().toList()) {
      renderer.setSeriesPaint(lines.getSeriesCount(), Picture.colour(lines.getSeriesCount()));
      renderer.setSeriesStroke(lines.getSeriesCount(), new BasicStroke(1.5f));
      lines.addSeries(line(multiplier, axis, figure));
    }
    var y = new NumberAxis(label);
    y.setAutoRangeIncludesZero(false);
    return Picture.chart(title, new XYPlot(lines, new NumberAxis(axis.label), y, renderer));
  }

  private static YIntervalSeries line(
      String multiplier, Axis axis, Function<Row, Optional<Estimate>> figure) {
    var line = new YIntervalSeries(multiplier);
    for (Row row : axis.rows) {
      if (row.multiplier().equals(multiplier)) {
        int x = axis.x.applyAsInt(row.problem());
        figure
            .apply(row)
            .ifPresent(y -> line.add(x, y.value(), y.value() - y.error(), y.value() + y.error()));
      }
    }
    return line;
  }
}
