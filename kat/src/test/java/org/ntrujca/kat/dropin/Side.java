package org.ntrujca.kat.dropin;

import java.security.Provider;
import java.security.Security;
import java.util.List;
import java.util.concurrent.Callable;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.ntrujca.NtruProvider;

/** The providers that a program runs with, ahead of the JDK's. */
enum Side {
  THEIRS(new BouncyCastlePQCProvider()),
  OURS(new NtruProvider()),
  OURS_FIRST(new NtruProvider(), new BouncyCastlePQCProvider(), new BouncyCastleProvider()),
  THEIRS_FIRST(new BouncyCastlePQCProvider(), new BouncyCastleProvider(), new NtruProvider());

  @SuppressWarnings("ImmutableEnumChecker") // Nothing changes them.
  private final List<Provider> providers;

  Side(Provider... providers) {
    this.providers = List.of(providers);
  }

  /** The name of the provider that should do the work. */
  String worker() {
    return providers.get(0).getName();
  }

  <T> T run(Callable<T> program) throws Exception {
    try {
      for (int i = 0; i < providers.size(); i++) {
        Security.insertProviderAt(providers.get(i), i + 1);
      }
      return program.call();
    } finally {
      providers.forEach(provider -> Security.removeProvider(provider.getName()));
    }
  }
}
