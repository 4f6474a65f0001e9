package org.ntrujca.jmh.paper;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGraphics2D;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.renderer.category.StatisticalBarRenderer;
import org.jfree.data.statistics.DefaultStatisticalCategoryDataset;
import org.ntrujca.jmh.kernel.Workload;
import org.ntrujca.jmh.turns.Estimate;
import org.ntrujca.jmh.turns.Experiment.Comparison;
import org.ntrujca.jmh.turns.Figure;
import org.ntrujca.jmh.turns.Results;

/** The multipliers' times over Bailey's, set by set, beside the paper's. */
final class MultiplierChart {
  private static final Dimension SIZE = new Dimension(1400, 700);

  /** In the order of the bars. The paper's figure for a method is a paler shade of ours. */
  private static final int[] COLOURS = {
    0x999999, 0xe69f00, 0xf5d999, 0x009e73, 0x0072b2, 0xa6cee3, 0xcc79a7, 0xd55e00
  };

  private MultiplierChart() {}

  static void write(Results results, Path file) throws IOException, ParserConfigurationException {
    var bars = new StatisticalBarRenderer();
    bars.setErrorIndicatorPaint(Color.BLACK);
    bars.setItemMargin(0);
    for (int i = 0; i < COLOURS.length; i++) {
      bars.setSeriesPaint(i, new Color(COLOURS[i]));
    }
    var sets = new CategoryAxis("Set");
    sets.setMaximumCategoryLabelWidthRatio(1.2f);
    var plot = new CategoryPlot(shares(results), sets, new NumberAxis("Time over Bailey's"), bars);
    var chart = new JFreeChart("One product r·h, with 95% confidence intervals", plot);
    chart.setBackgroundPaint(Color.WHITE);

    var svg =
        new SVGGraphics2D(DocumentBuilderFactory.newInstance().newDocumentBuilder().newDocument());
    svg.setSVGCanvasSize(SIZE);
    chart.draw(svg, new Rectangle(SIZE));
    try (Writer out = Files.newBufferedWriter(file)) {
      svg.stream(out);
    }
  }

  /** The literal algorithm is left out: on its scale the other bars would vanish. */
  private static DefaultStatisticalCategoryDataset shares(Results results) {
    var shares = new DefaultStatisticalCategoryDataset();
    for (Comparison set : results.experiment().comparisons()) {
      for (int row = 0; row < set.rows().size(); row++) {
        String multiplier = set.rows().get(row);
        Estimate share = results.get(set, row, Figure.SHARE);
        if (!multiplier.equals(Workload.LITERAL)) {
          shares.add(share.value(), share.error(), multiplier, set.label());
        }
        MultiplierReport.published(set.label(), multiplier)
            .ifPresent(paper -> shares.add(paper, null, multiplier + " in the paper", set.label()));
      }
    }
    return shares;
  }
}
