package org.ntrujca.jmh.speed;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.GeneralSecurityException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.params.ParameterSets;

/** Bytes are counted, not timed, so their limits can be held. `auto` is avx2 where it loads. */
class FootprintTest {
  private static final int SMALL = 4_000;
  private static final int FEW_USES = 3;

  @ParameterizedTest
  @FieldSource("org.ntrujca.jmh.speed.Footprint#LARGEST")
  void aPublicKeyOfAnyFamilyStaysSmallForAFewUses(String set) throws GeneralSecurityException {
    assertSmall(new Footprint("auto", ParameterSets.named(set)).ofPublicKey(FEW_USES));
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "java", "pattern", "lee", "bailey", "hybrid"})
  void bothKeysStaySmallOnEveryMultiplier(String multiplier) throws GeneralSecurityException {
    Footprint footprint = new Footprint(multiplier, ParameterSets.named("ees743ep1"));
    assertSmall(footprint.ofPublicKey(FEW_USES));
    assertSmall(footprint.ofPrivateKey(1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "java"})
  void aKeyThatIsUsedOftenMakesNoMoreFactors(String multiplier) throws GeneralSecurityException {
    Footprint footprint = new Footprint(multiplier, ParameterSets.named("ees743ep1"));
    assertSmall(footprint.ofEncryption());
    assertSmall(footprint.ofDecryption());
  }

  private static void assertSmall(long bytes) {
    assertTrue(0 < bytes && bytes < SMALL, bytes + " bytes");
  }
}
