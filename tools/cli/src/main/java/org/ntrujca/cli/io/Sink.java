package org.ntrujca.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A file, a device or standard output. A file appears at {@link #commit}, or not at all. */
public final class Sink extends OutputStream {
  /** Who may read a new file. */
  public enum Access {
    OWNER,
    BY_UMASK
  }

  private static final Set<Path> STANDARD = Set.of(Path.of("-"), Path.of("/dev/stdout"));

  // From stat(2).
  private static final int S_IFMT = 0170000;
  private static final int S_IFBLK = 0060000;

  private final OutputStream out;
  private final String name;
  private final @Nullable PendingFile file;

  private Sink(OutputStream out, String name, @Nullable PendingFile file) {
    this.out = out;
    this.name = name;
    this.file = file;
  }

  /** Fails at once, before any work is done, if the result could not be stored. */
  public static Sink open(Host host, Path path, Access access, boolean force) throws Failure {
    if (isStandard(path)) {
      if (access == Access.OWNER) {
        restrictRedirection(host);
      }
      return standard(host);
    }
    try {
      if (isDevice(path)) {
        if (!force && isDisk(path)) {
          throw PendingFile.exists(path);
        }
        return new Sink(Files.newOutputStream(path, WRITE), path.toString(), null);
      }
      PendingFile file = PendingFile.create(path, access, force);
      return new Sink(file.stream(), path.toString(), file);
    } catch (IOException e) {
      throw Failure.cannot("write", path, e);
    }
  }

  public static boolean isStandard(Path path) {
    return STANDARD.contains(path);
  }

  /** Whether writing to the one would destroy the other. */
  public static boolean replaces(Path output, Path input) throws IOException {
    return !isStandard(output)
        && !Source.isStandard(input)
        && Files.isRegularFile(output)
        && Files.exists(input)
        && Files.isSameFile(output, input);
  }

  /** Writes a report to standard output. */
  public static void print(Host host, List<String> lines) throws IOException {
    StringBuilder text = new StringBuilder();
    lines.forEach(line -> text.append(Host.printable(line)).append(System.lineSeparator()));
    standard(host).write(text.toString().getBytes(UTF_8));
  }

  /** Declares the output complete. */
  public void commit() throws Failure {
    try {
      out.flush();
      if (file != null) {
        file.commit();
      }
    } catch (IOException e) {
      throw Failure.cannot("write", name, e);
    }
  }

  @Override
  public void write(int b) throws Failure {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws Failure {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      throw Failure.cannot("write", name, e);
    }
  }

  /** Discards a file that has not been committed. */
  @Override
  public void close() throws Failure {
    try (out) {
      if (file != null) {
        file.discard();
      }
    } catch (IOException e) {
      throw Failure.cannot("write", name, e);
    }
  }

  private static Sink standard(Host host) {
    return new Sink(host.standardOutput(), "standard output", null);
  }

  /** In {@code ntru keygen > key.pem} the shell has made the file, for all to read. */
  private static void restrictRedirection(Host host) {
    Path file = host.standardOutputAsFile();
    try {
      if (file != null && Files.isRegularFile(file) && Files.size(file) == 0) {
        Files.setPosixFilePermissions(file, PendingFile.OWNER_ONLY);
      }
    } catch (IOException | UnsupportedOperationException e) {
      host.warn("standard output is a file that others may be able to read");
    }
  }

  /** A pipe or a device is written to, where a file would be replaced. */
  private static boolean isDevice(Path path) throws IOException {
    return Files.exists(path) && Files.readAttributes(path, BasicFileAttributes.class).isOther();
  }

  private static boolean isDisk(Path device) throws IOException {
    return device.getFileSystem().supportedFileAttributeViews().contains("unix")
        && ((int) Files.getAttribute(device, "unix:mode") & S_IFMT) == S_IFBLK;
  }
}
