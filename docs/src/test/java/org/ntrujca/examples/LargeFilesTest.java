package org.ntrujca.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.Security;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.spec.NtruParameterSpec;

class LargeFilesTest {
  private static final KeyPair KEYS = Ntru.generateKeyPair(NtruParameterSpec.EES743EP1);
  private static final byte[] AAD = {1, 2, 3};

  private final byte[] message = new byte[200_000];
  @TempDir private Path folder;
  private Path sealed;
  private Path copy;

  @BeforeEach
  void encryptAFile() throws Exception {
    new Random(1).nextBytes(message);
    sealed = folder.resolve("sealed");
    copy = folder.resolve("copy");
    LargeFiles.encrypt(
        KEYS.getPublic(), AAD, Files.write(folder.resolve("plain"), message), sealed);
  }

  @Test
  void aFileRoundTrips() throws Exception {
    LargeFiles.decrypt(KEYS.getPrivate(), AAD, sealed, copy);

    assertThat(copy).hasBinaryContent(message);
  }

  @Test
  void aFileThatIsCutShortLeavesNoPlaintext() throws Exception {
    Files.write(sealed, Arrays.copyOf(Files.readAllBytes(sealed), 150_000));

    assertThatIOException()
        .isThrownBy(() -> LargeFiles.decrypt(KEYS.getPrivate(), AAD, sealed, copy));
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("plain", "sealed");
  }

  @Test
  void aFailedEncryptionLeavesNoValidMessage() {
    assertThatIOException()
        .isThrownBy(() -> LargeFiles.encrypt(KEYS.getPublic(), AAD, folder.resolve("no"), sealed));
    assertThatIOException()
        .isThrownBy(() -> LargeFiles.decrypt(KEYS.getPrivate(), AAD, sealed, copy));
  }

  @Test
  void anArrayRoundTripsThroughTheCipher() throws Exception {
    Security.addProvider(new NtruProvider());
    try {
      assertThat(LargeFiles.roundTrip(KEYS, AAD, message)).isEqualTo(message);
    } finally {
      Security.removeProvider("NtruJCA");
    }
  }
}
