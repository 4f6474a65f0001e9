package org.ntrujca.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.support.Project;

/** Holds the pages to the code: what they show is what this module's tests run. */
class ManualTest {
  private static final Pattern SNIPPET = Pattern.compile("```java\\R(.*?)```", Pattern.DOTALL);

  /** A line of Java that an upgrade step adds. Other modules run its commands. */
  private static final Pattern ADDED_LINE = Pattern.compile("(?m)^\\+(.*[;}])$");

  private static final Pattern LOCAL_LINK =
      Pattern.compile("(?m)(?:]\\(|^\\[\\w+]: )(?!https?:)([^)\\s]+)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

  /** A line that an upgrade step takes away starts with a minus, and names an old program. */
  private static final Pattern COMMAND =
      Pattern.compile("(?m)^(?!-java).*benchmarks\\.jar (org\\.[\\w.]+)");

  static List<Arguments> snippets() throws IOException {
    return Stream.concat(inEveryPage(SNIPPET).stream(), inEveryPage(ADDED_LINE).stream()).toList();
  }

  static List<Arguments> localLinks() throws IOException {
    return inEveryPage(LOCAL_LINK);
  }

  static List<Arguments> commands() throws IOException {
    return inEveryPage(COMMAND);
  }

  @ParameterizedTest(name = "{index} in {0}")
  @MethodSource("snippets")
  void everyJavaSnippetIsPartOfAnExample(Path page, String snippet) throws IOException {
    List<String> examples = new ArrayList<>();
    for (String folder :
        List.of("docs/src", "native/avr-sim/src/test", "jmh/src/test", "tools/ssh/src/test")) {
      for (Path source : files(folder, ".java")) {
        examples.add(withoutLayout(Files.readString(source)));
      }
    }
    assertThat(examples)
        .withFailMessage("No example contains this snippet of %s:%n%s", page, snippet)
        .anyMatch(example -> example.contains(withoutLayout(snippet)));
  }

  @ParameterizedTest
  @MethodSource("localLinks")
  void everyLocalLinkLeadsToAFileAndItsHeading(Path page, String link) throws IOException {
    String[] parts = link.split("#", 2);
    Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
    assertThat(target).as("%s in %s", link, page).exists();
    if (parts.length == 2) {
      assertThat(matches(HEADING, target))
          .map(ManualTest::anchor)
          .as("%s in %s", link, page)
          .contains(parts[1]);
    }
  }

  /** A reader copies them into a project that has only the libraries which they are about. */
  @Test
  void noExampleNeedsOurNullnessAnnotations() throws IOException {
    assertThat(files("docs/src/main", ".java"))
        .filteredOn(source -> !source.endsWith("package-info.java"))
        .isNotEmpty()
        .allSatisfy(source -> assertThat(source).content(UTF_8).doesNotContain("org.jspecify"));
  }

  /** These commands measure for minutes, so they are not run. */
  @ParameterizedTest
  @MethodSource("commands")
  void everyBenchmarkCommandNamesAProgram(Path page, String program) {
    assertThat(Project.path("jmh/src/main/java/" + program.replace('.', '/') + ".java"))
        .as("%s in %s", program, page)
        .content(UTF_8)
        .contains("public static void main");
  }

  /** Arguments (page, match), from the manual, the kernel's page and the pages at the root. */
  private static List<Arguments> inEveryPage(Pattern pattern) throws IOException {
    List<Path> pages = new ArrayList<>(files("docs", ".md"));
    pages.add(Project.path("native/avx2/README.md"));
    try (Stream<Path> root = Files.list(Project.path(""))) {
      root.filter(path -> path.toString().endsWith(".md")).sorted().forEach(pages::add);
    }
    List<Arguments> found = new ArrayList<>();
    for (Path page : pages) {
      matches(pattern, page).forEach(match -> found.add(Arguments.of(page, match)));
    }
    return found;
  }

  private static String anchor(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
  }

  private static List<String> matches(Pattern pattern, Path page) throws IOException {
    return pattern.matcher(Files.readString(page)).results().map(match -> match.group(1)).toList();
  }

  private static String withoutLayout(String code) {
    return code.lines().map(line -> line.replaceAll("\\s", "")).collect(joining());
  }

  private static List<Path> files(String folder, String extension) throws IOException {
    try (Stream<Path> paths = Files.walk(Project.path(folder))) {
      return paths.filter(path -> path.toString().endsWith(extension)).sorted().toList();
    }
  }
}
