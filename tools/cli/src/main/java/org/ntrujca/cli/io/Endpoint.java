package org.ntrujca.cli.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What a name on the command line stands for. A path, a link, {@code -} and {@code /dev/fd/3} may
 * all be one file, so questions go to the file and never to its name.
 */
public final class Endpoint {
  /** The name of standard input, and of standard output. */
  public static final Path STANDARD = Path.of("-");

  enum Kind {
    /** There is no such file, or the system has no name by which to examine it. */
    UNKNOWN,
    FILE,
    DISK,
    PIPE,
    SOCKET,
    /** A terminal, or a device such as {@code /dev/null}. */
    DEVICE;

    static Kind of(Path file) {
      try {
        // The constants of stat(2).
        return switch ((int) Files.getAttribute(file, "unix:mode") & 0170000) {
          case 0100000 -> FILE;
          case 0060000 -> DISK;
          case 0010000 -> PIPE;
          case 0140000 -> SOCKET;
          case 0020000 -> DEVICE;
          default -> UNKNOWN;
        };
      } catch (IOException | UnsupportedOperationException e) {
        return Files.isRegularFile(file) ? FILE : UNKNOWN;
      }
    }
  }

  private final String name;
  private final OptionalInt descriptor;
  private final @Nullable Path file;
  private final Kind kind;

  /** Device and inode, taken at once: a descriptor stops naming its file when it is closed. */
  private final @Nullable Object identity;

  private Endpoint(String name, OptionalInt descriptor, @Nullable Path file) {
    this.name = name;
    this.descriptor = descriptor;
    this.file = file;
    this.kind = file == null ? Kind.UNKNOWN : Kind.of(file);
    this.identity = file == null ? null : identity(file);
  }

  public static Endpoint input(Host host, Path path) {
    return path.equals(STANDARD) ? of(host, Descriptors.INPUT) : of(host, path);
  }

  public static Endpoint output(Host host, Path path) {
    return path.equals(STANDARD) ? of(host, Descriptors.OUTPUT) : of(host, path);
  }

  static Endpoint of(Host host, int descriptor) {
    String name =
        switch (descriptor) {
          case Descriptors.INPUT -> "standard input";
          case Descriptors.OUTPUT -> "standard output";
          case Descriptors.ERROR -> "standard error";
          default -> "descriptor " + descriptor;
        };
    return new Endpoint(name, OptionalInt.of(descriptor), host.fileOf(descriptor));
  }

  private static Endpoint of(Host host, Path path) {
    OptionalInt descriptor = Descriptors.namedBy(path);
    return descriptor.isPresent()
        ? of(host, descriptor.getAsInt())
        : new Endpoint(path.toString(), descriptor, path);
  }

  private static @Nullable Object identity(Path file) {
    try {
      return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
    } catch (IOException absent) {
      return null;
    }
  }

  boolean isStandardOutput() {
    return is(Descriptors.OUTPUT);
  }

  public boolean isTerminal(Terminal terminal) {
    return isStandardOutput()
        ? terminal.isStandardOutput()
        : kind == Kind.DEVICE && terminal.isDevice(file());
  }

  /** Whether a user other than its owner could read what is stored here. */
  public boolean isSharedFile() throws IOException {
    return (kind == Kind.FILE || kind == Kind.DISK) && Permissions.letOthersRead(file());
  }

  /** Whether an output would take the place of a file, and not be written into an open one. */
  public boolean isReplaceable() {
    return kind == Kind.FILE && !isDescriptor();
  }

  @Override
  public String toString() {
    return name;
  }

  /** The one answer to "is this the same file?". */
  boolean isSameAs(Endpoint other) throws IOException {
    if (isDescriptor() && descriptor.equals(other.descriptor)) {
      return true;
    }
    if (kind == Kind.UNKNOWN || other.kind == Kind.UNKNOWN) {
      return false;
    }
    // Windows gives files no key, and descriptors no name.
    return identity != null
        ? identity.equals(other.identity)
        : Files.isSameFile(file(), other.file());
  }

  boolean is(int number) {
    return descriptor.equals(OptionalInt.of(number));
  }

  boolean isDescriptor() {
    return descriptor.isPresent();
  }

  Kind kind() {
    return kind;
  }

  /** A name by which to open or examine it. */
  Path file() {
    return file != null ? file : Descriptors.name(descriptor.orElseThrow());
  }

  void requireOpenFor(Descriptors.Use use) throws IOException {
    if (isDescriptor() && kind != Kind.UNKNOWN) {
      Descriptors.requireOpen(file(), use, name);
    }
  }
}
