package org.ntrujca.jmh.leak;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.ntrujca.spec.NtruParameterSpec.EES743EP1;

import java.security.GeneralSecurityException;
import java.security.InvalidParameterException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.util.Arrays;
import java.util.Random;
import javax.crypto.BadPaddingException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.jmh.leak.Forger.Check;
import org.ntrujca.spec.NtruPublicKeySpec;

/** The leak test's inputs are what it says they are. No timing is judged here. */
class ExperimentsTest {
  @Test
  void aForgeryIsRefusedForItsOneSlipAlone() throws GeneralSecurityException {
    KeyPair keys = Ntru.generateKeyPair(EES743EP1);
    KeyFactory factory = KeyFactory.getInstance("NTRUSVES", new NtruProvider());
    byte[] raw = factory.getKeySpec(keys.getPublic(), NtruPublicKeySpec.class).getEncoded();
    Forger forger = new Forger(raw, new Random(1));

    assertEquals(1, Ntru.decrypt(keys.getPrivate(), forger.failing(null)).length);
    for (Check check : Check.values()) {
      byte[] forgery = forger.failing(check);
      assertThrows(
          BadPaddingException.class, () -> Ntru.decrypt(keys.getPrivate(), forgery), check.name());
    }
  }

  /** The stopwatch stops at a trial that is accepted or refused against expectation. */
  @Test
  void everyExperimentFillsEveryClass() throws GeneralSecurityException {
    for (Experiment experiment : LeakTest.experiments("java")) {
      int[][] timings = new Stopwatch().time(experiment, 10);
      assertEquals(experiment.classes().size(), timings.length);
      for (int[] ofOneClass : timings) {
        assertEquals(10, Arrays.stream(ofOneClass).filter(nanos -> nanos > 0).count());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"--only sntrup pattern", "--samples 0 java", "auto", "fastest"})
  void aRunThatWouldShowNothingIsRefused(String arguments) {
    assertThrows(
        InvalidParameterException.class, () -> new LeakTest(arguments.split(" ", -1)).passes());
  }
}
