package org.ntrujca.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.Ntru;
import org.ntrujca.spec.NtruParameterSpec;

class EncryptingTest {
  private static final KeyPair KEYS = Ntru.generateKeyPair(NtruParameterSpec.EES743EP1);
  private static final byte[] AAD = {1, 2, 3};

  private final byte[] message = new byte[200_000];

  @BeforeEach
  void makeAMessage() {
    new Random(1).nextBytes(message);
  }

  @Test
  void anArrayRoundTrips() throws Exception {
    assertThat(Encrypting.arrays(KEYS, AAD, message)).isEqualTo(message);
  }

  @Test
  void aFileRoundTrips(@TempDir Path folder) throws Exception {
    Path report = Files.write(folder.resolve("report"), message);

    Encrypting.files(KEYS, AAD, report, folder.resolve("sealed"), folder.resolve("copy"));

    assertThat(folder.resolve("copy")).hasBinaryContent(message);
  }

  @Test
  void aStreamIsCopied() throws Exception {
    ByteArrayOutputStream sink = new ByteArrayOutputStream();

    Encrypting.copy(KEYS.getPublic(), AAD, new ByteArrayInputStream(message), sink);

    assertThat(Ntru.open(KEYS.getPrivate(), sink.toByteArray(), AAD)).isEqualTo(message);
  }

  @Test
  void rowsAreWrittenAndRead() throws Exception {
    List<String> rows = List.of("one", "two");
    ByteArrayOutputStream sink = new ByteArrayOutputStream();

    Encrypting.writeRows(KEYS.getPublic(), AAD, rows, sink);

    InputStream source = new ByteArrayInputStream(sink.toByteArray());
    assertThat(Encrypting.readRows(KEYS.getPrivate(), AAD, source)).isEqualTo(rows);
  }

  @Test
  void theLongestBlockRoundTrips() throws Exception {
    byte[] block = Arrays.copyOf(message, NtruParameterSpec.EES743EP1.maxMessageLength());

    assertThat(Encrypting.oneBlock(KEYS, block)).isEqualTo(block);
  }

  @Test
  @ExtendWith(InstalledProvider.class)
  void anArrayRoundTripsThroughTheCipher() throws Exception {
    assertThat(Encrypting.roundTrip(KEYS, AAD, message)).isEqualTo(message);
  }
}
