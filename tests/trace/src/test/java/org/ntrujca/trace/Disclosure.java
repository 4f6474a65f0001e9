package org.ntrujca.trace;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.ntrujca.support.Project;
import org.ntrujca.trace.recorder.Site;

/**
 * A line of {@code disclosures.txt}, which explains the form.
 *
 * @param code part of a source line, or empty for all of the place
 */
record Disclosure(Kind kind, String place, String code) {
  enum Kind {
    /** Here a secret becomes public, and two runs may go different ways for good. */
    REVEALS,
    /** This works on public data, and what it does is left out of the comparison. */
    PUBLIC
  }

  static final List<Disclosure> ALL =
      lines(Project.path("tests/trace/disclosures.txt")).stream()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(Disclosure::parse)
          .toList();

  Disclosure {
    if (kind == Kind.REVEALS && code.isEmpty()) {
      throw new IllegalArgumentException("Quote the line at which " + place + " reveals a secret");
    }
  }

  static Disclosure parse(String line) {
    String[] fields = line.strip().split(" +", 3);
    Kind kind = Kind.valueOf(fields[0].toUpperCase(Locale.ROOT));
    return new Disclosure(kind, fields[1], fields.length > 2 ? fields[2] : "");
  }

  boolean covers(Site site) {
    String name = site.shortName();
    boolean isHere =
        name.equals(place) || name.startsWith(place + ".") || name.startsWith(place + "$");
    return isHere && (code.isEmpty() || sourceLine(site).contains(code));
  }

  private static String sourceLine(Site site) {
    return Stream.of(
            "provider/src/main",
            "native/avx2/src/main",
            "tools/cli/src/main",
            "tests/trace/src/test")
        .map(folder -> Project.path(folder + "/java/" + site.sourcePath()))
        .filter(Files::exists)
        .map(file -> lines(file).get(site.line() - 1))
        .findFirst()
        .orElse("");
  }

  private static List<String> lines(Path file) {
    try {
      return Files.readAllLines(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
