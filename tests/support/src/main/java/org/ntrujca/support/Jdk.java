package org.ntrujca.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The JDKs that we promise to work on. Each is the running one, the one that {@code JAVA17_HOME} or
 * {@code JAVA25_HOME} names, or one under {@code /usr/lib/jvm}.
 */
public enum Jdk {
  JDK_17(17),
  JDK_25(25);

  /** An option that spares a short-lived JVM a third of its work. */
  public static final String SHORT_RUN = "-XX:TieredStopAtLevel=1";

  private final int feature;

  Jdk(int feature) {
    this.feature = feature;
  }

  /** Where the JDK is. Its absence skips the test, or under {@code .ci/run} fails it. */
  public Path home() {
    Optional<Path> home = candidates().stream().filter(this::isHome).findFirst();
    Prerequisite.provided(home.isPresent(), "JDK " + feature + "; set " + variable());
    return home.orElseThrow();
  }

  /** The path of {@code java}, {@code keytool} or the like, in {@link #home}. */
  public Path tool(String name) {
    return home().resolve("bin").resolve(name);
  }

  /** Whether the tests are running on this version. */
  public boolean isCurrent() {
    return Runtime.version().feature() == feature;
  }

  public static Path currentHome() {
    return Path.of(System.getProperty("java.home"));
  }

  /** The launcher of the JDK that runs the tests. */
  public static Path currentJava() {
    return currentHome().resolve("bin").resolve("java");
  }

  private String variable() {
    return "JAVA" + feature + "_HOME";
  }

  private List<Path> candidates() {
    List<Path> homes = new ArrayList<>(List.of(currentHome()));
    Optional.ofNullable(System.getenv(variable())).map(Path::of).ifPresent(homes::add);
    Path installed = Path.of("/usr/lib/jvm");
    if (Files.isDirectory(installed)) {
      try (Stream<Path> folders = Files.list(installed)) {
        folders.sorted().forEach(homes::add);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return homes;
  }

  /** A bare runtime, which has no {@code include}, may lack the compiler and the tools. */
  private boolean isHome(Path home) {
    Path release = home.resolve("release");
    try {
      return Files.isDirectory(home.resolve("include"))
          && Files.isRegularFile(release)
          && Files.readString(release).contains("JAVA_VERSION=\"" + feature);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
