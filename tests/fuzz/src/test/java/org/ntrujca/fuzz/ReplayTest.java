package org.ntrujca.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.support.Project;

/** Runs the targets on their seeds, and on inputs saved from Jazzer's runs. */
class ReplayTest {
  static Stream<String> targets() {
    return Targets.ALL.stream().map(Target::name);
  }

  static List<Path> saved() throws IOException {
    try (Stream<Path> files = Files.list(Project.path("tests/fuzz/saved"))) {
      return files.sorted().toList();
    }
  }

  /** A target that refused its own seeds would test only the first check. */
  @ParameterizedTest
  @MethodSource("targets")
  void everySeedIsAccepted(String name) throws Exception {
    Target target = Targets.named(name);
    assertThat(target.seeds())
        .isNotEmpty()
        .allSatisfy(seed -> assertThat(target.accepts(seed)).isTrue());
  }

  @ParameterizedTest
  @MethodSource("saved")
  void aSavedInputIsAcceptedOrCleanlyRefused(Path file) {
    String name = file.getFileName().toString();
    Target target = Targets.named(name.substring(0, name.indexOf('-')));
    assertThatCode(() -> target.accepts(Files.readAllBytes(file))).doesNotThrowAnyException();
  }
}
