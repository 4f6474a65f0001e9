package org.example.app;

import java.security.GeneralSecurityException;
import java.security.Security;
import org.ntrujca.NtruProvider;

/** Installs the provider, uses it, and says which kernel did the work. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws GeneralSecurityException {
    NtruProvider provider = new NtruProvider();
    Security.insertProviderAt(provider, 1);
    PlainJca.main(args);
    System.out.println(provider.nativeStatus());
  }
}
