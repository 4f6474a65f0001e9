package org.ntrujca.integration;

import java.security.Provider;
import java.security.Security;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.ntrujca.NtruProvider;

/** Installs the provider for each test, and leaves the JDK's list of providers as it was. */
abstract class WithProvider {
  static final Provider OURS = new NtruProvider();
  static final Authority AUTHORITY = new Authority();
  static final char[] PASSWORD = Page.PASSWORD.toCharArray();

  @BeforeEach
  void install() {
    Security.addProvider(OURS);
  }

  @AfterEach
  void uninstall() {
    Security.removeProvider(OURS.getName());
    Security.removeProvider("BC");
  }
}
