package org.ntrujca.jmh.speed;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.GeneralSecurityException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.params.ParameterSet;
import org.ntrujca.params.ParameterSets;

/** Bytes are counted, not timed, so their limits can be held. `auto` is avx2 where it loads. */
class FootprintTest {
  private static final int OPERATION_LIMIT = 16_000;
  private static final int KEY_LIMIT = 64_000;

  /** In each family, the sets whose keys are the largest on some kernel. */
  private static final List<String> LARGEST_KEYS =
      List.of(
          "ees761ep1",
          "ees1499ep1",
          "sntrup1277",
          "iit-761-4591",
          "bc-APR2011_743",
          "bc-EES1087EP2",
          "draft-ees787ep1");

  @ParameterizedTest
  @ValueSource(strings = {"auto", "java"})
  void operationsOfEverySetAllocateLittle(String multiplier) throws GeneralSecurityException {
    for (ParameterSet set : ParameterSets.all()) {
      Footprint footprint = new Footprint(multiplier, set);
      assertWithin(OPERATION_LIMIT, footprint.ofEncryption(), "Encryption in " + set.name());
      assertWithin(OPERATION_LIMIT, footprint.ofDecryption(), "Decryption in " + set.name());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "java"})
  void keyGenerationInTheDefaultSetAllocatesLittle(String multiplier)
      throws GeneralSecurityException {
    Footprint footprint = new Footprint(multiplier, ParameterSets.named("ees743ep1"));
    assertWithin(OPERATION_LIMIT, footprint.ofKeyGeneration(), "Key generation");
  }

  /** A private key holds its public key, and uses it. */
  @ParameterizedTest
  @ValueSource(strings = {"auto", "java"})
  void theLargestKeysStaySmall(String multiplier) throws GeneralSecurityException {
    for (String name : LARGEST_KEYS) {
      ParameterSet set = ParameterSets.named(name);
      assertWithin(
          KEY_LIMIT, new Footprint(multiplier, set).ofPrivateKey(), "A private key of " + name);
    }
  }

  private static void assertWithin(long limit, long bytes, String what) {
    assertTrue(0 < bytes && bytes < limit, what + " takes " + bytes + " bytes");
  }
}
