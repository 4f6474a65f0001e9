package org.ntrujca.jmh.paper;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGraphics2D;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.text.TextUtils;
import org.jfree.chart.ui.RectangleInsets;

/** Charts of one size in a grid, row by row. */
record Picture(List<JFreeChart> charts, int columns, Dimension each) {
  /** Okabe and Ito's, which the colour-blind tell apart. */
  private static final int[] COLOURS = {
    0x666666, 0xe69f00, 0x009e73, 0x0072b2, 0xcc79a7, 0xd55e00, 0x56b4e9
  };

  static Color colour(int series) {
    return new Color(COLOURS[series % COLOURS.length]);
  }

  static JFreeChart chart(String title, Plot plot) {
    var chart = new JFreeChart(title, new Font(Font.SANS_SERIF, Font.BOLD, 14), plot, true);
    chart.setBackgroundPaint(Color.WHITE);
    chart.setPadding(new RectangleInsets(8, 8, 8, 16));
    return chart;
  }

  Dimension size() {
    return new Dimension(columns * each.width, charts.size() / columns * each.height);
  }

  void draw(Graphics2D canvas) {
    for (int i = 0; i < charts.size(); i++) {
      Point corner = new Point(i % columns * each.width, i / columns * each.height);
      charts.get(i).draw(canvas, new Rectangle(corner, each));
    }
  }

  void writeSvg(Path file) throws IOException, ParserConfigurationException {
    var svg =
        new SVGGraphics2D(DocumentBuilderFactory.newInstance().newDocumentBuilder().newDocument());
    TextUtils.setUseDrawRotatedStringWorkaround(false); // It would turn labels into outlines.
    svg.setSVGCanvasSize(size());
    draw(svg);
    try (Writer out = Files.newBufferedWriter(file)) {
      svg.stream(out);
    }
  }
}
