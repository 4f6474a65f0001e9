package org.ntrujca.jmh.failure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;

class FailureReportTest {
  @Test
  void theManualHasWhatTheCommandPrints() throws IOException {
    String java = System.getProperty("java.home") + "/bin/java";
    String classPath = System.getProperty("java.class.path");

    String printed = Run.of(java, "-cp", classPath, FailureReport.class.getName()).output();

    assertThat(printed).contains("ees743ep1");
    assertThat(Files.readString(Project.path("docs/security.md")))
        .containsIgnoringWhitespaces(printed);
  }
}
