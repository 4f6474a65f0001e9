package org.ntrujca.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ntrujca.support.Project;

/** No test of any module passes because it ran nothing. */
class TestSourcesTest {
  private static final Pattern MODULE = Pattern.compile("<module>(.*)</module>");
  private static final Pattern MAY_BE_EMPTY =
      Pattern.compile("allowZeroInvocations\\s*=|@TestFactory\\s");
  private static final Pattern HAS_TESTS =
      Pattern.compile("@(Test|ParameterizedTest|RepeatedTest|Property|Example)\\b");
  private static final Pattern IS_INHERITED =
      Pattern.compile("(?m)^(public )?(abstract class|@interface) ");

  /** JUnit fails a parameterised test with no cases unless told not to, but never a factory. */
  @Test
  void noTestIsAllowedToHaveNoCases() throws IOException {
    assertThat(sources()).filteredOn(source -> has(MAY_BE_EMPTY, source)).isEmpty();
  }

  @Test
  void everyClassOfTestsHasANameThatMavenOrThePlatformsScriptRuns() throws IOException {
    String script = Files.readString(Project.path(".ci/platforms"));
    assertThat(sources())
        .filteredOn(source -> has(HAS_TESTS, source) && !has(IS_INHERITED, source))
        .isNotEmpty()
        .map(source -> source.getFileName().toString().replace(".java", ""))
        .allMatch(name -> name.matches(".*(Test|IT)") || script.contains("-Dtest=" + name + " "));
  }

  private static List<Path> sources() throws IOException {
    String pom = Files.readString(Project.path("pom.xml"));
    List<Path> sources = new ArrayList<>();
    for (String module : MODULE.matcher(pom).results().map(match -> match.group(1)).toList()) {
      try (Stream<Path> paths = Files.walk(Project.path(module + "/src"))) {
        paths.filter(path -> path.toString().endsWith(".java")).forEach(sources::add);
      }
    }
    assertThat(sources).isNotEmpty();
    return sources;
  }

  private static boolean has(Pattern pattern, Path source) {
    return pattern.matcher(contentOf(source.toFile(), UTF_8)).find();
  }
}
