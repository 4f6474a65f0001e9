package org.ntrujca.cli.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Set;

/** A hidden file beside its target, which takes the target's name in one step once it is whole. */
final class PendingFile {
  static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rw-------");

  private final Path target;
  private final Path temporary;
  private final FileChannel channel;
  private final boolean replace;

  private PendingFile(Path target, Path temporary, FileChannel channel, boolean replace) {
    this.target = target;
    this.temporary = temporary;
    this.channel = channel;
    this.replace = replace;
  }

  static PendingFile create(Path path, Sink.Access access, boolean replace) throws IOException {
    if (Files.isDirectory(path)) {
      throw new IOException("Is a directory");
    }
    if (!replace && Files.exists(path, NOFOLLOW_LINKS)) {
      throw exists(path);
    }
    // A symbolic link stays, and what it points to is replaced.
    Path target = Files.exists(path) ? path.toRealPath() : path;
    String unique = HexFormat.of().toHexDigits(new SecureRandom().nextLong());
    Path temporary = target.resolveSibling(".ntru-" + unique + ".part");
    temporary.toFile().deleteOnExit(); // For Ctrl-C and SIGTERM.
    FileChannel channel =
        FileChannel.open(temporary, Set.of(CREATE_NEW, WRITE), permissions(target, access));
    return new PendingFile(target, temporary, channel, replace);
  }

  static Failure exists(Path path) {
    return new Failure(path + " exists; --force replaces it");
  }

  OutputStream stream() {
    return Channels.newOutputStream(channel);
  }

  void commit() throws IOException {
    // Otherwise a crash could keep the new name and lose the contents.
    channel.force(/* metaData= */ true);
    channel.close();
    try {
      if (replace) {
        Files.move(temporary, target, ATOMIC_MOVE);
      } else {
        claimTarget();
      }
    } catch (FileAlreadyExistsException e) {
      throw exists(target);
    }
  }

  /** Removes the temporary name, which after a commit loses nothing. */
  void discard() throws IOException {
    channel.close();
    Files.deleteIfExists(temporary);
  }

  /** A link, unlike a rename, cannot replace a file that has appeared in the meantime. */
  private void claimTarget() throws IOException {
    try {
      Files.createLink(target, temporary);
    } catch (IOException | UnsupportedOperationException e) {
      // FAT has no links. This move looks first, so it also reports a target that exists.
      Files.move(temporary, target);
    }
  }

  private static FileAttribute<?>[] permissions(Path target, Sink.Access access) {
    boolean posix = target.getFileSystem().supportedFileAttributeViews().contains("posix");
    return posix && access == Sink.Access.OWNER
        ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(OWNER_ONLY)}
        : new FileAttribute<?>[0];
  }
}
