package org.ntrujca.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ntrujca.cli.io.Endpoint.Kind;

/** A file, a device or standard output. A file appears at {@link #commit}, or not at all. */
public final class Sink extends OutputStream {
  /** Who may read a new file. */
  public enum Access {
    OWNER,
    BY_UMASK
  }

  private final OutputStream out;
  private final Endpoint endpoint;
  private final @Nullable PendingFile file;

  private Sink(OutputStream out, Endpoint endpoint, @Nullable PendingFile file) {
    this.out = out;
    this.endpoint = endpoint;
    this.file = file;
  }

  /** Fails at once, before any work is done, if the result could not be stored. */
  public static Sink open(Host host, Endpoint output, Access access, boolean force) throws Failure {
    try {
      if (output.isDescriptor()) {
        return inherited(host, output, access);
      }
      if (output.kind() == Kind.FILE || output.kind() == Kind.UNKNOWN) {
        PendingFile file = PendingFile.create(output.file(), access, force);
        return new Sink(file.stream(), output, file);
      }
      if (output.kind() == Kind.DISK && !force) {
        throw PendingFile.exists(output);
      }
      return new Sink(Files.newOutputStream(output.file(), WRITE), output, null);
    } catch (IOException e) {
      throw Failure.cannot("write", output, e);
    }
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
      throw Failure.cannot("write", endpoint, e);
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
      throw Failure.cannot("write", endpoint, e);
    }
  }

  /** Discards a file that has not been committed. */
  @Override
  public void close() throws Failure {
    try {
      out.close();
    } catch (IOException e) {
      throw Failure.cannot("write", endpoint, e);
    }
  }

  Endpoint endpoint() {
    return endpoint;
  }

  private static Sink standard(Host host) {
    return new Sink(host.standardOutput(), Endpoint.output(host, Endpoint.STANDARD), null);
  }

  /** A file that the shell has opened is added to, never replaced. */
  private static Sink inherited(Host host, Endpoint output, Access access) throws IOException {
    if (access == Access.OWNER && output.isSharedFile() && output.kind() == Kind.FILE) {
      restrictIfNew(host, output);
    }
    return output.isStandardOutput()
        ? standard(host)
        : new Sink(Files.newOutputStream(output.file(), WRITE, APPEND), output, null);
  }

  /** In {@code ntru decrypt > file} the shell has made the file, for all to read. */
  private static void restrictIfNew(Host host, Endpoint output) {
    try {
      if (Files.size(output.file()) == 0) {
        Files.setPosixFilePermissions(output.file(), Permissions.OWNER_ONLY);
      }
    } catch (IOException e) {
      host.warn(output + " is a file that others can read");
    }
  }
}
