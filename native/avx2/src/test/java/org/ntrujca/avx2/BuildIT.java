package org.ntrujca.avx2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ntrujca.support.Jdk.currentJava;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.support.Machine;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;

/** Runs Maven, offline, on a copy of this module and those that it needs. */
class BuildIT {
  private static final List<String> MODULES = List.of("tests/support", "provider", "native/avx2");

  @TempDir Path checkout;

  @Test
  void withNoCompilerTheBuildSucceedsAndTheStatusSaysWhy() throws IOException {
    Machine.requireLinuxOnX86();
    copyModules();
    Path pom = checkout.resolve("native/avx2/pom.xml");
    String absent = checkout.resolve("absent-gcc").toString();
    Files.writeString(pom, Files.readString(pom).replace("/usr/bin/gcc", absent));
    Run.of(
            Path.of(System.getProperty("maven.home"), "bin", "mvn"),
            List.of(
                "-B", "-q", "-o", "-Dmaven.repo.local=" + System.getProperty("maven.repository")),
            List.of("-f", checkout, "compile"))
        .output();

    Path classes = checkout.resolve("native/avx2/target/classes");
    assertThat(FallbackIT.reason(currentJava(), Launch.classPath(classes)))
        .startsWith("this ntru-avx2 jar has no library")
        .contains("compiler");
  }

  private void copyModules() throws IOException {
    String modules = "<module>" + String.join("</module><module>", MODULES) + "</module>";
    String parent = Files.readString(Project.path("pom.xml"));
    Files.writeString(
        checkout.resolve("pom.xml"), parent.replaceFirst("(<module>.*</module>\\s*)+", modules));
    for (String module : MODULES) {
      copy(module + "/pom.xml");
      copy(module + "/src/main");
    }
  }

  private void copy(String tree) throws IOException {
    try (Stream<Path> paths = Files.walk(Project.path(tree))) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        Path copy = checkout.resolve(Project.path("").relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
  }
}
