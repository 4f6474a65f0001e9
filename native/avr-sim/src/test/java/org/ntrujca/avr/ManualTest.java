package org.ntrujca.avr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.support.Project;
import org.ntrujca.support.Vector;

/** Holds {@code docs/avr.md} to the truth. */
class ManualTest {
  @Test
  @ExtendWith(Toolchain.class)
  void theTablesAreThoseOfTheReport() throws IOException {
    Toolchain.requireTheMeasuredCompiler();

    assertThat(Files.readAllLines(Toolchain.TARGET.resolve("report.md")))
        .filteredOn(line -> line.startsWith("|"))
        .isNotEmpty()
        .isSubsetOf(manual().lines().toList());
  }

  @ParameterizedTest
  @FieldSource("org.ntrujca.avr.Chip#SETS")
  void theLengthsAreThoseOfTheSet(String set) throws IOException {
    Chip chip = new Chip(set, "asm");
    Vector vector = chip.validVectors().get(0);

    assertThat(manual())
        .containsIgnoringWhitespaces(
            String.format(
                Locale.ROOT,
                "| `%s` | %,d | %,d | %,d | %,d |",
                set,
                chip.parameters().maxMessageLength(),
                vector.bytes("ct").length,
                vector.bytes("pk").length,
                vector.bytes("sk").length));
  }

  @Test
  void everyCSnippetIsPartOfTheExample() throws IOException {
    assertSnippetsAreIn("c", "example/device.c");
  }

  @Test
  void everyJavaSnippetIsPartOfTheExamplesServer() throws IOException {
    assertSnippetsAreIn("java", "src/test/java/org/ntrujca/avr/ExampleTest.java");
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
