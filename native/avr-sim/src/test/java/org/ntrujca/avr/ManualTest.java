package org.ntrujca.avr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.ntrujca.support.Project;

/** Holds {@code docs/avr.md} and the page of its paper to the truth. */
class ManualTest {
  private static final double CYCLES_PER_MILLISECOND = 16_000;

  @Test
  @ExtendWith(Toolchain.class)
  void thePapersTablesAreThoseOfTheReport() throws IOException {
    Toolchain.requireTheMeasuredCompiler();

    assertThat(Files.readAllLines(Toolchain.TARGET.resolve("report.md")))
        .filteredOn(line -> line.startsWith("|"))
        .isNotEmpty()
        .isSubsetOf(Files.readAllLines(Project.path("docs/papers/avrntru.md")));
  }

  @Test
  @ExtendWith(Toolchain.class)
  void theTimesAndMemoryAreThoseThatWereMeasured() throws IOException {
    Toolchain.requireTheMeasuredCompiler();

    assertThat(Files.readAllLines(Toolchain.TARGET.resolve("cycles.csv")))
        .filteredOn(line -> line.matches("\\w+,asm,\\w+_PF,.*"))
        .map(line -> rowOf(line.split(",")))
        .isNotEmpty()
        .isSubsetOf(manual().lines().toList());
  }

  @Test
  void everyCSnippetIsPartOfTheExample() throws IOException {
    assertSnippetsAreIn("c", "example/device.c");
  }

  @Test
  void everyJavaSnippetIsPartOfTheExamplesServer() throws IOException {
    assertSnippetsAreIn("java", "src/test/java/org/ntrujca/avr/ExampleTest.java");
  }

  /** The fields are the set, variant, operation, least and most cycles, RAM and code. */
  private static String rowOf(String[] fields) {
    return String.format(
        Locale.ROOT,
        "| `%s` | `ntru_%s` | %.0f | %,d | %,d |",
        fields[0],
        fields[2],
        Long.parseLong(fields[4]) / CYCLES_PER_MILLISECOND,
        Long.parseLong(fields[5]),
        Long.parseLong(fields[6]));
  }

  private static void assertSnippetsAreIn(String language, String file) throws IOException {
    String source = Files.readString(Toolchain.MODULE.resolve(file));
    Pattern fence = Pattern.compile("```" + language + "\\R(.*?)```", Pattern.DOTALL);
    List<String> snippets = fence.matcher(manual()).results().map(match -> match.group(1)).toList();

    assertThat(snippets)
        .isNotEmpty()
        .allSatisfy(snippet -> assertThat(source).containsIgnoringWhitespaces(snippet));
  }

  private static String manual() throws IOException {
    return Files.readString(Project.path("docs/avr.md"));
  }
}
