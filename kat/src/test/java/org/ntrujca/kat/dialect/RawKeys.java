package org.ntrujca.kat.dialect;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import org.ntrujca.family.sves.dialect.DialectSet;
import org.ntrujca.kat.Backend;
import org.ntrujca.kat.Providers;

/** A key pair as its library stores it. */
final class RawKeys {
  final byte[] privateKey;
  final byte[] publicKey;

  RawKeys(byte[] privateKey, byte[] publicKey) {
    this.privateKey = privateKey;
    this.publicKey = publicKey;
  }

  static RawKeys of(KeyPair keys) throws GeneralSecurityException {
    return new RawKeys(Providers.raw(keys.getPrivate()), Providers.raw(keys.getPublic()));
  }

  KeyPair importAs(Backend backend, DialectSet set) throws GeneralSecurityException {
    return new KeyPair(
        Providers.importPublic(backend, set.name(), publicKey),
        Providers.importPrivate(backend, set.name(), privateKey, publicKey));
  }
}
