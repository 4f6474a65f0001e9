package org.ntrujca;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.ntrujca.Fixture.KEYS;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import javax.crypto.Cipher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.spec.NtruPublicKeySpec;
import org.ntrujca.support.ReplayRandom;
import org.ntrujca.support.Seeded;

/** What a dump of the live heap shows of an operation that has finished. */
class HeapResidueTest {
  private static final byte[] IDENTIFIER = {0, 6, 0x10};
  private static final int HEADER_LENGTH = 5;
  private static final int PREFIX_LENGTH = 32;

  /** Z determines r, and with r anyone can read the ciphertext. */
  @Test
  void idleCiphersDoNotHoldTheSeedOfTheirLastBlinding(@TempDir Path folder) throws Exception {
    byte[] message = Seeded.bytes(20);
    byte[] salt = Seeded.bytes(32);
    Cipher encryptor = Fixture.encryptor();
    // A second salt follows, since the first is now and then refused.
    encryptor.init(Cipher.ENCRYPT_MODE, KEYS.getPublic(), new ReplayRandom(salt, new byte[32]));
    Cipher decryptor = Fixture.decryptor();
    assertThat(decryptor.doFinal(encryptor.doFinal(message))).isEqualTo(message);

    String heap;
    try {
      heap = liveHeap(folder.resolve("heap.hprof"));
    } finally {
      Reference.reachabilityFence(encryptor);
      Reference.reachabilityFence(decryptor);
    }

    assertThat(holds(heap, salt)).as("the control, which this test holds").isTrue();
    assertThat(holds(heap, z(message, salt))).as("Z").isFalse();
  }

  private static byte[] z(byte[] message, byte[] salt) throws GeneralSecurityException {
    byte[] raw =
        Fixture.factory().getKeySpec(KEYS.getPublic(), NtruPublicKeySpec.class).getEncoded();
    MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
    sha256.update(IDENTIFIER);
    sha256.update(message);
    sha256.update(salt);
    sha256.update(raw, HEADER_LENGTH, PREFIX_LENGTH);
    return sha256.digest();
  }

  private static String liveHeap(Path dump) throws IOException {
    ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
        .dumpHeap(dump.toString(), /* live= */ true);
    return Files.readString(dump, ISO_8859_1);
  }

  private static boolean holds(String heap, byte[] bytes) {
    return heap.contains(new String(bytes, ISO_8859_1));
  }
}
