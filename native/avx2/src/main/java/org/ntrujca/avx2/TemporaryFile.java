package org.ntrujca.avx2;

import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/**
 * A new file that only this user can open, and that closing deletes.
 *
 * <p>{@code Files.createTempFile} would start a {@code SecureRandom}. That is slow, and it searches
 * the list of providers, which may be constructing ours at this very moment. The name need not be
 * secret: a file or link that already has it is never opened.
 */
final class TemporaryFile implements AutoCloseable {
  private static final int MAX_ATTEMPTS = 100;

  private final File file;

  private TemporaryFile(File file) {
    this.file = file;
  }

  static TemporaryFile in(File folder) throws IOException {
    for (int attempt = 1; ; attempt++) {
      File file = new File(folder, "libntru-" + Long.toHexString(System.nanoTime()) + ".so");
      try {
        Files.createFile(
            file.toPath(), PosixFilePermissions.asFileAttribute(Set.of(OWNER_READ, OWNER_WRITE)));
        return new TemporaryFile(file);
      } catch (FileAlreadyExistsException e) {
        if (attempt == MAX_ATTEMPTS) {
          throw e;
        }
      } catch (InvalidPathException | UnsupportedOperationException e) {
        throw new IOException(e.getMessage(), e);
      }
    }
  }

  String path() {
    return file.getAbsolutePath();
  }

  /** Not through a channel, which fails if the thread happens to be interrupted. */
  void write(byte[] content) throws IOException {
    try (OutputStream out = new FileOutputStream(file)) {
      out.write(content);
    }
  }

  @Override
  public void close() {
    if (!file.delete()) {
      file.deleteOnExit();
    }
  }
}
