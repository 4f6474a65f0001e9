package org.ntrujca.jmh.turns;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.freva.asciitable.AsciiTable;
import com.github.freva.asciitable.Column;
import com.github.freva.asciitable.HorizontalAlign;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;

/** Tables that read well both in a terminal and in a page. */
public final class Markdown {
  /** AsciiTable's 29 border characters: bars beside the cells, and a rule under the headings. */
  private static final Character[] BORDERS =
      "    ||||-|||||               "
          .chars()
          .mapToObj(c -> c == ' ' ? null : (char) c)
          .toArray(Character[]::new);

  private Markdown() {}

  /**
   * The headings have bars between them. The first two columns are labels, and the rest figures.
   */
  public static String table(String headings, List<List<?>> rows) {
    Column[] columns =
        Arrays.stream(headings.split(" \\| "))
            .map(text -> new Column().header(text))
            .toArray(Column[]::new);
    columns[0].dataAlign(HorizontalAlign.LEFT);
    columns[1].dataAlign(HorizontalAlign.LEFT);
    Object[][] cells = rows.stream().map(List::toArray).toArray(Object[][]::new);
    return AsciiTable.builder().border(BORDERS).lineSeparator("\n").data(columns, cells).asString()
        + "\n";
  }

  /** In UTF-8, as a page is, whatever the locale. */
  public static void print(String text) {
    new PrintStream(System.out, true, UTF_8).println(text);
  }
}
