package org.ntrujca.jmh.paper;

import java.awt.Color;
import java.awt.Dimension;
import java.util.List;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.CategoryLabelPositions;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.renderer.category.StatisticalBarRenderer;
import org.jfree.data.statistics.DefaultStatisticalCategoryDataset;
import org.ntrujca.jmh.kernel.Multipliers;

/** The multipliers' times over the baseline's, set by set, beside the paper's. */
final class MultiplierChart {
  private static final String PAPERS = " in the paper";

  private MultiplierChart() {}

  static Picture of(List<Row> rows) {
    var ratios = ratios(rows);
    var bars = new StatisticalBarRenderer();
    bars.setErrorIndicatorPaint(Color.BLACK);
    bars.setItemMargin(0);
    List<String> multipliers = rows.stream().map(Row::multiplier).distinct().toList();
    for (int series = 0; series < ratios.getRowCount(); series++) {
      String name = ratios.getRowKey(series).toString();
      Color colour = Picture.colour(multipliers.indexOf(name.replace(PAPERS, "")));
      bars.setSeriesPaint(series, name.endsWith(PAPERS) ? paler(colour) : colour);
    }
    var sets = new CategoryAxis("Set");
    sets.setCategoryLabelPositions(CategoryLabelPositions.createUpRotationLabelPositions(0.4));
    var times = new NumberAxis("Time over that of " + rows.get(0).baseline());
    var plot = new CategoryPlot(ratios, sets, times, bars);
    var chart = Picture.chart("One product r·h, with 95% confidence intervals", plot);
    return new Picture(List.of(chart), 1, new Dimension(1400, 700));
  }

  /** The literal algorithm is left out, unless it is the baseline: it would dwarf the others. */
  private static DefaultStatisticalCategoryDataset ratios(List<Row> rows) {
    var ratios = new DefaultStatisticalCategoryDataset();
    for (Row row : rows) {
      String set = row.problem().name();
      if (!row.multiplier().equals(Multipliers.LITERAL)
          || row.baseline().equals(Multipliers.LITERAL)) {
        ratios.add(row.ratio().value(), row.ratio().error(), row.multiplier(), set);
      }
      row.papersRatio().ifPresent(ratio -> ratios.add(ratio, null, row.multiplier() + PAPERS, set));
    }
    return ratios;
  }

  private static Color paler(Color colour) {
    return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), 90);
  }
}
