package org.ntrujca.jmh.report;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The command line and the output of a report command.
 *
 * <p>Tables go to standard output, and charts to the current folder. With {@code --page FILE},
 * charts go beside that Markdown page, and each table also replaces what the page has between the
 * lines {@code <!-- name -->} and {@code <!-- /name -->}.
 */
public final class Report {
  private static final String USAGE = "Options: [--quick] [--page MARKDOWN-FILE]";

  private final boolean quick;
  private final @Nullable Path page;

  Report(boolean quick, @Nullable Path page) {
    this.quick = quick;
    this.page = page;
  }

  /**
   * Reads the arguments of {@code main}. If they are wrong, or the page lacks a place for one of
   * the tables, says so and exits before anything is measured.
   */
  public static Report start(String[] args, String... tables) {
    try {
      return parse(List.of(args), List.of(tables));
    } catch (IllegalArgumentException | IOException e) {
      System.err.println(e.getMessage() + "\n" + USAGE);
      System.exit(2);
      throw new AssertionError(e);
    }
  }

  static Report parse(List<String> args, List<String> tables) throws IOException {
    boolean quick = false;
    Path page = null;
    for (Iterator<String> rest = args.iterator(); rest.hasNext(); ) {
      String option = rest.next();
      if (option.equals("--quick")) {
        quick = true;
      } else if (option.equals("--page") && rest.hasNext()) {
        page = Path.of(rest.next());
      } else {
        throw new IllegalArgumentException("Unknown or incomplete option: " + option);
      }
    }
    if (page != null) {
      if (!Files.isRegularFile(page) || !Files.isWritable(page)) {
        throw new IllegalArgumentException("Not a writable file: " + page);
      }
      for (String table : tables) {
        replace(Files.readString(page), table, "");
      }
    }
    return new Report(quick, page);
  }

  public Effort effort() {
    return quick ? Effort.QUICK : Effort.FULL;
  }

  /** Publishes a table, with a note under it. */
  public void table(String name, Table table, String note) throws IOException {
    System.out.println(printable("\n" + table.text() + "\n" + note));
    if (page != null) {
      String content = table.markdown() + "\n" + note + "\n";
      Files.writeString(page, replace(Files.readString(page), name, content));
    }
  }

  /** Publishes a chart. If the page has a place named like the file, it is shown there. */
  public void chart(String fileName, BarChart chart) throws IOException {
    Path file = page != null ? page.resolveSibling(fileName) : Path.of(fileName);
    Files.writeString(file, chart.svg());
    System.out.println("Chart: " + file);
    if (page != null && Files.readString(page).contains("<!-- " + fileName + " -->")) {
      String image = "![" + chart.title() + "](" + fileName + ")\n";
      Files.writeString(page, replace(Files.readString(page), fileName, image));
    }
  }

  private static String replace(String markdown, String name, String content) {
    String opening = "<!-- " + name + " -->";
    String closing = "<!-- /" + name + " -->";
    int start = markdown.indexOf(opening);
    int end = markdown.indexOf(closing);
    if (start < 0 || end < start) {
      throw new IllegalArgumentException("The page lacks " + opening + " ... " + closing);
    }
    return markdown.substring(0, start) + opening + "\n" + content + markdown.substring(end);
  }

  /** In an ASCII locale these signs would be question marks. Widths stay as they are. */
  private static String printable(String text) {
    Charset terminal = Charset.forName(System.getProperty("native.encoding"));
    return terminal.newEncoder().canEncode(text)
        ? text
        : text.replace(" ± ", " +-").replace('µ', 'u').replace('×', 'x').replace('−', '-');
  }
}
