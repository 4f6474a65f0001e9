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
import java.time.Duration;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A new file that only this user can open, and that closing deletes. On Windows it has the
 * permissions of its folder, and cannot be deleted while it is loaded, so a later process does
 * that.
 *
 * <p>{@code Files.createTempFile} would start a {@code SecureRandom}. That is slow, and it searches
 * the list of providers, which may be constructing ours at this very moment. The name need not be
 * secret: a file or link that already has it is never opened.
 */
final class TemporaryFile implements AutoCloseable {
  private static final String PREFIX = "libntru-";
  private static final int MAX_ATTEMPTS = 100;

  /** A file this old is not one that another process is about to load. */
  private static final Duration ABANDONED = Duration.ofMinutes(1);

  private final File file;

  private TemporaryFile(File file) {
    this.file = file;
  }

  static TemporaryFile in(File folder, Platform platform) throws IOException {
    for (int attempt = 1; ; attempt++) {
      File file = new File(folder, PREFIX + Long.toHexString(System.nanoTime()) + platform.suffix);
      try {
        if (platform == Platform.WINDOWS) {
          deleteAbandoned(folder);
          Files.createFile(file.toPath());
        } else {
          Files.createFile(
              file.toPath(), PosixFilePermissions.asFileAttribute(Set.of(OWNER_READ, OWNER_WRITE)));
        }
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

  /** Windows refuses to delete those that are still in use. */
  private static void deleteAbandoned(File folder) {
    Pattern ours = Pattern.compile(PREFIX + "[0-9a-f]{1,16}\\.dll");
    File[] files = folder.listFiles((unused, name) -> ours.matcher(name).matches());
    for (File file : files == null ? new File[0] : files) {
      if (file.lastModified() < System.currentTimeMillis() - ABANDONED.toMillis()) {
        file.delete();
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
