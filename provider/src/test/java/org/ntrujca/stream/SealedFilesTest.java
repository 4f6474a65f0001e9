package org.ntrujca.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.stream.Recipient.CHUNK;
import static org.ntrujca.stream.Recipient.SVES;
import static org.ntrujca.support.Seeded.bytes;

import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.Map;
import javax.crypto.AEADBadTagException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.Ntru;
import org.ntrujca.support.Prerequisite;

/** A target appears whole or not at all, and replaces nothing. */
class SealedFilesTest {
  private static final PublicKey PUBLIC = SVES.keys.getPublic();
  private static final PrivateKey PRIVATE = SVES.keys.getPrivate();
  private static final byte[] MESSAGE = bytes(3 * CHUNK);

  @TempDir private Path folder;
  private Path plain;
  private Path sealed;
  private Path target;

  @BeforeEach
  void sealAFile() throws Exception {
    plain = Files.write(folder.resolve("plain"), MESSAGE);
    sealed = folder.resolve("sealed");
    target = folder.resolve("target");
    Ntru.seal(PUBLIC, plain, sealed, null);
  }

  @Test
  void aFileRoundTripsAndLeavesNoDraft() throws Exception {
    Ntru.open(PRIVATE, sealed, target, null);

    assertThat(target).hasBinaryContent(MESSAGE);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("plain", "sealed", "target");
  }

  @Test
  void onlyItsOwnerCanReadAnOpenedFile() throws Exception {
    requirePosix();

    Ntru.open(PRIVATE, sealed, target, null);

    assertThat(Files.getPosixFilePermissions(target))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    assertThat(Files.getPosixFilePermissions(sealed))
        .isEqualTo(Files.getPosixFilePermissions(plain));
  }

  @Test
  void aFileThatIsCutShortLeavesNothing() throws Exception {
    Files.write(sealed, Arrays.copyOf(Files.readAllBytes(sealed), 150_000));

    assertThatThrownBy(() -> Ntru.open(PRIVATE, sealed, target, null))
        .isInstanceOf(AEADBadTagException.class);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("plain", "sealed");
  }

  @Test
  void aSourceThatCannotBeReadLeavesNothing() {
    assertThatIOException().isThrownBy(() -> Ntru.seal(PUBLIC, folder, target, null));
    assertThatIOException().isThrownBy(() -> Ntru.seal(PUBLIC, target, target, null));
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("plain", "sealed");
  }

  @Test
  void aMissingFolderIsReportedWithTheTargetsName() {
    Path lost = target.resolve("sealed");

    assertThatIOException()
        .isThrownBy(() -> Ntru.seal(PUBLIC, plain, lost, null))
        .withMessage(lost.toString());
  }

  @Test
  void anExistingTargetIsRefused() {
    assertThatThrownBy(() -> Ntru.seal(PUBLIC, plain, plain, null))
        .isInstanceOf(FileAlreadyExistsException.class);
    assertThatThrownBy(() -> Ntru.open(PRIVATE, sealed, plain, null))
        .isInstanceOf(FileAlreadyExistsException.class);
    assertThat(plain).hasBinaryContent(MESSAGE);
  }

  @Test
  void aDanglingLinkCountsAsExisting() throws Exception {
    requirePosix();
    Files.createSymbolicLink(target, folder.resolve("elsewhere"));

    assertThatThrownBy(() -> Ntru.open(PRIVATE, sealed, target, null))
        .isInstanceOf(FileAlreadyExistsException.class);
  }

  @Test
  void aTargetThatAppearsMeanwhileIsKept() throws Exception {
    try (NewFile file = NewFile.ordinary(target)) {
      file.content().write(1);
      Files.writeString(target, "theirs");

      assertThatThrownBy(file::publish).isInstanceOf(FileAlreadyExistsException.class);
    }
    assertThat(target).hasContent("theirs");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("plain", "sealed", "target");
  }

  @Test
  void aFileSystemWithoutLinksServesToo() throws Exception {
    try (FileSystem zip = FileSystems.newFileSystem(target, Map.of("create", "true"))) {
      Ntru.open(PRIVATE, sealed, zip.getPath("copy"), null);

      assertThat(Files.readAllBytes(zip.getPath("copy"))).isEqualTo(MESSAGE);
    }
  }

  private void requirePosix() {
    Prerequisite.machine(
        folder.getFileSystem().supportedFileAttributeViews().contains("posix"), "POSIX files");
  }
}
