package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.NtruProvider;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;
import org.ntrujca.support.Slow;

/** A shrunk and obfuscated application works, with no rule of its own for our jars. */
@Slow
class ShrinkingIT {
  private static final String MAIN = "org.example.app.StoredKeys";
  private static final String KEEP_MAIN =
      "-keep class " + MAIN + " { public static void main(...); }";

  @TempDir private Path folder;

  @Test
  void underR8() throws IOException {
    Path rules = Files.writeString(folder.resolve("app.pro"), KEEP_MAIN);
    List<Path> jars = List.of(Built.APP, Built.PROVIDER, Built.AVX2);

    Shrinkers.r8("--pg-conf", rules, "--classpath", Built.BCPROV, "--output", shrunk(), jars)
        .output();

    assertWorks();
  }

  @Test
  void underProGuard() throws IOException {
    String jars = Built.path(Built.APP, Built.PROVIDER, Built.AVX2);

    Shrinkers.proguard(
            KEEP_MAIN,
            Shrinkers.rulesOf(Built.AVX2),
            List.of(
                "-injars", jars.replace(".jar", ".jar(!module-info.class,!META-INF/MANIFEST.MF)")),
            List.of("-libraryjars", Built.BCPROV + "(!META-INF/**)", "-outjars", shrunk()))
        .output();

    assertWorks();
  }

  private Path shrunk() {
    return folder.resolve("shrunk.jar");
  }

  private void assertWorks() throws IOException {
    Path stored = Project.path("kat/frozen/1/ees743ep1/pair.ser");
    Path storedAgain = folder.resolve("pair.ser");

    Run run =
        Run.of(
            Jdk.JDK_17.tool("java"),
            List.of(Jdk.SHORT_RUN, "-cp", Built.path(shrunk(), Built.BCPROV)),
            List.of(MAIN, stored, storedAgain));

    assertThat(run.output().lines())
        .containsExactly("Hello from NtruJCA", new NtruProvider().nativeStatus(), "STANDARD");
    assertThat(storedAgain).hasSameBinaryContentAs(stored);
  }
}
