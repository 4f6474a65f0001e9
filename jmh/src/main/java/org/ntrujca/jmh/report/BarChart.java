package org.ntrujca.jmh.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * An SVG chart: a grid of panels of horizontal bars, with error bars and reference marks. Every
 * scale is linear and starts at zero. Bars with one label have one colour.
 */
public final class BarChart {
  /** Okabe and Ito's palette, which stays distinct to colour-blind readers. */
  private static final List<String> COLOURS =
      List.of("#999999", "#e69f00", "#f0c987", "#0072b2", "#56b4e9", "#009e73", "#cc79a7");

  private static final int MARGIN = 16;
  private static final int HEADER = 64;
  private static final int ROW = 18;
  private static final int BAR_HEIGHT = 13;
  private static final int LONGEST_BAR = 150;

  /** A generous mean for 12-pixel sans-serif; SVG has no way to ask. */
  private static final int CHARACTER_WIDTH = 7;

  /** The shapes of reference marks, as paths that start at the marked point. */
  public enum Shape {
    DIAMOND("m-4.5 0l4.5 -4.5l4.5 4.5l-4.5 4.5z"),
    CIRCLE("m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0");

    private final String path;

    Shape(String path) {
      this.path = path;
    }
  }

  /** A reference value on a bar's line. The legend explains its shape by its meaning. */
  public record Mark(Shape shape, String meaning, double value) {}

  /** A bar, with a label to its left and a text, usually its value, to its right. */
  public record Bar(String label, Estimate length, String text, List<Mark> marks) {
    public Bar(String label, Estimate length, String text) {
      this(label, length, text, List.of());
    }

    private double reach() {
      double marked = marks.stream().mapToDouble(Mark::value).max().orElse(0);
      return Math.max(marked, length.value() + Math.min(length.error(), length.value()));
    }
  }

  private record Panel(String title, List<Bar> bars) {}

  private final String title;
  private final String subtitle;
  private final int columns;
  private final List<Panel> panels = new ArrayList<>();
  private final StringBuilder svg = new StringBuilder();

  public BarChart(String title, String subtitle, int columns) {
    this.title = title;
    this.subtitle = subtitle;
    this.columns = columns;
  }

  String title() {
    return title;
  }

  /** Adds a panel, which has its own scale. */
  public BarChart panel(String heading, List<Bar> bars) {
    panels.add(new Panel(heading, List.copyOf(bars)));
    return this;
  }

  public String svg() {
    svg.setLength(0);
    text(MARGIN, 26, "font-size=\"16\" font-weight=\"bold\"", title);
    text(MARGIN, 44, "fill=\"#555\"", subtitle);
    int y = HEADER + drawLegend();
    for (int first = 0; first < panels.size(); first += columns) {
      int tallest = 0;
      for (int i = first; i < Math.min(first + columns, panels.size()); i++) {
        drawPanel(panels.get(i), MARGIN + (i - first) * panelWidth(), y);
        tallest = Math.max(tallest, panels.get(i).bars().size());
      }
      y += (tallest + 2) * ROW;
    }
    int width =
        MARGIN + Math.max(columns * panelWidth(), MARGIN + CHARACTER_WIDTH * subtitle.length());
    return format(
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d" \
        font-family="sans-serif" font-size="12" role="img">
        <title>%s</title>
        <rect width="100%%" height="100%%" fill="white"/>
        %s</svg>
        """,
        width, y, width, y, escape(title), svg);
  }

  /** Returns the height that it takes. */
  private int drawLegend() {
    List<Mark> kinds =
        bars().stream()
            .flatMap(bar -> bar.marks().stream())
            .map(mark -> new Mark(mark.shape(), mark.meaning(), 0))
            .distinct()
            .toList();
    int x = MARGIN + 5;
    for (Mark kind : kinds) {
      drawMark(kind.shape(), x, HEADER - 6);
      text(x + 10, HEADER - 2, "fill=\"#555\"", kind.meaning());
      x += 30 + CHARACTER_WIDTH * kind.meaning().length();
    }
    return kinds.isEmpty() ? 0 : ROW;
  }

  private void drawPanel(Panel panel, int left, int top) {
    int zero = left + labelWidth();
    double scale = LONGEST_BAR / panel.bars().stream().mapToDouble(Bar::reach).max().orElse(1);
    text(zero, top + 12, "font-weight=\"bold\"", panel.title());
    int y = top + ROW + ROW / 2;
    for (Bar bar : panel.bars()) {
      drawBar(bar, zero, y, scale);
      y += ROW;
    }
  }

  /** An error larger than the value is drawn as equal to it. */
  private void drawBar(Bar bar, int zero, int y, double scale) {
    double length = scale * bar.length().value();
    double error = Math.min(length, scale * bar.length().error());
    text(zero - 6, y + 4, "text-anchor=\"end\"", bar.label());
    line(
        "<rect x=\"%d\" y=\"%.1f\" width=\"%.1f\" height=\"%d\" fill=\"%s\"/>",
        zero, y - BAR_HEIGHT / 2.0, length, BAR_HEIGHT, colour(bar.label()));
    for (Mark mark : bar.marks()) {
      drawMark(mark.shape(), zero + scale * mark.value(), y);
    }
    if (error > 0) {
      line(
          "<path d=\"M%.1f %dv8m0 -4h%.1fm0 -4v8\" stroke=\"black\" fill=\"none\"/>",
          zero + length - error, y - 4, 2 * error);
    }
    text(zero + (int) (scale * bar.reach()) + 8, y + 4, "fill=\"#333\"", bar.text());
  }

  private void drawMark(Shape shape, double x, int y) {
    line("<path d=\"M%.1f %d%s\" fill=\"white\" stroke=\"black\"/>", x, y, shape.path);
  }

  private String colour(String label) {
    int index = bars().stream().map(Bar::label).distinct().toList().indexOf(label);
    return COLOURS.get(index % COLOURS.size());
  }

  private int labelWidth() {
    return CHARACTER_WIDTH * bars().stream().mapToInt(bar -> bar.label().length()).max().orElse(0);
  }

  private int panelWidth() {
    int longestText = bars().stream().mapToInt(bar -> bar.text().length()).max().orElse(0);
    return labelWidth() + LONGEST_BAR + CHARACTER_WIDTH * longestText + MARGIN;
  }

  private List<Bar> bars() {
    return panels.stream().flatMap(panel -> panel.bars().stream()).toList();
  }

  private void text(int x, int y, String attributes, String content) {
    line("<text x=\"%d\" y=\"%d\" %s>%s</text>", x, y, attributes, escape(content));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
  private void line(String template, Object... values) {
    svg.append(format(template, values)).append('\n');
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static String format(String template, Object... values) {
    return String.format(Locale.ROOT, template, values);
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
