package org.ntrujca.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.Security;
import java.util.List;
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

  @BeforeEach
  void makeAMessage() {
    new Random(1).nextBytes(message);
  }

  @Test
  void anArrayRoundTrips() throws Exception {
    assertThat(LargeFiles.arrays(KEYS, AAD, message)).isEqualTo(message);
  }

  @Test
  void aFileRoundTrips(@TempDir Path folder) throws Exception {
    Path report = Files.write(folder.resolve("report"), message);

    LargeFiles.files(KEYS, AAD, report, folder.resolve("sealed"), folder.resolve("copy"));

    assertThat(folder.resolve("copy")).hasBinaryContent(message);
  }

  @Test
  void aStreamIsCopied() throws Exception {
    ByteArrayOutputStream sink = new ByteArrayOutputStream();

    LargeFiles.copy(KEYS.getPublic(), AAD, new ByteArrayInputStream(message), sink);

    assertThat(Ntru.open(KEYS.getPrivate(), sink.toByteArray(), AAD)).isEqualTo(message);
  }

  @Test
  void rowsAreWrittenAndRead() throws Exception {
    List<String> rows = List.of("one", "two");
    ByteArrayOutputStream sink = new ByteArrayOutputStream();

    LargeFiles.writeRows(KEYS.getPublic(), AAD, rows, sink);

    InputStream source = new ByteArrayInputStream(sink.toByteArray());
    assertThat(LargeFiles.readRows(KEYS.getPrivate(), AAD, source)).isEqualTo(rows);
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
