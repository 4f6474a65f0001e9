package org.ntrujca.jmh.leak;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.ntrujca.spec.NtruParameterSpec.EES743EP1;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.security.GeneralSecurityException;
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
import picocli.CommandLine;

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

  /** An experiment stops at a trial that is accepted or refused against expectation. */
  @Test
  void everyExperimentFillsEveryClass() throws GeneralSecurityException {
    for (Experiment experiment : LeakTest.experiments("java")) {
      double[][] timings = experiment.time(10);
      assertEquals(experiment.classes().size(), timings.length);
      for (double[] ofOneClass : timings) {
        assertEquals(10, Arrays.stream(ofOneClass).filter(nanos -> nanos > 0).count());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"--only sntrup pattern", "--samples 0 java", "auto", "fastest"})
  void aRunThatWouldShowNothingIsRefused(String arguments) {
    CommandLine command =
        new CommandLine(new LeakTest()).setErr(new PrintWriter(new StringWriter()));
    assertEquals(CommandLine.ExitCode.USAGE, command.execute(arguments.split(" ", -1)));
  }
}
