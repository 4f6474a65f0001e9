package org.ntrujca.support;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Skips a test, by name, when the machine lacks what it needs. */
public final class Prerequisite {
  private Prerequisite() {}

  /** For what no package supplies, such as a CPU feature. */
  public static void machine(boolean present, String what) {
    assumeTrue(present, "needs " + what);
  }

  /** For what {@code .ci/run} installs. Under that script, its absence fails the test. */
  static void provided(boolean present, String what) {
    String reason = "needs " + what;
    if (Boolean.parseBoolean(System.getenv("NTRU_REQUIRE_PACKAGES"))) {
      assertTrue(present, reason);
    }
    assumeTrue(present, reason);
  }

  /** For a Debian package that {@code .ci/run} installs. */
  public static void installed(boolean present, String debianPackage) {
    provided(present, "the Debian package " + debianPackage);
  }

  /** The path of a program that a package installs. */
  public static Path program(String name, String debianPackage) {
    String folders = System.getenv().getOrDefault("PATH", "") + File.pathSeparator + "/usr/sbin";
    Optional<Path> found =
        Stream.of(folders.split(File.pathSeparator))
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst();
    installed(found.isPresent(), debianPackage);
    return found.orElseThrow();
  }
}
