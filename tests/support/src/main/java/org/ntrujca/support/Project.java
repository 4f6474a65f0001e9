package org.ntrujca.support;

import java.nio.file.Path;
import java.util.Objects;

/** Where the checkout is. The build passes it in, so tests do not depend on the current folder. */
public final class Project {
  private Project() {}

  /** A path below the checkout's root. */
  public static Path path(String relative) {
    return Path.of(property("project.root")).resolve(relative);
  }

  public static String version() {
    return property("project.version");
  }

  private static String property(String name) {
    return Objects.requireNonNull(
        System.getProperty(name), name + " is not set: run through Maven");
  }
}
