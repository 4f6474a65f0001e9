package org.ntrujca.jmh;

import java.io.FileNotFoundException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The jars that the build copies, unshaded, into {@code lib} beside {@code benchmarks.jar}. */
public final class Jars {
  private Jars() {}

  public static Path named(String name) throws FileNotFoundException {
    Path jar = own().resolveSibling("lib").resolve(name + ".jar");
    if (!Files.isRegularFile(jar)) {
      throw new FileNotFoundException(jar + " is missing: run benchmarks.jar where it was built");
    }
    return jar;
  }

  /** {@code benchmarks.jar}, or this module's folder of classes. */
  public static Path own() {
    try {
      return Path.of(Jars.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
