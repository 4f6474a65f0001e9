package org.ntrujca.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** Where the checkout is. The build passes it in, so tests do not depend on the current folder. */
public final class Project {
  private Project() {}

  /** A path below the checkout's root. */
  public static Path path(String relative) {
    return Path.of(property("project.root")).resolve(relative);
  }

  /** Copies a file or folder of the checkout to the same place below another root. */
  public static void copy(String relative, Path root) throws IOException {
    try (Stream<Path> paths = Files.walk(path(relative))) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        Path copy = root.resolve(path("").relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
  }

  public static String version() {
    return property("project.version");
  }

  static String property(String name) {
    return Objects.requireNonNull(
        System.getProperty(name), name + " is not set: run through Maven");
  }
}
