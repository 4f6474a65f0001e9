package org.ntrujca.kernels.dialect;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import org.ntrujca.family.sves.dialect.DialectSet;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Providers;

/** A key pair as its library stores it. */
public final class RawKeys {
  public final byte[] privateKey;
  public final byte[] publicKey;

  public RawKeys(byte[] privateKey, byte[] publicKey) {
    this.privateKey = privateKey;
    this.publicKey = publicKey;
  }

  public static RawKeys of(KeyPair keys) throws GeneralSecurityException {
    return new RawKeys(Providers.raw(keys.getPrivate()), Providers.raw(keys.getPublic()));
  }

  public KeyPair importAs(Backend backend, DialectSet set) throws GeneralSecurityException {
    return new KeyPair(
        Providers.importPublic(backend, set.name(), publicKey),
        Providers.importPrivate(backend, set.name(), privateKey, publicKey));
  }
}
