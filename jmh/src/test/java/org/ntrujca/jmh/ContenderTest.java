package org.ntrujca.jmh;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.jmh.contender.Contender;

/** A contender that skipped part of its work would win unfairly. */
class ContenderTest {
  private final byte[] message = new byte[Contender.MESSAGE_LENGTH];

  @ParameterizedTest
  @ValueSource(
      strings = {
        "java:ees743ep1",
        "net.sf.ntru:APR2011_743_FAST",
        "net.sf.ntru:EES1087EP2",
        "bc-1.81:APR2011_743_FAST",
        "jdk:RSA-3072"
      })
  void aCipherRoundTrips(String name) throws Exception {
    new Random(1).nextBytes(message);
    Contender contender = Contender.named(name);
    byte[] ciphertext = contender.encryptor().apply(message);
    assertFalse(Arrays.equals(ciphertext, contender.encryptor().apply(message)));
    assertArrayEquals(message, contender.decryptor().apply(ciphertext));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jdk:X25519",
        "bc:sntrup761",
        "bc:ntrulpr761",
        "bc:ntruhps2048677",
        "bc:ntruhrss701",
        "java:sntrup761"
      })
  void aKemAgreesOnAFreshSecretEachTime(String name) throws Exception {
    Contender contender = Contender.named(name);
    byte[] secret = contender.decryptor().apply(contender.encryptor().apply(message));
    assertEquals(32, secret.length);
    assertFalse(
        Arrays.equals(secret, contender.decryptor().apply(contender.encryptor().apply(message))));
  }
}
