package org.ntrujca.jmh.paper;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/** The rows for other programs. No name has a comma or a quote, so no field is quoted. */
final class Csv {
  private static final String HEADER =
      "set,N,q,weight,multiplier,time_us,time_error_us,baseline,ratio,ratio_error,verdict,paper_ratio,additions";

  private Csv() {}

  static void write(List<Row> rows, Path file) throws IOException {
    List<String> lines = new ArrayList<>(List.of(HEADER));
    rows.forEach(row -> lines.add(line(row)));
    Files.write(file, lines);
  }

  /** Nothing, for a figure that is absent. */
  static String number(OptionalDouble figure, int decimals) {
    return figure.isPresent()
        ? String.format(Locale.ROOT, "%." + decimals + "f", figure.getAsDouble())
        : "";
  }

  private static String line(Row row) {
    return String.format(
        Locale.ROOT,
        "%s,%d,%d,%d,%s,%.4f,%.4f,%s,%.4f,%.4f,%s,%s,%s",
        row.problem().name(),
        row.problem().n(),
        row.problem().q(),
        row.problem().weights().total(),
        row.multiplier(),
        row.time().value(),
        row.time().error(),
        row.baseline(),
        row.ratio().value(),
        row.ratio().error(),
        row.verdict(),
        number(row.papersRatio(), 2),
        number(row.additions(), 2));
  }
}
