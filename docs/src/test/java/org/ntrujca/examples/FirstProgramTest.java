package org.ntrujca.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.ntrujca.NtruProvider;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;

class FirstProgramTest {
  @Test
  void printsItsMessage() {
    String java = System.getProperty("java.home") + "/bin/java";
    String classPath = System.getProperty("java.class.path");

    assertThat(Run.of(java, "-cp", classPath, FirstProgram.class.getName()).output())
        .contains("Meet at noon");
  }

  @Test
  void itsDependenciesHaveTheProvidersVersion() {
    String version = "<version>" + new NtruProvider().getVersionStr() + "</version>";

    assertThat(Project.path("docs/getting-started.md"))
        .content(UTF_8)
        .containsIgnoringWhitespaces("<artifactId>ntru-provider</artifactId>" + version)
        .containsIgnoringWhitespaces("<artifactId>ntru-avx2</artifactId>" + version);
  }
}
