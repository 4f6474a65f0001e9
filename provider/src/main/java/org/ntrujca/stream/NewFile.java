package org.ntrujca.stream;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.UUID;

/**
 * A file that appears whole or not at all, and never replaces another. Until {@link #publish} it is
 * a draft beside its target. The draft's name is visible, since a killed process leaves it behind.
 */
public final class NewFile implements Closeable {
  private final Path target;
  private final Path draft;
  private final FileChannel channel;

  private NewFile(Path target, FileAttribute<?>... attributes) throws IOException {
    if (Files.exists(target, NOFOLLOW_LINKS)) {
      throw new FileAlreadyExistsException(target.toString());
    }
    this.target = target;
    draft = target.resolveSibling("ntru-" + UUID.randomUUID() + ".part");
    try {
      channel = FileChannel.open(draft, Set.of(CREATE_NEW, WRITE), attributes);
    } catch (NoSuchFileException noFolder) {
      throw new NoSuchFileException(target.toString());
    } catch (AccessDeniedException closedFolder) {
      throw new AccessDeniedException(target.toString());
    }
  }

  /** Gets the permissions of any new file. */
  public static NewFile ordinary(Path target) throws IOException {
    return new NewFile(target);
  }

  /** Only its owner can ever read it, where files have POSIX modes. */
  public static NewFile secret(Path target) throws IOException {
    if (!target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      return new NewFile(target);
    }
    return new NewFile(
        target, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
  }

  public OutputStream content() {
    return Channels.newOutputStream(channel);
  }

  /** Gives the content its name, once it is on the disk. */
  public void publish() throws IOException {
    channel.force(true);
    channel.close();
    try {
      // A link fails if the name is taken. A move only looks first, and can lose that race.
      Files.createLink(target, draft);
    } catch (UnsupportedOperationException | FileSystemException takenOrNoLinks) {
      Files.move(draft, target);
    }
  }

  @Override
  public void close() throws IOException {
    try {
      channel.close();
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
