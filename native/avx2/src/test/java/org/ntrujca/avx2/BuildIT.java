package org.ntrujca.avx2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ntrujca.support.Jdk.currentJava;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Machine;
import org.ntrujca.support.Maven;
import org.ntrujca.support.Project;
import org.ntrujca.support.Slow;

/** Runs Maven, offline, on a copy of this module and those that it needs. */
@Slow
class BuildIT {
  private static final List<String> MODULES = List.of("tests/support", "provider", "native/avx2");

  @TempDir Path checkout;

  @Test
  void withNoCompilerTheBuildSucceedsAndTheStatusSaysWhy() throws IOException {
    Machine.requireLinuxOnX86();
    copyModules();
    Path pom = checkout.resolve("native/avx2/pom.xml");
    String absent = checkout.resolve("absent-gcc").toString();
    Files.writeString(pom, Files.readString(pom).replaceAll("/usr/bin/[\\w-]*gcc", absent));
    Maven.run(Jdk.currentHome(), checkout, "compile").output();

    Path classes = checkout.resolve("native/avx2/target/classes");
    assertThat(FallbackIT.reason(currentJava(), Launch.classPath(classes)))
        .startsWith("this ntru-avx2 jar has no library")
        .contains("compiler");
  }

  private void copyModules() throws IOException {
    Maven.copyParent(checkout, MODULES);
    for (String module : MODULES) {
      Project.copy(module + "/pom.xml", checkout);
      Project.copy(module + "/src/main", checkout);
    }
  }
}
