package org.ntrujca.integration;

import java.io.File;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ntrujca.support.Project;

/** What the build lays out for the {@code *IT} classes. */
final class Built {
  static final Path APP = file("app.jar");
  static final Path PROVIDER = file("lib/ntru-provider.jar");
  static final Path AVX2 = file("lib/ntru-avx2.jar");
  static final Path BCPROV = file("lib/bcprov-jdk18on.jar");

  /** The provider on the Java kernel, as a class path or a module path. */
  static final String PURE_JAVA = path(PROVIDER, BCPROV);

  private Built() {}

  static Path file(String name) {
    return Project.path("tests/integration/target/" + name);
  }

  static String path(Object... entries) {
    return Stream.of(entries).map(Object::toString).collect(Collectors.joining(File.pathSeparator));
  }
}
