package org.ntrujca.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.platform.Families.SVES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.examples.recipes.LargeFiles;

/** The recipe for files. */
class LargeFilesTest {
  private static final byte[] AAD = {9};

  @TempDir Path folder;
  private Path plain;
  private Path sealed;
  private Path opened;

  @BeforeEach
  void encrypt() throws Exception {
    byte[] content = new byte[200_000];
    new Random(1).nextBytes(content);
    plain = Files.write(folder.resolve("plain"), content);
    sealed = folder.resolve("sealed");
    opened = folder.resolve("opened");
    LargeFiles.encrypt(SVES.getPublic(), plain, sealed, AAD);
  }

  @Test
  void aFileComesBack() throws Exception {
    LargeFiles.decrypt(SVES.getPrivate(), sealed, opened, AAD);
    assertThat(opened).hasSameBinaryContentAs(plain);
  }

  @Test
  void aTruncatedFileLeavesNothing() throws Exception {
    Files.write(sealed, Arrays.copyOf(Files.readAllBytes(sealed), 150_000));
    assertDoesNotOpen();
  }

  @Test
  void aFailedEncryptionDoesNotPassForAnEmptyFile() {
    assertThatThrownBy(
            () -> LargeFiles.encrypt(SVES.getPublic(), folder.resolve("absent"), sealed, AAD))
        .isInstanceOf(IOException.class);
    assertDoesNotOpen();
  }

  private void assertDoesNotOpen() {
    assertThatThrownBy(() -> LargeFiles.decrypt(SVES.getPrivate(), sealed, opened, AAD))
        .isInstanceOf(IOException.class);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("plain", "sealed");
  }
}
