package org.ntrujca.cli.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;

/** Temporary files beside an output. Their owner locks them, which tells them from leftovers. */
final class PartFile {
  private static final String GLOB = "{,.}ntru-" + "[0-9a-f]".repeat(2 * Long.BYTES) + ".part";

  private PartFile() {}

  static Path beside(Path target) {
    String unique = HexFormat.of().toHexDigits(new SecureRandom().nextLong());
    return target.resolveSibling("ntru-" + unique + ".part");
  }

  /** To be called while the file is empty. The lock ends with the channel, or with the process. */
  static void claim(FileChannel part) {
    try {
      part.lock();
    } catch (IOException e) {
      // On a file system without locks, no other run can get the lock and remove the file.
    }
  }

  /** Removes what killed runs have left in the target's folder, as far as this user may. */
  static void sweepBeside(Path target) {
    try (DirectoryStream<Path> parts = Files.newDirectoryStream(target.resolveSibling("."), GLOB)) {
      parts.forEach(PartFile::removeIfAbandoned);
    } catch (IOException | DirectoryIteratorException e) {
      // A folder that cannot be listed may still take the output.
    }
  }

  private static void removeIfAbandoned(Path part) {
    if (!Files.isRegularFile(part, NOFOLLOW_LINKS)) {
      return;
    }
    try (FileChannel channel = FileChannel.open(part, WRITE, NOFOLLOW_LINKS)) {
      // An empty one may be about to be claimed.
      if (channel.size() > 0 && channel.tryLock() != null) {
        Files.delete(part);
      }
    } catch (IOException e) {
      // It is another user's, or has just become an output.
    }
  }
}
