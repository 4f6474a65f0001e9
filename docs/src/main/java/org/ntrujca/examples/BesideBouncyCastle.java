package org.ntrujca.examples;

import java.security.Provider;
import java.security.Security;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.ntrujca.NtruProvider;

/** The two calls that a program may add when it uses Bouncy Castle too. */
public final class BesideBouncyCastle {
  private BesideBouncyCastle() {}

  public static void takeOverItsKems() {
    Security.insertProviderAt(new NtruProvider(), 1);
  }

  public static Provider teachItOurKeys() {
    Provider bouncyCastle = new BouncyCastleProvider();
    NtruProvider.registerKeysWith(bouncyCastle);
    Security.addProvider(bouncyCastle);
    return bouncyCastle;
  }
}
