package org.ntrujca.cli.io;

import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.Set;

/** Who may read a file, on systems whose files have POSIX modes. */
final class Permissions {
  static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rw-------");

  private Permissions() {}

  static boolean letOthersRead(Path file) throws IOException {
    return hasModes(file)
        && !Collections.disjoint(
            Files.getPosixFilePermissions(file), Set.of(GROUP_READ, OTHERS_READ));
  }

  /** For a file that is yet to be made. */
  static FileAttribute<?>[] initial(Path file, Sink.Access access) {
    return hasModes(file) && access == Sink.Access.OWNER
        ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(OWNER_ONLY)}
        : new FileAttribute<?>[0];
  }

  private static boolean hasModes(Path file) {
    return file.getFileSystem().supportedFileAttributeViews().contains("posix");
  }
}
