package org.ntrujca.cli.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/**
 * An output that takes its name in one step, once it is whole. Until then it is in a file without a
 * name, which the system frees however the process ends. Java cannot give such a file a name, so
 * the commit moves its contents to a {@link PartFile}, and renames that.
 */
final class PendingFile {
  /** How much of the output may be on the disk twice. */
  private static final long STEP = 32 << 20;

  private final Path target;
  private final FileChannel spool;
  private final Sink.Access access;
  private final boolean force;

  private PendingFile(Path target, FileChannel spool, Sink.Access access, boolean force) {
    this.target = target;
    this.spool = spool;
    this.access = access;
    this.force = force;
  }

  static PendingFile create(Path path, Sink.Access access, boolean force) throws IOException {
    if (Files.isDirectory(path)) {
      throw new IOException("Is a directory");
    }
    if (!force && Files.exists(path, NOFOLLOW_LINKS) && !isEmptyFile(path)) {
      throw exists(path);
    }
    // A symbolic link stays, and what it points to is replaced.
    Path target = Files.exists(path) ? path.toRealPath() : path;
    PartFile.sweepBeside(target);
    // On Unix, DELETE_ON_CLOSE removes the name as soon as the file is open.
    FileChannel spool =
        FileChannel.open(
            PartFile.beside(target),
            Set.of(CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE),
            Permissions.initial(target, Sink.Access.OWNER));
    return new PendingFile(target, spool, access, force);
  }

  static Failure exists(Object name) {
    return new Failure(name + " exists; --force replaces it");
  }

  /** Closing it before the commit discards the output. */
  OutputStream stream() {
    return Channels.newOutputStream(spool);
  }

  void commit() throws IOException {
    Path part = PartFile.beside(target);
    Signals.allowHooks();
    part.toFile().deleteOnExit();
    try (FileChannel channel =
        FileChannel.open(part, Set.of(CREATE_NEW, WRITE), Permissions.initial(part, access))) {
      PartFile.claim(channel);
      moveSpoolTo(channel);
      // Otherwise a crash could keep the new name and lose the contents.
      channel.force(/* metaData= */ true);
      rename(part);
    } catch (FileAlreadyExistsException e) {
      throw exists(target);
    } finally {
      Files.deleteIfExists(part);
    }
  }

  /** From the end backwards, so that the spool shrinks as the copy grows. */
  private void moveSpoolTo(FileChannel copy) throws IOException {
    for (long end = spool.size(); end > 0; end = spool.size()) {
      long start = (end - 1) / STEP * STEP;
      copy.position(start);
      while (copy.position() < end) {
        spool.transferTo(copy.position(), end - copy.position(), copy);
      }
      spool.truncate(start);
    }
  }

  private void rename(Path part) throws IOException {
    if (force || isEmptyFile(target)) {
      Files.move(part, target, ATOMIC_MOVE);
      return;
    }
    try {
      // A link, unlike a rename, cannot replace a file that has appeared in the meantime.
      Files.createLink(target, part);
    } catch (IOException | UnsupportedOperationException e) {
      // FAT has no links. This move looks first, so it also reports a target that exists.
      Files.move(part, target);
    }
  }

  private static boolean isEmptyFile(Path path) throws IOException {
    return Files.isRegularFile(path) && Files.size(path) == 0;
  }
}
