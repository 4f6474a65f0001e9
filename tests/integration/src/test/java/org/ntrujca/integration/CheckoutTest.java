package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;

class CheckoutTest {
  /** That is the default of Git for Windows. */
  @Test
  void autocrlfChangesNoByte(@TempDir Path folder) {
    Path git = Prerequisite.program("git", "git");
    Prerequisite.machine(Files.exists(Project.path(".git")), "a Git checkout");
    for (String autocrlf : List.of("true", "false")) {
      Run.of(
              List.of(git, "-C", Project.path(""), "-c", "core.autocrlf=" + autocrlf),
              List.of("checkout-index", "--all", "--prefix=" + folder.resolve(autocrlf) + "/"))
          .output();
    }

    Run differences =
        Run.of(
            List.of(git, "-C", folder, "-c", "core.autocrlf=false"),
            List.of("diff", "--no-index", "--name-only", "true", "false"));

    assertThat(folder.resolve("true/pom.xml")).exists();
    assertThat(differences.output()).isEmpty();
  }
}
