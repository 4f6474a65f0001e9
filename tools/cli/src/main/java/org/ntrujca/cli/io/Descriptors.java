package org.ntrujca.cli.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** This process's open files, as {@code /dev/fd} shows them. Windows shows none. */
final class Descriptors {
  static final int INPUT = 0;
  static final int OUTPUT = 1;
  static final int ERROR = 2;

  enum Use {
    READING,
    WRITING
  }

  private static final Path TABLE = Path.of("/dev/fd");

  /** To Windows, the table's name means some folder of the current drive. */
  static final boolean ARE_SHOWN = TABLE.isAbsolute();

  /** Linux's limit for a chain of symbolic links. */
  private static final int MAX_LINKS = 40;

  private Descriptors() {}

  static Path name(int descriptor) {
    return TABLE.resolve(Integer.toString(descriptor));
  }

  /** The descriptor to which a path leads, as {@code /dev/stdin} and {@code /proc/self/fd/0} do. */
  static OptionalInt namedBy(Path path) {
    try {
      Path link = path.toAbsolutePath();
      for (int i = 0; i < MAX_LINKS && !isEntry(link) && Files.isSymbolicLink(link); i++) {
        link = link.resolveSibling(Files.readSymbolicLink(link));
      }
      return ARE_SHOWN && isEntry(link)
          ? OptionalInt.of(Integer.parseInt(String.valueOf(link.getFileName())))
          : OptionalInt.empty();
    } catch (IOException e) {
      return OptionalInt.empty(); // Opening the path will report what is wrong with it.
    }
  }

  static void requireOpen(Path entry, Use use, String name) throws IOException {
    if (belongsToTheJvm(entry)) {
      throw new Failure(name + " is closed");
    }
    if (!allows(entry, use)) {
      throw new Failure(name + " is not open for " + use.name().toLowerCase(Locale.ROOT));
    }
  }

  /** Linux gives the link the mode of the descriptor, but would reopen it in any other. */
  static boolean allows(Path entry, Use use) throws IOException {
    return !Files.isSymbolicLink(entry)
        || Files.getPosixFilePermissions(entry, NOFOLLOW_LINKS)
            .contains(use == Use.READING ? OWNER_READ : OWNER_WRITE);
  }

  /** On Linux the table is {@code /proc/PID/fd}, with a copy for each thread below that PID. */
  private static boolean isEntry(Path path) throws IOException {
    if (path.getParent() == null || !String.valueOf(path.getFileName()).matches("[0-9]{1,9}")) {
      return false;
    }
    Path folder = path.getParent().toRealPath();
    return folder.endsWith("fd") && folder.startsWith(TABLE.toRealPath().getParent());
  }

  /**
   * The JVM keeps its modules and the jar open, under the lowest numbers that its parent left
   * closed. Had the parent passed one of those files, the process would have it twice.
   */
  private static boolean belongsToTheJvm(Path entry) throws IOException {
    Path modules = Path.of(System.getProperty("java.home"), "lib", "modules");
    Path jar = Path.of(System.getProperty("java.class.path"));
    if (!isSame(entry, modules) && !isSame(entry, jar)) {
      return false;
    }
    try (Stream<Path> open = Files.list(TABLE)) {
      return open.filter(other -> isSame(entry, other)).count() == 1;
    }
  }

  private static boolean isSame(Path one, Path another) {
    try {
      return Files.isSameFile(one, another);
    } catch (IOException absent) {
      return false;
    }
  }
}
