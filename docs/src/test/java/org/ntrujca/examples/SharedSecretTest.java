package org.ntrujca.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.Security;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SharedSecretTest {
  @AfterEach
  void removeProviders() {
    Security.removeProvider("NtruJCA");
  }

  @Test
  void bothSidesAgreeThroughTheJca() throws GeneralSecurityException {
    assertThat(SharedSecret.throughTheJca()).isTrue();
  }

  @Test
  void bothSidesAgreeThroughTheFacade() throws GeneralSecurityException {
    assertThat(SharedSecret.throughTheFacade()).isTrue();
  }
}
