package org.ntrujca.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import org.junit.jupiter.api.Test;

class IitCipherTest {
  @Test
  void theMessageComesBack() throws GeneralSecurityException {
    assertThat(IitCipher.roundTrip(new byte[] {1, 2, 3})).containsExactly(1, 2, 3);
  }
}
