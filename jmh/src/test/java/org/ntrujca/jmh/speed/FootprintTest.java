package org.ntrujca.jmh.speed;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.GeneralSecurityException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.params.DialectSet;
import org.ntrujca.params.DraftSet;
import org.ntrujca.params.EessSet;
import org.ntrujca.params.IitSet;
import org.ntrujca.params.ParameterSet;
import org.ntrujca.params.ParameterSets;
import org.ntrujca.params.SntrupSet;

/** Bytes are counted, not timed, so their limits can be held. `auto` is avx2 where it loads. */
class FootprintTest {
  private static final int SMALL = 4_000;
  private static final int FEW_USES = 3;

  /** The set with the largest ring in each family. */
  static final List<String> LARGEST =
      Stream.<List<? extends ParameterSet>>of(
              EessSet.ALL, SntrupSet.ALL, IitSet.ALL, DialectSet.ALL, DraftSet.ALL)
          .map(sets -> sets.stream().max(Comparator.comparingInt(set -> set.ring().n())))
          .map(largest -> largest.orElseThrow().name())
          .toList();

  @ParameterizedTest
  @FieldSource("LARGEST")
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
