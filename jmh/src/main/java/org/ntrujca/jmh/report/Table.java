package org.ntrujca.jmh.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A table for a terminal or a Markdown page. Columns of figures are aligned to the right. */
public final class Table {
  private final List<String> headings;
  private final List<List<String>> rows = new ArrayList<>();

  public Table(String... headings) {
    this.headings = List.of(headings);
  }

  public Table row(Object... cells) {
    if (cells.length != headings.size()) {
      throw new IllegalArgumentException(
          "A row has " + headings.size() + " cells, not " + cells.length);
    }
    rows.add(Arrays.stream(cells).map(String::valueOf).toList());
    return this;
  }

  public String text() {
    List<String> rule = columns().mapToObj(column -> "-".repeat(width(column))).toList();
    return render(rule, "", "  ", "");
  }

  public String markdown() {
    List<String> rule =
        columns()
            .mapToObj(column -> "-".repeat(width(column) - 1) + (isFigures(column) ? ":" : "-"))
            .toList();
    return render(rule, "| ", " | ", " |");
  }

  private String render(List<String> rule, String start, String between, String end) {
    List<List<String>> lines = new ArrayList<>(List.of(headings, rule));
    lines.addAll(rows);
    StringBuilder table = new StringBuilder();
    for (List<String> cells : lines) {
      String line =
          columns()
              .mapToObj(column -> pad(cells.get(column), column))
              .collect(Collectors.joining(between, start, end));
      table.append(line.stripTrailing()).append('\n');
    }
    return table.toString();
  }

  private String pad(String cell, int column) {
    String spaces = " ".repeat(width(column) - cell.length());
    return isFigures(column) ? spaces + cell : cell + spaces;
  }

  private IntStream columns() {
    return IntStream.range(0, headings.size());
  }

  /** At least two, for the rule of a Markdown column. */
  private int width(int column) {
    int widest = rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0);
    return Math.max(2, Math.max(widest, headings.get(column).length()));
  }

  private boolean isFigures(int column) {
    return rows.stream()
        .map(row -> row.get(column))
        .allMatch(cell -> cell.isEmpty() || Character.isDigit(cell.charAt(0)));
  }
}
