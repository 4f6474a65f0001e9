package org.ntrujca.examples;

import java.security.Security;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.ntrujca.NtruProvider;

/** Installs the provider for the length of a test. */
final class InstalledProvider implements BeforeEachCallback, AfterEachCallback {
  @Override
  public void beforeEach(ExtensionContext context) {
    Security.addProvider(new NtruProvider());
  }

  @Override
  public void afterEach(ExtensionContext context) {
    Security.removeProvider("NtruJCA");
  }
}
