package org.ntrujca.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.ntrujca.Ntru;
import org.ntrujca.examples.keys.Encodings;
import org.ntrujca.spec.NtruParameterSpec;

@ExtendWith(InstalledProvider.class)
class EncodingsTest {
  private static final KeyPair KEYS = Ntru.generateKeyPair(NtruParameterSpec.EES743EP1);

  @Test
  void bothKeysComeBackFromDer() throws GeneralSecurityException {
    KeyPair loaded = Encodings.throughDer(KEYS);

    assertThat(loaded.getPublic()).isEqualTo(KEYS.getPublic());
    assertThat(loaded.getPrivate()).isEqualTo(KEYS.getPrivate());
  }

  @Test
  void aPublicKeyComesBackFromRawBytes() throws GeneralSecurityException {
    KeyFactory factory = KeyFactory.getInstance("NTRUSVES");

    assertThat(Encodings.throughRawBytes(factory, KEYS.getPublic())).isEqualTo(KEYS.getPublic());
  }
}
