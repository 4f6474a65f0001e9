package org.ntrujca.jmh.speed;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.GeneralSecurityException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bytes are counted, not timed, so their limits can be held. `auto` is avx2 where it loads. */
class FootprintTest {
  @ParameterizedTest
  @CsvSource({"auto, ees743ep1", "java, ees743ep1", "auto, ees1499ep1", "java, ees1499ep1"})
  void operationsAndKeysStaySmall(String multiplier, String set) throws GeneralSecurityException {
    Footprint footprint = new Footprint(multiplier, set);
    assertWithin(16 * 1024, footprint.ofEncryption());
    assertWithin(16 * 1024, footprint.ofDecryption());
    assertWithin(64 * 1024, footprint.ofPublicKey());
    assertWithin(64 * 1024, footprint.ofPrivateKey());
  }

  private static void assertWithin(long limit, long bytes) {
    assertTrue(0 < bytes && bytes < limit, bytes + " bytes");
  }
}
