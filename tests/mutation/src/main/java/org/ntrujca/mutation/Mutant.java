package org.ntrujca.mutation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * One change that PIT made.
 *
 * @param method such as {@code Opener.opens}
 * @param change the mutator, such as {@code ConditionalsBoundary}
 * @param source the text of the line
 */
record Mutant(String method, String change, String source) {
  private static final Set<String> UNNOTICED = Set.of("SURVIVED", "NO_COVERAGE");

  /** Reads PIT's rows: the file, class, mutator, method, line number and outcome. */
  static List<Mutant> survivors(Path report, Path sources) throws IOException {
    List<Mutant> survivors = new ArrayList<>();
    for (String row : Files.readAllLines(report)) {
      String[] cells = row.split(",", -1);
      if (UNNOTICED.contains(cells[5])) {
        Path file = sources.resolve(cells[1].replace('.', '/')).resolveSibling(cells[0]);
        survivors.add(
            new Mutant(
                simpleName(cells[1]) + "." + cells[3],
                simpleName(cells[2]).replaceFirst("Mutator.*", ""),
                Files.readAllLines(file).get(Integer.parseInt(cells[4]) - 1).strip()));
      }
    }
    return survivors;
  }

  private static String simpleName(String type) {
    return type.substring(type.lastIndexOf('.') + 1);
  }

  /** As the list of survivors would have it. */
  @Override
  public String toString() {
    return method + "  " + change + "  " + source;
  }
}
